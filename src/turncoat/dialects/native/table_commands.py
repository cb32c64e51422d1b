"""What a seated player's commands do to a room, other than moves and chat."""

from turncoat.dialects.native import commands
from turncoat.games.catalogue import GAMES
from turncoat.games.rules import Rules
from turncoat.rooms import conduct, handover, hosting, seating, spectators
from turncoat.rooms.names import player_name
from turncoat.rooms.record import Player
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room


def rules_of(game: str) -> Rules:
    if game not in GAMES:
        raise Refused("unknown_game")
    return GAMES[game]


def obey(room: Room, player: Player, command: commands.Command, now: float) -> None:
    match command:
        case commands.Start() if not room.manners.has_host:
            seating.start_hostless(room, now)
        case commands.Here():
            pass
        case commands.Rename():
            conduct.rename(room, player, player_name(command.name))
        case commands.CallVote():
            handover.call(room, player, command.kind, room.player(command.player), now)
        case commands.Remove() | commands.StandIn() if _takes_a_vote(room, player, command.player):
            removal = isinstance(command, commands.Remove)
            owner = room.player(command.player)
            handover.call(room, player, "remove" if removal else "stand_in", owner, now)
        case _:
            hosting.require_host(room, player)
            _obey_host(room, command, now)


def obey_screen(room: Room, command: commands.Command, now: float) -> None:
    """It hosts beside the player who does, but has no seat and so no say in votes."""
    match command:
        case commands.Start() if room.record.host is None:  # No clock runs among bots alone.
            raise Refused("not_seated")
        case commands.Remove() if room.playing and command.player in room.here:
            raise Refused("player_is_here")
        case commands.Remove():
            seating.remove(room, room.player(command.player))
        case commands.MakeHost():
            hosting.appoint_host(room, room.player(command.player))
        case _:
            _obey_host(room, command, now)


def _takes_a_vote(room: Room, asker: Player, owner: int) -> bool:
    """Not even the host takes a seat in a game from someone who is at it."""
    return room.playing and owner in room.here and owner != asker.id


def _obey_host(room: Room, command: commands.Command, now: float) -> None:
    match command:
        case commands.Start():
            room.start(now)
        case commands.Configure():
            hosting.configure(room, rules_of(command.game or room.record.game), command.setup)
        case commands.Arrange():
            hosting.arrange(room, command.order)
        case commands.Lock():
            hosting.lock(room, command.locked)
        case commands.Pause():
            hosting.pause(room, command.paused, now)
        case commands.MoveOn():
            room.running(command.step)
            room.move_on(now)
        case commands.End():
            room.end()
        case commands.AddBot():
            seating.add_bot(room, command.kind or "")
        case commands.Remove():
            hosting.remove(room, room.player(command.player))
        case commands.StandIn():
            hosting.stand_in(room, room.player(command.player))
        case commands.LetBack():
            conduct.let_back(room, command.player)
        case commands.Mute():
            conduct.mute(room, room.player(command.player), command.muted)
        case commands.RemoveSpectator():
            spectators.remove(room, command.spectator)
        case commands.MakeHost():
            hosting.make_host(room, room.player(command.player))
        case _:  # `obey` and the session take every other command of a player's.
            raise Refused("not_seated")
