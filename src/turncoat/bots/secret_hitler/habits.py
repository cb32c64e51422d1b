"""How each role is expected to handle policies, and to talk about them, in each style.

No habit is certain, so that no mistake or trick ever rules the truth out. Hands are counted in
liberal policies, and each function gives the chance of what was done.
"""

from functools import lru_cache
from itertools import product

import numpy as np
from msgspec import Struct

from turncoat.bots.secret_hitler.deals import FASCIST, LIBERAL, ROLES, Array
from turncoat.bots.secret_hitler.history import Round
from turncoat.bots.secret_hitler.styles import STYLES, Style
from turncoat.games.secret_hitler.terms import FASCIST_GOAL, HAND, LIBERAL_GOAL, Policy

SLIP = 0.012  # A liberal discards or claims the wrong thing.
TESTS_TO_DECIDE = 0.06
SABOTAGE_TO_DECIDE = (0.9, 0.98)  # As president, and as chancellor.
# On the odds of sabotage: beside a friend who will cover it up, and by liberal policies enacted.
TOGETHER = 1.5
URGENCY = (0.7, 0.75, 1.0, 1.6, 1.0)
PRESIDENT, CHANCELLOR = range(2)
DRAWS = range(HAND + 1)

# What a liberal president claims instead of the truth once a liberal policy is down, by the liberal
# policies drawn and passed. Most often it hides having discarded one.
FIBS = {
    (1, 1): (0, 0, 0.04, 0),
    (2, 1): (0, 0.3, 0, 0),
    (2, 2): (0, 0.1, 0, 0.03),
    (3, 2): (0, 0.03, 0.25, 0),
}
# What a fascist president claims then. Overstating the draw accounts for policies buried before.
BOASTS = {
    (1, 1): (0.01, 0.67, 0.30, 0.02),
    (2, 1): (0.01, 0.52, 0.46, 0.01),
    (2, 2): (0.01, 0.12, 0.67, 0.20),
    (3, 2): (0.01, 0.06, 0.33, 0.60),
}


class Stakes(Struct, frozen=True):
    decisive: bool  # The next policy can end the game.
    urgency: float
    hitler_informed: bool

    @classmethod
    def at(cls, liberal: int, fascist: int, hitler_informed: bool) -> "Stakes":
        decisive = liberal >= LIBERAL_GOAL - 1 or fascist >= FASCIST_GOAL - 1
        return cls(decisive, 1 if decisive else URGENCY[liberal], hitler_informed)


def either(happened: bool, chance: float) -> float:
    return chance if happened else 1 - chance


def sabotage(office: int, role: int, partner: int, style: Style, stakes: Stakes) -> float:
    if role == LIBERAL:
        return SLIP
    if stakes.decisive:
        return SABOTAGE_TO_DECIDE[office]
    chance = (style.fascist if role == FASCIST else style.hitler)[office]
    together = partner != LIBERAL and (role == FASCIST or stakes.hitler_informed)
    odds = chance / (1 - chance) * stakes.urgency * (TOGETHER if together else 1)
    return odds / (1 + odds)


def passes(drawn: int, role: int, partner: int, style: Style, stakes: Stakes) -> dict[int, float]:
    if drawn in (0, HAND):
        return {min(drawn, HAND - 1): 1}
    discards = sabotage(PRESIDENT, role, partner, style, stakes)
    if drawn == 2:  # Even a fascist who lies low tests the chancellor as often as liberals do.
        discards = max(discards, TESTS_TO_DECIDE if stakes.decisive else style.tests)
    return {drawn - 1: discards, drawn: 1 - discards}


def enacts(policy: Policy, passed: int, sabotages: float) -> float:
    return either(policy == "fascist", (1, sabotages, 0)[passed])


def vetoes(veto: str, passed: int, president: int, chancellor: int) -> float:
    asks = (0.9, 0.02, 0.02) if chancellor == LIBERAL else (0.3, 0.1, 0.5)
    agrees = (0.9, 0.1, 0.05) if president == LIBERAL else (0.3, 0.6, 0.8)
    return asks[passed] * (1 if veto == "asked" else either(veto == "agreed", agrees[passed]))


def reports(truthful: bool, role: int, lies: float = 0.3) -> float:
    return either(not truthful, SLIP if role == LIBERAL else lies)


def liberal_story(claim: int, drawn: int, passed: int, round: Round, style: Style) -> float:
    if round.enacted == "liberal":
        fibs = [SLIP / 3 + style.fibs * fib for fib in FIBS[drawn, passed]]
    elif passed == drawn - 1:  # Whoever discarded a liberal policy may not care to say so.
        fibs = [0.25 if other == passed else SLIP / 3 for other in DRAWS]
    else:
        fibs = [SLIP / (1 + (other - drawn) ** 2) for other in DRAWS]
    return 1 - sum(fibs) + fibs[drawn] if claim == drawn else fibs[claim]


def fascist_story(claim: int, drawn: int, passed: int, round: Round, style: Style) -> float:
    if round.enacted == "liberal":
        plain = liberal_story(claim, drawn, passed, round, style)
        return plain + style.boasts * (BOASTS[drawn, passed][claim] - plain)
    if passed:  # The chancellor is to blame, and most likely a friend.
        return (0.55, 0.25, 0.19, 0.01)[claim] if drawn > 1 else (0.55, 0.4, 0.04, 0.01)[claim]
    frames = style.frames * (1.1 if drawn else 0.7)
    return (1 - frames, 0.83 * frames, 0.16 * frames, 0.01 * frames)[claim]


def chancellor_story(claim: int, passed: int, round: Round, role: int, style: Style) -> float:
    if round.enacted == "liberal":
        lies = SLIP + 0.07 * style.fibs if role == LIBERAL else 0.12
        return either(claim != passed, lies) if claim else SLIP / 3
    if role == LIBERAL and not passed:
        return (1 - SLIP, 0.8 * SLIP, 0.2 * SLIP)[claim]
    if role == LIBERAL:
        return (0.3, 0.69, 0.01)[claim]
    return (0.96, 0.035, 0.005)[claim] if passed else (0.985, 0.012, 0.003)[claim]


def session(
    round: Round, stakes: Stakes, style: Style, drawn: int, president: int, chancellor: int
) -> float:
    if round.drawn not in (None, drawn):
        return 0
    total = 0.0
    for passed, chance in passes(drawn, president, chancellor, style, stakes).items():
        if round.enacted:
            sabotages = sabotage(CHANCELLOR, chancellor, president, style, stakes)
            chance *= enacts(round.enacted, passed, sabotages)
        if not chance or round.passed not in (None, passed):
            continue
        if round.veto:
            chance *= vetoes(round.veto, passed, president, chancellor)
        if round.drawn_claim is not None:
            story = liberal_story if president == LIBERAL else fascist_story
            chance *= story(round.drawn_claim, drawn, passed, round, style)
        if round.passed_claim is not None:
            chance *= chancellor_story(round.passed_claim, passed, round, chancellor, style)
        total += chance
    return total


@lru_cache(2048)
def session_table(round: Round, stakes: Stakes) -> Array:
    cases = product(STYLES, DRAWS, ROLES, ROLES)
    chances = [session(round, stakes, *case) for case in cases]
    return np.reshape(chances, (len(STYLES), len(DRAWS), len(ROLES), len(ROLES)))


def session_chances(round: Round, stakes: Stakes) -> Array:
    """The chance of such a session, by style, draw, president's role and chancellor's role."""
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
