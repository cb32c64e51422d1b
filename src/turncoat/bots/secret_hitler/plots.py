"""A fascist tries each policy and each story on the table's belief before it commits to one.

Scores are in log odds of a fascist win.
"""

from math import log

from turncoat.bots.secret_hitler import liberal
from turncoat.bots.secret_hitler.electorate import heedless, tactics
from turncoat.bots.secret_hitler.history import Round, Rounds, amend
from turncoat.bots.secret_hitler.mind import Mind
from turncoat.bots.secret_hitler.outlook import after_government
from turncoat.games.secret_hitler import moves
from turncoat.games.secret_hitler.terms import HAND, Cards, Policy

COVER = 7.0  # What it costs for the table to be sure of a fascist.
PATIENCE = 2.6  # Once Hitler's election would win, trust is worth more than another policy.
CANDOUR = 0.4  # A true claim cannot be found out later.
NOTHING_HIDDEN = 0.6  # For passing two liberal policies, as liberals do. One would be missed.
BLAMES = 0.4  # How often a liberal president blames the chancellor, against pleading a bad draw.
DARING = 0.25  # Noise on these scores, so that no play is a sure sign.


def standing(mind: Mind, rounds: Rounds) -> float:
    """How well hidden the living fascists would be after these rounds."""
    if heedless(mind):
        return 0
    fascist, hitler = tactics(mind).caution
    cost = COVER * (fascist * (mind.own.fascist - mind.own.hitler) + hitler * mind.own.hitler)
    cost *= PATIENCE if mind.own.belief.zone else 1
    suspicion = mind.outlook(rounds).fascist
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
    return log((1 - chance) / chance) + max(standing(mind, story) for story in stories)


def passing(mind: Mind, passed: int) -> float:
    assert mind.board.chancellor is not None
    if passed == 0:
        return outcome(mind, "fascist", [0, 1], 0)
    honest = outcome(mind, "liberal", [passed], passed)
    friend = float(mind.own.fascist[mind.board.chancellor])
    if passed == 2:
        return honest + NOTHING_HIDDEN
    if not friend:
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
    said, seen = claim.cards.count("liberal"), mind.own_rounds[claim.round - 1]
    if isinstance(claim, moves.ClaimPeek):
        return claim.cards == seen.peek or (said == 0 and (seen.peek or ()).count("liberal") == 1)
    if len(claim.cards) < HAND:
        if story.enacted != "liberal":
            return said == 0
        return said == seen.passed
    if story.enacted != "liberal":
        return (1, BLAMES * (story.veto != "agreed"), 0, 0)[said]
    return said == 1 if story.passed_claim == 1 else said == max(seen.drawn or 0, 2)


def claim_score(mind: Mind, claim: moves.Claim) -> float:
    """With noise of DARING, stories come in a liberal's proportions, tilted by what they gain."""
    rounds, true = told(mind, claim), liberal.is_true(mind, claim)
    if not (share := usual(mind, claim, rounds[claim.round - 1])):
        return -100 + 10 * true
    spite = tactics(mind).spite * rounds[claim.round - 1].disputed
    return standing(mind, rounds) + CANDOUR * true + DARING * log(share) + spite
