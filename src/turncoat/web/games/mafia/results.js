/** Mafia's public results. story.js has their sentences. */

import { say, tally, who } from "./terms.js";

/** @import { Result } from "../../game.js" */
/** @import { Cast, Death, Fact } from "./protocol.js" */
/** @import { Scene } from "./terms.js" */

const MOST_CAMPS = 3;
/** They do not choose to show their role: a death or a verdict shows it. */
const UNMASKED_BY_FATE = ["hunter", "idiot"];

/** @param {Death} death */
const fallen = ({ seat, role }) => ({ seat, role, fallen: true });

/** @param {number[]} seats */
const standing = (seats) => seats.map((seat) => ({ seat }));

/** Who voted for each of the leaders. The history has every vote. @param {Scene} scene @param {Cast[]} votes */
const camps = (scene, votes) =>
  tally(votes)
    .slice(0, MOST_CAMPS)
    .map(([target]) => ({
      label: `${who(scene, target)} ←`,
      seats: votes.filter((vote) => vote.target === target).map(({ voter }) => voter),
    }));

/** @param {Fact} fact @param {Scene} scene @returns {Result | null} */
export function result(fact, scene) {
  switch (fact.type) {
    case "dawn": {
      // Some roles learn things at night, so all are sent to their cards.
      const dawn = { lead: say("narrator.dawn"), card: true };
      return fact.deaths.length
        ? { ...dawn, title: say("result.dawn"), sound: "knell", subjects: fact.deaths.map(fallen) }
        : { ...dawn, title: say("result.quiet"), tone: "town", sound: "rise" };
    }
    case "accused":
      return { title: say("result.accused"), subjects: standing(fact.seats) };
    case "ballot_opened":
      if (fact.ballot !== "runoff") return null;
      return { title: say("result.tied"), subjects: standing(fact.candidates) };
    case "eliminated":
      return {
        title: say("result.eliminated"),
        sound: fact.death ? "knell" : "notice",
        subjects: fact.death
          ? [fallen(fact.death)]
          : standing(fact.spared === null ? [] : [fact.spared]),
        camps: camps(scene, fact.votes),
      };
    case "grieved":
      return {
        title: say("result.grieved"),
        sound: "knell",
        subjects: [fallen(fact.death)],
        follows: true,
      };
    case "shot":
      return { title: say("result.shot"), sound: "shot", subjects: [fallen(fact.death)] };
    case "held_fire":
      return { title: say("result.held_fire"), subjects: [{ seat: fact.seat }], follows: true };
    case "unmasked":
      return {
        title: say("result.unmasked"),
        subjects: [{ seat: fact.seat, role: fact.role }],
        follows: UNMASKED_BY_FATE.includes(fact.role),
      };
    default:
      return null;
  }
}
