/** The ending: each death with those who caused it, and what was claimed. */

import { badge, html, lineList } from "../../kit.js";
import { say, who } from "./terms.js";

/** @import { Death, Fact, ResultClaimed, RoleClaimed } from "./protocol.js" */
/** @import { Scene } from "./terms.js" */

const DEADLY = ["kill", "murder", "poison"];
const ICONS = { night: "moon", vote: "gavel", shot: "target", grief: "grave" };

/**
 * Who struck or voted, and whether a lot then had the last word.
 * @param {Scene} scene @param {Death} death @returns {{seats: number[], drawn?: boolean}}
 */
function causeOf({ log, reveal }, { seat, day, cause }) {
  if (cause === "night") {
    const visits = reveal?.visits.filter((visit) => visit.day === day && !visit.blocked) ?? [];
    const blows = visits.filter(({ action, target }) => target === seat && DEADLY.includes(action));
    return { seats: blows.map((blow) => blow.seat), drawn: blows.some((blow) => blow.drawn) };
  }
  const fact = log.find((fact) => "death" in fact && fact.death?.seat === seat);
  if (fact?.type !== "eliminated") return { seats: fact?.type === "shot" ? [fact.shooter] : [] };
  const votes = fact.votes.filter(({ target }) => target === seat);
  return { seats: votes.map(({ voter }) => voter), drawn: fact.drawn_from.length > 0 };
}

/** @param {Scene} scene */
export function recap(scene) {
  const { deaths, sides } = scene.board;
  /** A whole vote's names would bury the death itself. @param {number} seat */
  const voter = (seat) =>
    html` <span role="img" aria-label=${scene.names[seat]} title=${scene.names[seat]}>${badge(seat)}</span>`;
  const told = deaths.map((death) => {
    const role = scene.reveal?.roles[death.seat] ?? "";
    const { seats, drawn } = causeOf(scene, death);
    const names = death.cause === "vote" ? [] : seats.map((seat) => who(scene, seat));
    const parts = [
      // Grief follows another death at once, by day or by night.
      death.cause !== "grief" && say(death.cause === "night" ? "night" : "day", { day: death.day }),
      say("known_as", { name: who(scene, death.seat), role: say(`role.${role}`) }),
      say(`tag.${death.cause}`),
      drawn && say("won.by_lot"),
      names.length > 0 && say("won.by", { names }),
    ];
    return {
      text: parts.filter(Boolean).join(" · "),
      more: death.cause === "vote" ? seats.map(voter) : "",
      icon: ICONS[death.cause],
      tone: sides[role],
    };
  });
  return told.length ? lineList(told) : null;
}

/** @param {Fact} fact @param {Scene} scene */
export function claim(fact, scene) {
  const made = /** @type {RoleClaimed | ResultClaimed} */ (fact);
  const day = say("day", { day: made.day });
  if (made.type === "role_claimed")
    return { topic: `${day} · ${say("topic.role")}`, content: say(`role.${made.role}`) };
  return {
    topic: `${day} · ${say("action.investigate")}: ${who(scene, made.target)}`,
    content: say(made.mafia ? "side.mafia" : "topic.innocent"),
  };
}
