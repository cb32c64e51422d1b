"""A room made in the browser has defaults of its own, which stay as they were when it was made."""

import pytest
from msgspec import convert, to_builtins

from tests.support.memory import party
from turncoat.games.mafia import RULES
from turncoat.rooms.record import RoomRecord


@pytest.mark.parametrize("preset", RULES.presets)
@pytest.mark.parametrize(("changes", "ties"), [({}, "runoff"), ({"ties": "lot"}, "lot")])
def test_a_tie_goes_to_a_runoff_unless_the_host_asks_for_a_lot(preset, changes, ties):
    _, (host, *_) = party("mafia", start=False)
    host.do("configure", setup={"preset": preset, "changes": changes})
    assert host.room["options"]["ties"] == ties
    host.do("start")
    assert host.board["options"]["ties"] == ties


def test_a_room_that_changes_its_game_takes_that_games_defaults():
    _, (host, *_) = party("secret-hitler", start=False)
    host.do("configure", game="mafia", setup={})
    assert host.room["options"]["ties"] == "runoff"
    host.do("configure", game="secret-hitler", setup={})
    assert host.room["problem"] is None


def test_a_room_that_was_stored_without_them_still_draws_lots():
    stored = to_builtins(RoomRecord("Old", "mafia", "hosted", {"preset": "balanced"}))
    assert RULES.options(6, convert(stored, RoomRecord).full_setup()).ties == "lot"
