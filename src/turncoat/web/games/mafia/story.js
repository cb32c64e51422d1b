/** Facts in words. */

import { identity, say, tally, who } from "./terms.js";

/** @import { Line } from "../../game.js" */
/** @import { Death, Fact } from "./protocol.js" */
/** @import { Scene } from "./terms.js" */

/** Night choices without effect, which only keep every player tapping. */
const NOTES = ["suspect", "trust"];

/** @param {Scene} scene @param {Death} death */
function deceased(scene, death) {
  const [name, was] = [who(scene, death.seat), identity(death)];
  return was ? say("known_as", { name, role: was }) : name;
}

/** @param {Fact} fact @param {Scene} scene @returns {Line[]} */
export function tell(fact, scene) {
  const told = [happening(fact, scene) ?? [], unchosen(fact, scene)].flat();
  // A day that comes first has no dawn to head it.
  const opens = fact === scene.log.find(({ type }) => type !== "role_dealt");
  return opens && scene.options.first_phase === "day" ? [dayHeading(1), ...told] : told;
}

/** @param {number} day @returns {Line} */
const dayHeading = (day) => ({ text: say("day", { day }), icon: "sun", heading: true });

/** What a lot, or the end of the time, had to do with it. @param {Fact} fact @param {Scene} scene @returns {Line[]} */
function unchosen(fact, scene) {
  /** @param {string} icon @param {string} key @param {number[]} seats */
  const about = (icon, key, seats) => {
    const names = seats.map((seat) => who(scene, seat));
    return seats.length ? [{ text: say(`fact.${key}`, { names }), icon }] : [];
  };
  if (fact.type === "dawn" && fact.moved_on)
    return [{ text: say("fact.night_moved_on"), icon: "hourglass" }];
  if (fact.type !== "accused" && fact.type !== "eliminated") return [];
  const drawn = fact.type === "accused" ? fact.drawn : [];
  return [
    ...about("shuffle", "accused_by_lot", drawn),
    ...about("hourglass", "absent", fact.absent),
  ];
}

/** @param {Fact} fact @param {Scene} scene @returns {Line | Line[] | null} */
function happening(fact, scene) {
  const name = (/** @type {number | null} */ seat) => who(scene, seat);
  /**
   * @param {string} icon
   * @param {string} key
   * @param {import("../../lib/words.js").Values} values
   * @param {Partial<Line>} more
   */
  const line = (icon, key, values = {}, more = {}) => ({
    text: say(`fact.${key}`, values),
    icon,
    ...more,
  });
  const secret = { secret: true };
  const claim = { claim: true };
  const grim = { tone: "mafia" };
  switch (fact.type) {
    case "night_fell":
      return { text: say("night", { day: fact.day }), icon: "moon", heading: true };
    case "acted": {
      // With everyone's night on show, the notes would bury the few choices that did something.
      if (scene.reveal && NOTES.includes(fact.action)) return null;
      const action = say(`action.${fact.action}`);
      return line(
        "moon",
        "acted",
        { name: name(fact.seat), action, target: name(fact.target) },
        secret,
      );
    }
    case "voted": {
      const values = { name: name(fact.voter), target: name(fact.target) };
      const open = fact.ballot === "open_ballot" || fact.ballot === "runoff";
      return open
        ? line("ballot", "voted", values, { aside: true })
        : line("ballot", "voted_secretly", values, secret);
    }
    case "ballot_opened":
      return fact.ballot === "runoff"
        ? line("ballot", "runoff", { names: fact.candidates.map(name) })
        : null;
    case "votes_cleared":
      return line("ballot", "votes_cleared", { names: fact.voters.map(name) });
    case "detected":
      if (fact.target === null) return null;
      return line(
        "lens",
        fact.mafia ? "guilty" : "innocent",
        { day: fact.day, name: name(fact.target) },
        secret,
      );
    case "tracked": {
      const values = { day: fact.day, name: name(fact.target), names: fact.visited.map(name) };
      return line("steps", fact.visited.length ? "tracked" : "stayed_home", values, secret);
    }
    case "blocked":
      return line("ban", "blocked", { day: fact.day }, secret);
    case "victim_shown": {
      const values = { day: fact.day, name: name(fact.target) };
      return line("flask", fact.target === null ? "no_victim" : "victim", values, secret);
    }
    case "tie_drawn": {
      const values = {
        action: say(`action.${fact.action}`),
        names: fact.tied.map(name),
        name: name(fact.target),
      };
      return line("shuffle", "tie_drawn", values, secret);
    }
    case "fell_in_love":
      return line("heart", "in_love", { name: name(fact.seat), target: name(fact.lover) }, secret);
    case "turned":
      return line("claws", "turned", { name: name(fact.seat) }, secret);
    case "grieved":
      return line("heart", "grieved", { name: deceased(scene, fact.death) }, grim);
    case "dawn": {
      const names = fact.deaths.map((death) => deceased(scene, death));
      const nights = scene.log
        .slice(0, scene.log.indexOf(fact))
        .filter(({ type }) => type === "night_fell");
      const day = nights.length + Number(scene.options.first_phase === "day");
      return [
        dayHeading(day),
        names.length ? line("grave", "dawn", { names }, grim) : line("sun", "quiet_dawn"),
      ];
    }
    case "accused":
      return line("gavel", "accused", { names: fact.seats.map(name) });
    case "eliminated": {
      if (!fact.death)
        return fact.spared === null
          ? line("gavel", "spared")
          : line("gavel", "reprieved", { name: name(fact.spared) });
      const { seat } = fact.death;
      if (fact.drawn_from.length) {
        const values = { name: deceased(scene, fact.death), names: fact.drawn_from.map(name) };
        return line("shuffle", "eliminated_by_lot", values, grim);
      }
      const count = tally(fact.votes).find(([target]) => target === seat)?.[1] ?? 0;
      return line("gavel", "eliminated", { name: deceased(scene, fact.death), count }, grim);
    }
    case "unmasked":
      return line("star", "unmasked", { name: name(fact.seat), role: say(`role.${fact.role}`) });
    case "shot":
      return line(
        "target",
        "shot",
        { name: name(fact.shooter), target: deceased(scene, fact.death) },
        grim,
      );
    case "held_fire":
      return fact.moved_on
        ? line("hourglass", "shot_lapsed", { name: name(fact.seat) })
        : line("target", "held_fire", { name: name(fact.seat) });
    case "role_claimed":
      return line(
        "pen",
        "role_claimed",
        { name: name(fact.seat), role: say(`role.${fact.role}`) },
        claim,
      );
    case "result_claimed": {
      const values = { name: name(fact.seat), target: name(fact.target) };
      return line("pen", fact.mafia ? "guilt_claimed" : "innocence_claimed", values, claim);
    }
    default:
      return null;
  }
}
