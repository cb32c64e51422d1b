"""What a seated player's commands do to a room, other than moves and chat."""

from turncoat.dialects.native import commands
from turncoat.games.catalogue import GAMES
from turncoat.games.rules import Rules
from turncoat.rooms import handover, hosting, seating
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
        case commands.AnswerHandover():
            handover.answer(room, player, command.agree, now)
        case commands.Remove() | commands.StandIn():
            _unseat(room, player, room.player(command.player), command, now)
        case _:
            hosting.require_host(room, player)
            _obey_host(room, command, now)


def _unseat(
    room: Room, asker: Player, owner: Player, command: commands.Command, now: float
) -> None:
    """A seat whose owner is at it takes a vote. Anyone may open one: it may be the host's."""
    removal = isinstance(command, commands.Remove)
    if room.playing and owner.id in room.here and owner is not asker:
        handover.propose(room, owner, now, removal=removal)
        handover.answer(room, asker, True, now)
        return
    hosting.require_host(room, asker)
    if removal:
        seating.remove(room, owner)
    elif not room.playing:
        raise Refused("no_game")
    elif owner.id in room.here or owner.bot:
        raise Refused("player_is_here")
    else:
        seating.stand_in(room, owner)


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
        case commands.End() if room.game is not None:
            room.clear()
        case commands.End():
            raise Refused("no_game")
        case commands.AddBot():
            seating.add_bot(room, command.kind or "")
        case commands.MakeHost():
            hosting.make_host(room, room.player(command.player))
        case _:
            raise Refused("already_seated")
