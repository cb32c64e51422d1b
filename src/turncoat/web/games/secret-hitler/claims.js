/** A claim as cards, and the sheet on which one is made. */

import { html, mention, moveForm, nothing, player } from "../../kit.js";
import { policies, say } from "./terms.js";

/** @import { Fact, Move } from "./protocol.js" */
/** @import { Claim } from "./rounds.js" */
/** @import { Policy, Scene, Turn } from "./terms.js" */

/** @param {Claim} claim @returns {Policy[]} */
export const cardsOf = (claim) => ("party" in claim ? [claim.party] : claim.cards);

/** @param {Claim} claim @param {Scene} scene */
export function topicOf(claim, scene) {
  if ("party" in claim) return say("topic.party", { target: mention(scene, claim.target) });
  if (claim.type === "peek_claimed") return say("power.peek");
  return say(claim.cards.length > 2 ? "topic.drew" : "topic.received");
}

/** @param {Fact} fact @param {Scene} scene */
export function claim(fact, scene) {
  const made = /** @type {Claim} */ (fact);
  const topic = `${say("topic.round", { round: made.round })} · ${topicOf(made, scene)}`;
  return { topic, content: policies(cardsOf(made)) };
}

/** @type {Partial<Record<Move["type"], Fact["type"]>>} */
const SEEN_AS = { claim_hand: "hand_dealt", claim_peek: "peeked", claim_party: "party_seen" };

/** A claim closes before the next session, so it is about the last of its kind that was seen. @param {Scene} scene @param {Move["type"]} kind */
function reallySeen({ log }, kind) {
  const fact = log.findLast(({ type }) => type === SEEN_AS[kind]);
  if (fact?.type === "party_seen") return policies([fact.party]);
  return fact && "cards" in fact ? policies(fact.cards) : nothing;
}

/** @param {Scene} scene @param {Turn} turn @param {Move["type"]} kind */
export function claimForm(scene, turn, kind) {
  /** @param {Move} move */
  const story = (move) =>
    move.type === "claim_party"
      ? html`${player(scene, move.target)}${policies([move.party])}`
      : "cards" in move && policies(move.cards);
  const stories = scene.claims.filter(({ type }) => type === kind);
  // Folded, since a player who means to lie may be showing this sheet to a neighbour.
  return html`
    <p>${say("claim.how")} ${say("claim.limit")}</p>
    <details class="seen"><summary>${say("claim.saw")}</summary>${reallySeen(scene, kind)}</details>
    ${moveForm(turn, stories, story, say("claim.make"))}
  `;
}
