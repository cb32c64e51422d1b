"""Claims are public, unchecked and limited."""

import pytest

from tests.mafia.table import Table
from turncoat import IllegalMove
from turncoat.games.mafia.claims import CLAIMS_A_DAY
from turncoat.games.mafia.facts import ResultClaimed, RoleClaimed
from turncoat.games.mafia.moves import ClaimResult, ClaimRole

FIVE = "mafia detective ada ben cy"


def test_anyone_may_claim_any_role_in_play_and_any_result_without_opening_a_phase():
    table = Table(FIVE, first_phase="day")
    step = table.game.step
    table.play("mafia", ClaimRole("detective"))
    table.play("ada", ClaimResult(1, mafia=True))
    claims = [RoleClaimed(1, 0, "detective"), ResultClaimed(1, 2, 1, True)]
    assert table.told(None, RoleClaimed | ResultClaimed) == claims == list(table.board.claims)
    assert table.game.step == step
    with pytest.raises(IllegalMove):
        table.play("ben", ClaimRole("doctor"))


def test_a_later_claim_replaces_an_earlier_one_on_the_same_subject():
    table = Table(FIVE, first_phase="day")
    for claim in (ClaimResult(0, True), ClaimResult(1, True), ClaimResult(0, False)):
        table.play("ada", claim)
    assert [(c.target, c.mafia) for c in table.board.claims] == [(1, True), (0, False)]


def test_a_player_has_only_so_many_claims_a_day():
    table = Table(FIVE, first_phase="day")
    for number in range(CLAIMS_A_DAY):
        table.play("ada", ClaimResult(0, mafia=number % 2 == 0))
    assert not table.match.claims(2)
    table.night()
    assert table.match.claims(2)


def test_there_are_no_claims_at_night_from_the_dead_or_with_the_option_off():
    table = Table(FIVE)
    assert not table.match.claims(2)
    table.night("mafia kill ada")
    assert not table.match.claims(2)
    assert not Table(FIVE, first_phase="day", claims=False).match.claims(2)
