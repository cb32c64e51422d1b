"""Bots let a table see its results."""

import pytest

from tests.support.memory import party
from turncoat.games.events import EVERYONE, Event
from turncoat.games.mafia.facts import BallotOpened, Dawn
from turncoat.rooms.clock import MOMENT, Clock

TICK = 0.1


@pytest.mark.parametrize("game", ["secret-hitler", "mafia"])
def test_no_bot_moves_while_a_result_has_its_moment(game):
    venue, (person,) = party(game, people=1, bots=6)
    history, quiet_until, results = venue.room.history.whole, 0.0, 0
    while not person.board["outcome"]:
        events, plays = len(history.events), len(history.plays)
        if person.prompt["awaited"]:
            person.act()
        else:
            venue.wait(TICK)
            moves = [p for p in history.plays[plays:] if "Claim" not in type(p.move).__name__]
            assert not moves or venue.now >= quiet_until
        if count := sum(event.fact.is_headline() for event in history.events[events:]):
            quiet_until, results = venue.now - TICK + count * MOMENT, results + count
    assert results > 3


def test_only_what_everyone_hears_holds_bots_up():
    clock = Clock()
    clock.stage([Event(BallotOpened("runoff", (1, 2)), (0,))], now=10)
    assert clock.staged_until == 0
    clock.stage([Event(Dawn(()), EVERYONE)], now=10)
    assert clock.staged_until == 10 + MOMENT
