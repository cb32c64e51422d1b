"""The pace of a table on the Mafia port.

The line protocol takes a night one role at a time, and announces each step to everyone. So how long
a step lasts must not show whether its role is alive, absent or played by a bot.
"""

from collections.abc import Sequence

from turncoat.games.events import Seat
from turncoat.games.game import Game
from turncoat.rooms.room import Room

CLIENT_BALLOT = 15.0  # Seconds. The protocol's browser client always takes this long to vote.


def must_run_out(room: Room, game: Game) -> bool:
    """A secret step that ended early would show that whoever is absent does not have its role."""
    return game.covert() and any(game.alive(room.players.index(p)) for p in room.unattended())


def waited_for(room: Room, game: Game, awaited: Sequence[Seat]) -> Sequence[Seat]:
    """A discussion waits only for the people who are connected."""
    if game.discussing():
        return [seat for seat in awaited if room.players[seat].id in room.here]
    return awaited


def bot_pace(room: Room) -> float:
    return min(CLIENT_BALLOT, room.clock.limit / 2)
