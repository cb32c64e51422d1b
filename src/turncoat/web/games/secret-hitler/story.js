/** Facts in words. */

import { mention } from "../../kit.js";
import { emblem, named, say } from "./terms.js";

/** @import { Line } from "../../game.js" */
/** @import { Fact } from "./protocol.js" */
/** @import { Scene } from "./terms.js" */

/** @param {Fact} fact @param {Scene} scene @returns {Line | Line[] | null} */
export function tell(fact, scene) {
  /** @type {import("../../lib/words.js").Values} */
  const values = {};
  for (const [key, value] of Object.entries(fact)) {
    if (["president", "chancellor", "target", "seat"].includes(key))
      values[key] = mention(scene, value);
    else if (key === "policy" || key === "party") values[key] = say(`policy.${value}`);
    else values[key] = key === "cards" ? named(value).join(" · ") : value;
  }
  const movedOn = "moved_on" in fact && fact.moved_on;
  /** @param {string} picture @param {Partial<Line>} more @param {string} key */
  const line = (picture, more = {}, key = fact.type) => ({
    text: say(`fact.${movedOn ? `moved_on.${fact.type}` : key}`, values),
    icon: movedOn ? "hourglass" : picture,
    ...more,
  });
  const secret = true;
  switch (fact.type) {
    case "nomination_opened":
      return line("flag", { heading: true });
    case "vote_opened":
      return line("people", { aside: !movedOn });
    case "chancellor_discarding":
      return movedOn ? line("trash") : null;
    case "ballots_revealed": {
      values.ja = fact.ballots.filter((ja) => ja === true).length;
      values.nein = fact.ballots.filter((ja) => ja === false).length;
      values.names = fact.absent?.map((seat) => mention(scene, seat)) ?? [];
      const result = line("ballot", {}, fact.elected ? "elected" : "rejected");
      return fact.absent?.length ? [result, line("hourglass", {}, "absent")] : result;
    }
    case "enacted":
    case "policy_forced":
      return line(emblem(fact.policy), { tone: fact.policy }, `${fact.type}.${fact.policy}`);
    case "hand_dealt":
      return line("deck", { secret }, fact.cards.length > 2 ? "drew" : "received");
    case "discarded":
      return line("trash", { secret });
    case "veto_asked":
    case "veto_agreed":
    case "veto_refused":
      return line("ban");
    case "reshuffled":
      return line("shuffle");
    case "power_due":
      return fact.power === "peek" ? line(emblem("peek"), {}, "peeks") : null;
    case "peeked":
      return line(emblem("peek"), { secret });
    case "investigated":
      return line(emblem("investigation"));
    case "party_seen":
      return line(emblem("investigation"), { secret });
    case "special_election_called":
      return line(emblem("special_election"));
    case "executed":
      return line(emblem("execution"), { tone: "fascist" });
    case "hand_claimed":
      return line(
        "pen",
        { chapter: fact.round, claim: true },
        fact.cards.length > 2 ? "draw_claimed" : fact.type,
      );
    case "peek_claimed":
    case "party_claimed":
      return line("pen", { chapter: fact.round, claim: true });
    default:
      return null;
  }
}
