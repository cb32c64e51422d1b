/** The ending: each death with those who caused it, and what was claimed. */

import { lineList } from "../../kit.js";
import { say, who } from "./terms.js";

/** @import { Death, Fact, ResultClaimed, RoleClaimed } from "./protocol.js" */
/** @import { Scene } from "./terms.js" */

const DEADLY = ["kill", "murder", "poison"];
const ICONS = { night: "moon", vote: "gavel", shot: "target", grief: "grave" };

/** @param {Scene} scene @param {Death} death @returns {number[]} */
function causers({ log, reveal }, { seat, day, cause }) {
  if (cause === "night") {
    const visits = reveal?.visits.filter((visit) => visit.day === day && !visit.blocked) ?? [];
    const blows = visits.filter(({ action, target }) => target === seat && DEADLY.includes(action));
    return blows.map((blow) => blow.seat);
  }
  return log.flatMap((fact) => {
    if (!("death" in fact) || fact.death?.seat !== seat) return [];
    if (fact.type === "shot") return [fact.shooter];
    const votes = fact.type === "eliminated" ? fact.votes : [];
    return votes.filter(({ target }) => target === seat).map(({ voter }) => voter);
  });
}

/** @param {Scene} scene */
export function recap(scene) {
  const { deaths, sides } = scene.board;
  const told = deaths.map((death) => {
    const role = scene.reveal?.roles[death.seat] ?? "";
    const when = say(death.cause === "night" ? "night" : "day", { day: death.day });
    const name = say("known_as", { name: who(scene, death.seat), role: say(`role.${role}`) });
    const names = causers(scene, death).map((seat) => who(scene, seat));
    const by = names.length ? [say("won.by", { names })] : [];
    // A death of grief has the date of the death that it followed, by day or by night.
    const parts = [...(death.cause === "grief" ? [] : [when]), say(`tag.${death.cause}`), name];
    return { text: [...parts, ...by].join(" · "), icon: ICONS[death.cause], tone: sides[role] };
  });
  return told.length ? lineList(told, "deaths") : null;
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
