"""The peaceful night, voting for oneself, holding fire, and the serial killer's wait."""

import msgspec
import pytest

from tests.mafia.table import Table
from turncoat import IllegalMove, Match
from turncoat.games.mafia import LINE_SETUP, RULES
from turncoat.games.mafia.moves import Act, Vote
from turncoat.games.recording import Recording


def test_a_peaceful_first_night_has_results_and_no_kill_of_any_kind():
    table = Table("mafia serial_killer witch detective ada ben", peaceful_night=True)
    assert table.secrets("mafia").tonight == table.secrets("serial_killer").tonight == ("suspect",)
    table.night_step("detective investigate mafia")
    assert table.secrets("witch").tonight == ("cure",)
    table.move_on()
    assert table.secrets("detective").results[0].mafia
    table.night("mafia kill ada", "witch poison ben")
    assert table.dead == "ada ben"


@pytest.mark.parametrize("phase", ["anonymous_ballot", "open_ballot"])
def test_voting_for_oneself_can_be_barred(phase):
    table = Table("mafia ada ben cy", self_vote=False)
    table.skip_to(phase)
    assert table.moves("ada") == tuple(map(Vote, table.seats("mafia ben cy")))


def test_a_hunter_may_hold_fire_only_by_the_house_rule():
    strict, lenient = (Table("mafia hunter ada ben cy", hold_fire=may) for may in (False, True))
    for table in (strict, lenient):
        table.night("mafia kill hunter")
    with pytest.raises(IllegalMove):
        strict.act("hunter", "shoot")
    lenient.act("hunter", "shoot")
    assert (lenient.dead, lenient.phase) == ("hunter", "anonymous_ballot")


def duel(**options):
    """The serial killer and a loaded vigilante are left at dawn."""
    table = Table("mafia serial_killer vigilante ada", **options)
    table.night("mafia kill ada", "serial_killer murder mafia")
    return table


@pytest.mark.parametrize("preset", RULES.presets)
def test_a_serial_killers_win_waits_for_a_loaded_vigilante(preset):
    table = duel(preset=preset)
    table.act("vigilante", "shoot", "serial_killer")
    assert table.ending[0] == "town"


def test_it_does_not_wait_for_one_who_has_fired():
    table = Table("mafia serial_killer vigilante ada")
    table.night("mafia kill ada")
    table.act("vigilante", "shoot", "mafia")
    assert table.ending[0] == "serial_killer"


def test_a_recording_that_does_not_name_the_wait_was_played_without_it():
    written = msgspec.to_builtins(duel(killer_waits=False).match.recording())
    del written["options"]["killer_waits"]
    match = Match.from_recording(msgspec.convert(written, Recording))
    assert match.outcome.winner == "serial_killer"


def test_so_is_a_stored_game():
    stored = msgspec.to_builtins(Table("mafia serial_killer vigilante ada").game)
    del stored["options"]["killer_waits"]
    game = msgspec.convert(stored, RULES.game)
    game.apply(0, Act("kill", 3))
    game.apply(1, Act("murder", 0))
    game.move_on()
    assert game.outcome.winner == "serial_killer"


def test_the_line_protocol_and_the_python_api_still_draw_ties_by_lot():
    assert RULES.playable(6, LINE_SETUP).ties == Match("mafia", 6).options.ties == "lot"
