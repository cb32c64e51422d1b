/** Secret Hitler on screen. */

import { acquaintances, html, mention, nothing, withPlayers } from "../../kit.js";
import { action, closed, officers } from "./action.js";
import { board } from "./board.js";
import { PORTRAITS } from "./cast.js";
import { claim } from "./claims.js";
import { history } from "./governments.js";
import { recap } from "./recap.js";
import { result } from "./results.js";
import { tell } from "./story.js";
import { inWoodland, policies, say } from "./terms.js";
import { WOODLAND } from "./woodland.js";

/** @import { Game, Tag } from "../../game.js" */
/** @import { Policy, Scene, Types } from "./terms.js" */

const IN_SESSION = ["president_discard", "chancellor_discard", "veto"];

/** @param {Scene} scene @param {number} seat */
function seat(scene, seat) {
  const { board, log } = scene;
  const out = !board.living.includes(seat);
  /** @type {Tag[]} */
  const tags = out ? [{ text: say("tag.executed") }] : [];
  if (board.outcome || out) return { out, tags };
  const voting = board.phase === "vote";
  if (seat === board.president) tags.push({ text: say("president"), tone: "office" });
  if (seat === board.chancellor) {
    tags.push({ text: say(voting ? "tag.nominee" : "chancellor"), tone: "office" });
  }
  const limit = board.term_limits.find((limited) => limited.seat === seat);
  if (limit && board.phase === "nomination" && seat !== board.president) {
    tags.push({ text: say(`tag.${limit.reason}`), icon: "ban" });
  }
  const ja = log.findLast((fact) => fact.type === "ballots_revealed")?.ballots[seat] ?? null;
  if (voting && board.voted.includes(seat)) tags.push({ text: say("tag.voted"), icon: "ballot" });
  // Only while the government that they elected holds its policies, or they would pass for new.
  if (IN_SESSION.includes(board.phase) && ja !== null)
    tags.push({ text: say(ja ? "ja" : "nein"), tone: ja ? "ja" : "nein" });
  if (board.cleared.includes(seat)) tags.push({ text: say("tag.cleared"), icon: "shield" });
  for (const { president, target } of board.investigations) {
    const text = say("tag.investigated", { president: mention(scene, president) });
    if (target === seat) tags.push({ text, icon: "lens", minor: true });
  }
  return { out, tags };
}

/** @param {string} label @param {Policy[]} cards */
const pile = (label, cards) =>
  cards.length
    ? html`<div class="pile"><p>${withPlayers(label)}</p>${policies(cards)}</div>`
    : nothing;

/** @param {Scene} scene */
function card(scene) {
  const { secrets, seat: own } = scene;
  if (!secrets) return { role: "", knowledge: nothing };
  const { role, insight, known, findings, peek } = secrets;
  const allies = known.flatMap((role, seat) =>
    role && role !== "liberal" && seat !== own
      ? [{ name: mention(scene, seat), role: say(`role.${role}`) }]
      : [],
  );
  const knowledge = html`
    <p>${say(`insight.${insight}`)}</p>
    ${acquaintances(allies)}
    ${findings.map(({ target, party }) => pile(say("finding", { name: mention(scene, target) }), [party]))}
    ${pile(say("peek"), peek)}
  `;
  return { role, knowledge };
}

/** @type {Partial<Game<Types>>} */
export const game = {
  board,
  seat,
  action,
  closed,
  card,
  tell,
  result,
  history,
  recap,
  claim,
  status: (scene) => say(`phase.${scene.board.phase}`, officers(scene)),
  target: ({ moves }, seat) => moves.find((move) => "target" in move && move.target === seat),
  roles: ({ reveal }) => reveal?.roles ?? [],
  hidden: ({ reveal }) =>
    reveal &&
    html`<div class="hidden-cards">
      ${pile(say("hidden.hand"), reveal.hand)} ${pile(say("hidden.deck"), reveal.deck)}
      ${pile(say("discards"), reveal.discards)}
    </div>`,
  whispers: false,
  portrait: (role) => (inWoodland() ? WOODLAND : PORTRAITS)[role](),
  theme: (options) => options?.theme ?? "",
  side: (role) => (role === "liberal" ? "liberal" : "fascist"),
};
