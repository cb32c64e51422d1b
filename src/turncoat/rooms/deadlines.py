"""What a room does by itself, and when. Nothing happens while no player is connected."""

from collections.abc import Sequence

from turncoat.games.events import Seat
from turncoat.games.game import Game
from turncoat.rooms import handover, hosting, line_pacing, seating, stand_ins
from turncoat.rooms.clock import NEVER
from turncoat.rooms.record import Player
from turncoat.rooms.room import Room

DAY = 24 * 60 * 60
LIFETIME = 7 * DAY


def lifetime(room: Room) -> int:
    """Seconds without activity after which the room expires."""
    return LIFETIME if room.record.joined else DAY


def hold(room: Room, seconds: float, now: float) -> None:
    """Give back the last seconds, in which nobody could play. What began in them begins now."""

    def later(moment: float) -> float:
        return min(moment + seconds, now)

    clock = room.clock
    clock.began = later(clock.began)
    clock.absent = {id: later(since) for id, since in clock.absent.items()}
    if clock.paused_at is not None:
        clock.paused_at = later(clock.paused_at)
    if clock.handover_began is not None:
        clock.handover_began = later(clock.handover_began)


def _stand_ins_due(room: Room) -> list[tuple[float, Player]]:
    wait = room.manners.stand_in_after
    return [(room.clock.absent[player.id] + wait, player) for player in room.unattended()]


def _phase_ends(room: Room, game: Game, awaited: Sequence[Seat]) -> float:
    """A phase ends when its time is up, or once nobody is awaited, as it does offline."""
    clock = room.clock
    deadline = clock.began + clock.limit
    if room.manners.line_paced:
        if line_pacing.must_run_out(room, game):
            return deadline
        awaited = line_pacing.waited_for(room, game, awaited)
    if awaited:
        return deadline
    if clock.feigned and game.covert():
        # Ending at once would show that nobody has this phase's role any more.
        return clock.began + room.record.lasted.get(game.board().phase, 0.0)
    return clock.began


def _end_phase(room: Room, game: Game, now: float) -> None:
    if game.covert() and not room.clock.feigned:
        room.record.lasted[game.board().phase] = now - room.clock.began
    room.move_on(now)


def due(room: Room) -> float:
    """When `tick` next has something to do."""
    if not room.here:
        return NEVER
    soonest = hosting.deputy_due(room)
    if room.record.handover is not None:
        soonest = min(soonest, handover.due(room, room.record.handover))
    game, clock = room.game, room.clock
    if game is not None and game.outcome is None and not room.record.paused:
        awaited = game.awaited()
        soonest = min(soonest, _phase_ends(room, game, awaited), clock.began + clock.patience)
        turns = stand_ins.turns_due(room, game, awaited)
        for moment, _ in (*turns, *_stand_ins_due(room)) if clock.absent else turns:
            soonest = min(soonest, moment)
    return soonest


def tick(room: Room, now: float) -> list[stand_ins.SeatCall]:
    """Do what is due, and return the seats whose bots must now think."""
    if not room.here:
        return []
    if hosting.deputy_due(room) <= now:
        hosting.appoint_deputy(room)
    handover.tick(room, now)
    game = room.game
    if game is None or game.outcome is not None or room.record.paused:
        return []
    for moment, player in _stand_ins_due(room):
        if moment <= now:
            seating.stand_in(room, player)
    if _phase_ends(room, game, game.awaited()) <= now:
        _end_phase(room, game, now)
        return []
    if room.clock.began + room.clock.patience <= now:
        room.clock.patience, room.clock.shows_idle = NEVER, True
    return stand_ins.call(room, game, now)
