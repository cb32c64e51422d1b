"""Only a team talks at night, so a bot that was cued then must not be the first to speak by day."""

import pytest

from tests.support.memory import party
from turncoat.rooms import chat

TICK = 0.1


@pytest.mark.parametrize("last", ["person", "bots"])
def test_no_cue_outlasts_the_night(last):
    venue, _ = party("mafia", people=1, bots=7, roles={"mafia": 3})
    room = venue.room
    while venue.game.phase != "night":
        room.move_on(venue.now)
    team = [seat for seat in room.unmanned() if "mafia" in chat.channels(room, seat)]
    if last == "person":
        while venue.game.awaited() != [0]:
            venue.wait(TICK)
        room.clock.cues[team[0]] = venue.now + 1  # As when a teammate has just named a victim.
        room.play(0, venue.game.legal_moves(0)[0], venue.now)
    else:
        for seat in set(range(8)) - {team[0]}:
            room.play(seat, venue.game.legal_moves(seat)[0], venue.now)
        said = len(room.history.whole.chat)
        while venue.game.covert():
            venue.wait(TICK)
        assert not room.clock.agendas
        assert all(line.said.speech.channel == "mafia" for line in room.history.whole.chat[said:])

    assert not venue.game.covert()
    assert not room.clock.cues
