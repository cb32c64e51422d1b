"""A fascist tries each policy and each story on the table's belief before it commits to one.

Scores are in log odds of a fascist win.
"""

from math import log

from turncoat.bots.secret_hitler import liberal
from turncoat.bots.secret_hitler.history import Round, Rounds, amend
from turncoat.bots.secret_hitler.mind import Mind
from turncoat.bots.secret_hitler.outlook import after_government
from turncoat.games.secret_hitler import moves
from turncoat.games.secret_hitler.terms import HAND, Cards, Policy

FASCIST_COVER = 2.4  # What it costs for the table to be sure of a fascist.
HITLER_COVER = 4.5
CAUTION = 2.8  # Cover counts for more at an even table, where the liberals have a seat to spare.
QUARREL = 0.1  # Both sides of a quarrel are shunned, beyond what the odds warrant.
CANDOUR = 0.1  # A true claim cannot be found out later.
BLAMES = 0.4  # How often a liberal president blames the chancellor, against pleading a bad draw.
DARING = 0.25  # Noise on these scores, so that no play is a sure sign.


def standing(mind: Mind, rounds: Rounds, number: int) -> float:
    """How well hidden the living fascists would be after these rounds, with that one just told."""
    cost = FASCIST_COVER * mind.own.fascist + (HITLER_COVER - FASCIST_COVER) * mind.own.hitler
    cost *= 1 if mind.players % 2 else CAUTION
    suspicion = mind.suspicion_after(rounds)
    for pair in rounds[number - 1].quarrels:
        suspicion[list(pair)] += QUARREL
    return -sum(float(cost[seat] * suspicion[seat]) for seat in mind.board.living)


def outcome(mind: Mind, policy: Policy, drawn_claims: list[int], passed_claim: int) -> float:
    """This session's worth if it enacts the policy, and the best of those stories is told."""
    board = mind.board
    chance = after_government(mind.own.score, policy, bool(mind.own.fascist[board.president] > 0.5))
    if chance in (0, 1):
        return 50 - 100 * chance
    enacted = amend(mind.rounds, board.round, enacted=policy)
    endings = [
        amend(enacted, board.round, drawn_claim=claim, passed_claim=passed_claim)
        for claim in drawn_claims
    ]
    stories = endings if board.options.claims else [enacted]
    return log((1 - chance) / chance) + max(standing(mind, story, board.round) for story in stories)


def passing(mind: Mind, passed: int) -> float:
    assert mind.board.chancellor is not None
    if passed == 0:
        return outcome(mind, "fascist", [0, 1], 0)
    honest = outcome(mind, "liberal", [passed], passed)
    friend = float(mind.own.fascist[mind.board.chancellor])
    if passed == 2 or not friend:
        return honest
    return honest + friend * max(outcome(mind, "fascist", [0], 0) - honest, 0)


def enacting(mind: Mind, policy: Policy) -> float:
    if policy == "liberal":
        return outcome(mind, policy, [1], 1)
    friend = float(mind.own.fascist[mind.board.president])
    covered, denounced = outcome(mind, policy, [0], 0), outcome(mind, policy, [1], 0)
    return friend * covered + (1 - friend) * denounced


def keeping(mind: Mind, kept: Cards) -> float:
    if len(set(mind.secrets.hand)) == 1:
        return 0
    return enacting(mind, kept[0]) if len(kept) == 1 else passing(mind, kept.count("liberal"))


def told(mind: Mind, claim: moves.Claim) -> Rounds:
    """The rounds after this claim, and after what a liberal partner has yet to answer."""
    rounds, seen = mind.rounds, mind.own_rounds[claim.round - 1]
    match claim:
        case moves.ClaimPeek(number, cards):
            return amend(rounds, number, peek_claim=cards)
        case moves.ClaimParty(number, _, party):
            return amend(rounds, number, party_claim=party)
    said = claim.cards.count("liberal")
    possible = seen.passed if seen.enacted == "liberal" else 0
    if len(claim.cards) == HAND:
        answer = possible if seen.passed_claim is None else seen.passed_claim
        return amend(rounds, claim.round, drawn_claim=said, passed_claim=answer)
    answer = seen.passed if seen.drawn_claim is None else seen.drawn_claim
    if seen.drawn_claim is None and mind.is_friend(seen.president):
        answer = possible
    return amend(rounds, claim.round, drawn_claim=answer, passed_claim=said)


def usual(mind: Mind, claim: moves.Claim, story: Round) -> float:
    """Roughly how often liberal bots say this in its place. What they never say is a confession."""
    if isinstance(claim, moves.ClaimParty):
        return 1
    said = claim.cards.count("liberal")
    if isinstance(claim, moves.ClaimPeek):
        seen = mind.own_rounds[claim.round - 1].peek or ()
        return claim.cards == seen or (said == 0 and seen.count("liberal") == 1)
    before = [round.enacted or round.forced for round in mind.rounds[: claim.round - 1]]
    fascist = before.count("fascist") + mind.board.options.fascist_start
    tests = liberal.TESTS * liberal.may_test(before.count("liberal"), fascist) / 2
    if len(claim.cards) < HAND:
        if story.enacted != "liberal":
            return said == 0
        return said == mind.own_rounds[claim.round - 1].passed
    if story.enacted != "liberal":
        blames = story.veto != "agreed"
        return (1, BLAMES * blames, BLAMES * blames * tests, 0)[said]
    return (0, 1, tests, 0)[said] if story.passed_claim == 1 else (0, 0, 1, 0.2)[said]


def claim_score(mind: Mind, claim: moves.Claim) -> float:
    """With noise of DARING, stories come in a liberal's proportions, tilted by what they gain."""
    rounds, true = told(mind, claim), liberal.is_true(mind, claim)
    if not (share := usual(mind, claim, rounds[claim.round - 1])):
        return -100 + 10 * true
    return standing(mind, rounds, claim.round) + CANDOUR * true + DARING * log(share)
