"""How each role is expected to handle policies, and to talk about them.

No habit is certain, so that no mistake or trick ever rules the truth out. Hands are counted in
liberal policies, and each function gives the chance of what was done.
"""

from functools import lru_cache
from itertools import product

import numpy as np
from msgspec import Struct

from turncoat.bots.secret_hitler.deals import FASCIST, HITLER, LIBERAL, ROLES, Array
from turncoat.bots.secret_hitler.history import Round
from turncoat.games.secret_hitler.terms import FASCIST_GOAL, HAND, LIBERAL_GOAL, Policy

SLIP = 0.01  # A liberal discards or claims the wrong thing.
# A fascist with the choice works against a liberal policy.
SABOTAGE = {FASCIST: 0.85, HITLER: 0.8}
SABOTAGE_TOGETHER = 0.9
SABOTAGE_TO_DECIDE = 0.98
DRAWS = range(HAND + 1)


class Stakes(Struct, frozen=True):
    decisive: bool  # The next policy can end the game.
    hitler_informed: bool

    @classmethod
    def at(cls, liberal: int, fascist: int, hitler_informed: bool) -> "Stakes":
        return cls(liberal == LIBERAL_GOAL - 1 or fascist == FASCIST_GOAL - 1, hitler_informed)


def either(happened: bool, chance: float) -> float:
    return chance if happened else 1 - chance


def sabotage(role: int, partner: int, stakes: Stakes) -> float:
    if role == LIBERAL:
        return SLIP
    if stakes.decisive:
        return SABOTAGE_TO_DECIDE
    together = partner != LIBERAL and (role == FASCIST or stakes.hitler_informed)
    return SABOTAGE_TOGETHER if together else SABOTAGE[role]


def passes(drawn: int, sabotages: float) -> dict[int, float]:
    if drawn in (0, HAND):
        return {min(drawn, HAND - 1): 1}
    return {drawn - 1: sabotages, drawn: 1 - sabotages}


def enacts(policy: Policy, passed: int, sabotages: float) -> float:
    return either(policy == "fascist", (1, sabotages, 0)[passed])


def vetoes(veto: str, passed: int, president: int, chancellor: int) -> float:
    asks = (0.9, 0.02, 0.02) if chancellor == LIBERAL else (0.3, 0.1, 0.5)
    agrees = (0.9, 0.1, 0.05) if president == LIBERAL else (0.3, 0.6, 0.8)
    return asks[passed] * (1 if veto == "asked" else either(veto == "agreed", agrees[passed]))


def reports(truthful: bool, role: int, lies: float = 0.3) -> float:
    return either(not truthful, SLIP if role == LIBERAL else lies)


def president_claims(claim: int, drawn: int, passed: int, round: Round, role: int) -> float:
    if role == LIBERAL:
        return reports(claim == drawn, role)
    if round.enacted == "liberal":
        story = (0.01, 0.45, 0.45, 0.09)
    elif passed == 0:  # Plead a bad draw, or blame the chancellor.
        story = (0.7, 0.25, 0.04, 0.01)
    else:  # The chancellor is to blame, and most likely a friend.
        story = (0.7, 0.2, 0.09, 0.01)
    innocent = passed == min(drawn, HAND - 1) and (round.enacted == "liberal" or not passed)
    honesty = 0.6 if innocent else 0.05
    return honesty * (claim == drawn) + (1 - honesty) * story[claim]


def chancellor_claims(claim: int, passed: int, round: Round, role: int) -> float:
    if role == LIBERAL:
        return reports(claim == passed, role)
    if round.enacted == "liberal":
        return 0.6 * (claim == passed) + 0.4 * (0.02, 0.68, 0.3)[claim]
    return (0.98, 0.01, 0.01)[claim]


def session(round: Round, drawn: int, president: int, chancellor: int, stakes: Stakes) -> float:
    total = 0.0
    for passed, chance in passes(drawn, sabotage(president, chancellor, stakes)).items():
        if round.drawn not in (None, drawn) or round.passed not in (None, passed):
            continue
        if round.veto:
            chance *= vetoes(round.veto, passed, president, chancellor)
        if round.enacted:
            chance *= enacts(round.enacted, passed, sabotage(chancellor, president, stakes))
        if round.drawn_claim is not None:
            chance *= president_claims(round.drawn_claim, drawn, passed, round, president)
        if round.passed_claim is not None:
            chance *= chancellor_claims(round.passed_claim, passed, round, chancellor)
        total += chance
    return total


@lru_cache(1024)
def session_table(round: Round, stakes: Stakes) -> Array:
    chances = [session(round, *case, stakes) for case in product(DRAWS, ROLES, ROLES)]
    return np.reshape(chances, (len(DRAWS), len(ROLES), len(ROLES)))


def session_chances(round: Round, stakes: Stakes) -> Array:
    """The chance of such a session, by draw, president's role and chancellor's role."""
    anonymous = Round(
        president=0,
        veto=round.veto,
        enacted=round.enacted,
        drawn_claim=round.drawn_claim,
        passed_claim=round.passed_claim,
        drawn=round.drawn,
        passed=round.passed,
    )
    return session_table(anonymous, stakes)
