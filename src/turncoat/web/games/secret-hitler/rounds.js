/** The log, gathered by round, and the claims that cannot all be true. */

/** @import * as wire from "./protocol.js" */
/** @import { Policy } from "./terms.js" */

/** @typedef {wire.HandClaimed | wire.PeekClaimed | wire.PartyClaimed} Claim */
/**
 * @typedef {object} Round
 * @property {number} number
 * @property {wire.BallotsRevealed} vote
 * @property {Claim[]} claims
 * @property {wire.Fact[]} facts All that happened in it, but for the claims.
 * @property {Policy} [enacted]
 * @property {Policy} [forced] By the tracker, after this round had failed.
 * @property {boolean} [vetoed]
 * @property {boolean} [byLot] A lot made its nomination or one of its discards.
 */

/** Those that have had their vote, oldest first. @param {wire.Fact[]} log */
export function roundsOf(log) {
  /** @type {Round[]} */
  const rounds = [];
  let [number, byLot] = [0, false];
  /** @type {wire.Fact[]} */
  let facts = [];
  for (const fact of log) {
    const round = rounds[rounds.length - 1];
    if (!("round" in fact)) facts.push(fact);
    if (fact.type === "nomination_opened") [number, facts] = [fact.round, []];
    else if (fact.type === "vote_opened") byLot = Boolean(fact.moved_on);
    else if (fact.type === "ballots_revealed")
      rounds.push({ number, vote: fact, claims: [], facts, byLot });
    else if (fact.type === "chancellor_discarding") round.byLot ||= fact.moved_on;
    else if (fact.type === "enacted") {
      round.enacted = fact.policy;
      round.byLot ||= fact.moved_on;
    } else if (fact.type === "policy_forced") round.forced = fact.policy;
    else if (fact.type === "veto_agreed") round.vetoed = true;
    else if ("round" in fact) rounds[fact.round - 1].claims.push(fact);
  }
  return rounds;
}

/** @param {Policy[]} hand @param {Policy[]} part */
const holds = (hand, part) =>
  part.every(
    (card) => hand.filter((c) => c === card).length >= part.filter((c) => c === card).length,
  );

/**
 * The claims that contradict a policy that was enacted, or each other.
 * @param {Round[]} rounds @returns {Set<Claim>}
 */
export function conflicts(rounds) {
  const found = new Set();
  /** The last claim of a peek, for as long as those cards are the top of the deck. @type {wire.PeekClaimed | undefined} */
  let peek;
  for (const { vote, claims, enacted, forced } of rounds) {
    if (vote.elected) {
      const hands = claims.filter((claim) => claim.type === "hand_claimed");
      const stories = peek ? [peek, ...hands] : hands;
      for (const story of stories) {
        if (enacted && !story.cards.includes(enacted)) found.add(story);
        for (const other of stories) {
          if (other.cards.length <= story.cards.length && !holds(story.cards, other.cards))
            found.add(story).add(other);
        }
      }
      peek = claims.find((claim) => claim.type === "peek_claimed");
    }
    if (forced) {
      if (peek && peek.cards[0] !== forced) found.add(peek);
      peek = undefined;
    }
  }
  return found;
}
