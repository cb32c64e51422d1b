"""The pace of a table on the Mafia port.

The line protocol takes a night one role at a time, and announces each step to everyone. So how long
a step lasts must not show whether its role is alive, absent or played by a bot.
"""

from turncoat.games.game import Game
from turncoat.rooms.room import Room

CLIENT_BALLOT = 15.0  # Seconds. The protocol's browser client always takes this long to vote.


def phase_ends(room: Room, game: Game) -> float:
    clock = room.clock
    deadline = clock.began + clock.limit
    awaited = game.awaited()
    if game.discussing():
        awaited = [seat for seat in awaited if room.players[seat].id in room.here]
    elif game.covert():
        # A step that ended early would show that whoever is absent does not have its role.
        if any(game.alive(room.players.index(player)) for player in room.unattended()):
            return deadline
        if clock.feigned:
            return clock.began + room.record.lasted.get(game.board().phase, 0.0)
    return deadline if awaited else clock.began


def note_length(room: Room, game: Game, now: float) -> None:
    """Once nobody has a step's role, the step is feigned for as long as it last really took."""
    if game.covert() and not room.clock.feigned:
        room.record.lasted[game.board().phase] = now - room.clock.began


def bot_pace(room: Room) -> float:
    return min(CLIENT_BALLOT, room.clock.limit / 2)
