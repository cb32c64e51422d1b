/** The ending: each death with those who caused it, what was done at night, and what was claimed. */

import { badge, html, lineList, nothing, withStandIns } from "../../kit.js";
import { say, who } from "./terms.js";

/** @import { Death, Fact, ResultClaimed, RoleClaimed } from "./protocol.js" */
/** @import { Scene } from "./terms.js" */

const DEADLY = ["kill", "murder", "poison"];
const ICONS = { night: "moon", vote: "gavel", shot: "target", grief: "grave" };

/**
 * The seats that a stand-in played in a night. A replay's log has everyone's choices, and a player's
 * lacks the others', so an ending tells of those apart.
 * @param {Scene} scene @param {number} day
 */
function nightsStandIns({ log, stoodIn, stoodInSecretly = [] }, day) {
  const isDusk = (/** @type {Fact} */ fact) => fact.type === "night_fell" && fact.day === day;
  const dusk = log.findIndex(isDusk);
  const dawn = log.findIndex((fact, index) => index > dusk && fact.type === "dawn");
  return [
    ...log.slice(dusk, dawn < 0 ? undefined : dawn).flatMap((fact) => stoodIn.get(fact) ?? []),
    ...stoodInSecretly.flatMap(({ since, seats }) => (isDusk(since) ? seats : [])),
  ];
}

/**
 * Who struck or voted, for which of them a stand-in did, and whether a lot then had the last word.
 * @param {Scene} scene @param {Death} death
 * @returns {{seats: number[], standIns?: number[], drawn?: boolean}}
 */
function causeOf(scene, { seat, day, cause }) {
  const { log, reveal, stoodIn } = scene;
  if (cause === "night") {
    const visits = reveal?.visits.filter((visit) => visit.day === day && !visit.blocked) ?? [];
    const blows = visits.filter(({ action, target }) => target === seat && DEADLY.includes(action));
    const seats = blows.map((blow) => blow.seat);
    const standIns = seats.filter((each) => nightsStandIns(scene, day).includes(each));
    return { seats, standIns, drawn: blows.some((blow) => blow.drawn) };
  }
  const fact = log.find((fact) => "death" in fact && fact.death?.seat === seat);
  if (fact?.type === "shot") return { seats: [fact.shooter], standIns: stoodIn.get(fact) };
  if (fact?.type !== "eliminated") return { seats: [] };
  const seats = fact.votes.filter(({ target }) => target === seat).map(({ voter }) => voter);
  const before = log.slice(0, log.indexOf(fact));
  const standIns = seats.filter((voter) => {
    const vote = before.findLast((each) => each.type === "voted" && each.voter === voter);
    return vote && stoodIn.has(vote);
  });
  return { seats, standIns, drawn: fact.drawn_from.length > 0 };
}

/** @param {Scene} scene */
export function recap(scene) {
  const { deaths, sides } = scene.board;
  /** A whole vote's names would bury the death itself. @param {number} seat */
  const voter = (seat) =>
    html` <span role="img" aria-label=${scene.names[seat]} title=${scene.names[seat]}>${badge(seat)}</span>`;
  const told = deaths.map((death) => {
    const role = scene.reveal?.roles[death.seat] ?? "";
    const { seats, standIns, drawn } = causeOf(scene, death);
    const names = death.cause === "vote" ? [] : seats.map((seat) => who(scene, seat));
    const parts = [
      // Grief follows another death at once, by day or by night.
      death.cause !== "grief" && say(death.cause === "night" ? "night" : "day", { day: death.day }),
      say("known_as", { name: who(scene, death.seat), role: say(`role.${role}`) }),
      say(`tag.${death.cause}`),
      drawn && say("won.by_lot"),
      names.length > 0 && say("won.by", { names }),
    ];
    const line = {
      text: parts.filter(Boolean).join(" · "),
      more: death.cause === "vote" ? seats.map(voter) : "",
      icon: ICONS[death.cause],
      tone: sides[role],
    };
    return withStandIns(scene, line, standIns);
  });
  return told.length ? lineList(told) : null;
}

/** What was really done at night. @param {Scene} scene */
export function hidden(scene) {
  const { reveal, board } = scene;
  if (!board.outcome || !reveal?.visits.length) return nothing;
  const told = [...new Set(reveal.visits.map(({ day }) => day))].flatMap((day) => {
    const standIns = nightsStandIns(scene, day);
    const visits = reveal.visits.filter((visit) => visit.day === day);
    const lines = visits.map(({ seat, action, target, blocked, drawn }) => {
      const line = say(blocked ? "fact.stopped" : "fact.acted", {
        name: who(scene, seat),
        action: say(`action.${action}`),
        target: who(scene, target),
      });
      const text = drawn ? say("fact.drawn", { line }) : line;
      const icon = blocked ? "ban" : "steps";
      return withStandIns(scene, { text, icon }, standIns.includes(seat) ? [seat] : []);
    });
    return [{ text: say("night", { day }), icon: "moon", heading: true }, ...lines];
  });
  return html`<details open><summary>${say("nights")}</summary>${lineList(told)}</details>`;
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
