/** Facts in words, and the table of past governments. */

import { html, icon, nothing } from "../../kit.js";
import { EMBLEMS, named, POWERS, say } from "./terms.js";

/** @import { Line } from "../../game.js" */
/** @import { BallotsRevealed, Fact } from "./protocol.js" */
/** @import { Policy, Scene } from "./terms.js" */

/** @param {Fact} fact @param {Scene} scene @returns {Line | null} */
export function tell(fact, { names }) {
  /** @type {import("../../lib/words.js").Values} */
  const values = {};
  for (const [key, value] of Object.entries(fact)) {
    if (["president", "chancellor", "target", "seat"].includes(key)) values[key] = names[value];
    else if (key === "policy" || key === "party") values[key] = say(`policy.${value}`);
    else values[key] = key === "cards" ? named(value).join(" · ") : value;
  }
  /** @param {string} picture @param {Partial<Line>} more @param {string} key */
  const line = (picture, more = {}, key = fact.type) => ({
    text: say(`fact.${key}`, values),
    icon: picture,
    ...more,
  });
  const secret = true;
  switch (fact.type) {
    case "nomination_opened":
      return line("flag", { heading: true });
    case "vote_opened":
      return line("people");
    case "ballots_revealed":
      values.ja = fact.ballots.filter((ja) => ja === true).length;
      values.nein = fact.ballots.filter((ja) => ja === false).length;
      return line("ballot", {}, fact.elected ? "elected" : "rejected");
    case "enacted":
    case "policy_forced":
      return line(EMBLEMS[fact.policy], { tone: fact.policy }, `${fact.type}.${fact.policy}`);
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
      return fact.power === "peek" ? line(POWERS.peek, {}, "peeks") : null;
    case "peeked":
      return line(POWERS.peek, { secret });
    case "investigated":
      return line(POWERS.investigation);
    case "party_seen":
      return line(POWERS.investigation, { secret });
    case "special_election_called":
      return line(POWERS.special_election);
    case "executed":
      return line(POWERS.execution, { tone: "fascist" });
    case "hand_claimed":
      return line(
        "pen",
        { chapter: fact.round },
        fact.cards.length > 2 ? "draw_claimed" : fact.type,
      );
    case "peek_claimed":
    case "party_claimed":
      return line("pen", { chapter: fact.round });
    default:
      return null;
  }
}

/** @typedef {BallotsRevealed & {round: number, policy?: Policy, veto?: boolean}} Government */

/** @param {Fact[]} log */
function governments(log) {
  /** @type {Government[]} */
  const past = [];
  let round = 0;
  for (const fact of log) {
    if (fact.type === "nomination_opened") round = fact.round;
    else if (fact.type === "ballots_revealed") past.unshift({ ...fact, round });
    else if (fact.type === "enacted") past[0].policy = fact.policy;
    else if (fact.type === "veto_agreed") past[0].veto = true;
  }
  return past;
}

/** @param {string} picture @param {string} label */
const sign = (picture, label) =>
  html`<span role="img" aria-label=${label} title=${label}>${icon(picture)}</span>`;

/** @param {Government} government */
function row({ round, ballots, president, chancellor, elected, policy, veto }) {
  /** @param {boolean | null} ja @param {number} seat */
  const cell = (ja, seat) => {
    const office = seat === president ? "president" : seat === chancellor ? "chancellor" : "";
    return html`
      <td class="${office} ${ja ? "ja" : ""}">
        ${office && html`<abbr title=${say(office)}>${say(`${office}.initial`)}</abbr>`}
        ${ja === null ? nothing : sign(ja ? "check" : "close", say(ja ? "ja" : "nein"))}
      </td>
    `;
  };
  const result = policy
    ? sign(EMBLEMS[policy], say(`policy.${policy}`))
    : veto
      ? sign("ban", say("veto"))
      : sign(elected ? "dots" : "minus", say(elected ? "history.elected" : "history.rejected"));
  return html`
    <tr>
      <th scope="row">${round}</th>
      ${ballots.map(cell)}
      <td class=${policy ? `result tone-${policy}` : ""}>${result}</td>
    </tr>
  `;
}

/** @param {Scene} scene @param {unknown} story */
export function history({ log, names, options, reveal }, story) {
  if (!options.history && !reveal) return html`<p class="hint">${say("history.off")}</p>`;
  const past = governments(log);
  if (!past.length) return story;
  const heads = [say("history.round"), ...names, say("history.result")];
  return html`
    <table class="governments">
      <caption class="hint">${say("history.key")}</caption>
      <thead><tr>${heads.map((head) => html`<th scope="col"><bdi title=${head}>${head}</bdi></th>`)}</tr></thead>
      <tbody>${past.map(row)}</tbody>
    </table>
    ${story}
  `;
}
