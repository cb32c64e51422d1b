/** Secret Hitler's public results. story.js has their sentences. */

import { inWoodland, say } from "./terms.js";

/** @import { Result } from "../../game.js" */
/** @import { Fact } from "./protocol.js" */

/** @param {(boolean | null)[]} ballots @param {boolean} ja */
const camp = (ballots, ja) => ({
  label: say(ja ? "ja" : "nein"),
  seats: ballots.flatMap((ballot, seat) => (ballot === ja ? [seat] : [])),
});

/** @param {Fact} fact @returns {Result | null} */
export function result(fact) {
  switch (fact.type) {
    case "ballots_revealed":
      return {
        title: say(fact.elected ? "result.elected" : "result.rejected"),
        icon: fact.elected ? "check" : "close",
        tone: fact.elected ? "ja" : "plain",
        sound: fact.elected ? "rise" : "fall",
        camps: [true, false]
          .map((ja) => camp(fact.ballots, ja))
          .filter(({ seats }) => seats.length),
      };
    case "enacted":
    case "policy_forced":
      return {
        title: say(`result.${fact.policy}`),
        sound: fact.policy === "liberal" ? "rise" : "fall",
        follows: fact.type === "policy_forced",
      };
    case "veto_agreed":
      return { title: say("result.vetoed") };
    case "veto_refused":
      return { title: say("result.unvetoed") };
    case "power_due":
      return fact.power === "peek"
        ? { title: say("power.peek"), tone: "power", follows: true }
        : null;
    case "investigated":
      return {
        title: say("power.investigation"),
        tone: "power",
        subjects: [{ seat: fact.target }],
      };
    case "special_election_called":
      return {
        title: say("power.special_election"),
        tone: "power",
        subjects: [{ seat: fact.target }],
      };
    case "executed":
      return {
        title: say("power.execution"),
        sound: inWoodland() ? "knell" : "shot",
        subjects: [{ seat: fact.target, fallen: true }],
      };
    default:
      return null;
  }
}
