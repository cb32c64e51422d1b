"""A claim is held against what its maker had been told."""

import pytest

from turncoat.games.events import EVERYONE, Event
from turncoat.games.mafia import RULES
from turncoat.games.mafia.facts import Detected, ResultClaimed, RoleClaimed
from turncoat.offline.match import Match

ROLES = ("mafia", "detective", "miller", "citizen", "citizen")


def judged(*events):
    match = Match(
        "mafia", 5, roles={"mafia": 1, "detective": 1, "miller": 1}, deal={"roles": ROLES}
    )
    return RULES.judge([*match.events, *events])


@pytest.mark.parametrize(("seat", "honest"), [(0, False), (2, True), (3, True)])
def test_a_miller_who_claims_the_role_on_their_card_does_not_lie(seat, honest):
    [judgement] = judged(Event(RoleClaimed(1, seat, "citizen"), EVERYONE))

    assert judgement.honest == honest


def test_a_result_is_honest_only_from_one_who_was_told_it():
    claims = (
        ResultClaimed(1, 1, 2, True),
        ResultClaimed(1, 1, 2, False),
        ResultClaimed(1, 0, 2, True),
    )

    true, twisted, invented = judged(
        Event(Detected(1, 2, True), (1,)), *(Event(claim, EVERYONE) for claim in claims)
    )

    assert true.honest
    assert (twisted.honest, twisted.truth) == (False, claims[0])
    assert (invented.honest, invented.truth) == (False, None)
