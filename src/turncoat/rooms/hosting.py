"""What the host of a room may do. None of it shows the host a secret."""

from functools import cache

from msgspec import json

from turncoat.games.rules import BadSetup, Options, Problem, Rules, Setup
from turncoat.rooms import seating, spectators
from turncoat.rooms.clock import NEVER
from turncoat.rooms.record import Player
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room

HOST_AWAY = 20.0  # Seconds before someone else hosts: longer than a reload, shorter than patience.


def require_host(room: Room, player: Player) -> None:
    if player.id != room.host:
        raise Refused("not_host")


@cache
def _hidden_options(options: type[Options]) -> dict[str, object]:
    """Their defaults. Such an option serves an older protocol, and no lobby shows it."""
    schema = json.schema(options)["$defs"][options.__name__]
    return {name: it["default"] for name, it in schema["properties"].items() if it.get("hidden")}


def _refuse_hidden(rules: Rules, players: int, setup: Setup, current: Setup | None) -> None:
    """A stored room may have one set, and its host must still be able to change the others."""
    kept = current.changes if current else {}
    for name, default in _hidden_options(type(rules.options(players, Setup()))).items():
        if setup.changes.get(name, default) not in (default, kept.get(name, default)):
            text = f"{name} cannot be set in a hosted room"
            raise Refused("bad_setup", Problem("bad_option", text, {"detail": text}))


def check_setup(rules: Rules, players: int, setup: Setup, current: Setup | None = None) -> None:
    """Refuse what no table could play. What only this many cannot is the lobby's `problem`."""
    _refuse_hidden(rules, players, setup, current)
    problems = []
    for size in sorted(rules.players, key=lambda size: abs(size - players)):
        try:
            rules.playable(size, setup)
        except BadSetup as error:
            problems.append(error.problem)
        else:
            return
    raise Refused("bad_setup", problems[0])


def _to_lobby(room: Room) -> None:
    if room.playing:
        raise Refused("game_started")
    if room.game is not None:
        room.clear()
    room.amend()


def configure(room: Room, rules: Rules, setup: Setup) -> None:
    check_setup(rules, len(room.players), setup, room.record.setup)
    _to_lobby(room)
    if rules.name != room.record.game:
        room.record.defaults = dict(rules.hosted_defaults)
    room.rules, room.record.game, room.record.setup = rules, rules.name, setup


def arrange(room: Room, order: list[int]) -> None:
    if sorted(order) != sorted(player.id for player in room.players):
        raise Refused("no_such_player")
    _to_lobby(room)
    room.players.sort(key=lambda player: order.index(player.id))


def lock(room: Room, locked: bool) -> None:
    if locked != room.record.locked:
        room.record.admitted = spectators.keys(room) if locked else ()
    room.record.locked = locked
    room.amend()


def pause(room: Room, paused: bool, now: float) -> None:
    if not room.playing:
        raise Refused("no_game")
    clock = room.clock
    if paused and clock.paused_at is None:
        clock.paused_at = now
    elif not paused and clock.paused_at is not None:
        clock.began += now - clock.paused_at
        clock.paused_at = None
    room.record.paused = paused
    room.amend()


def _require_true_host(room: Room) -> None:
    """A deputy keeps the evening going, but the room is still the absent host's."""
    if room.deputy is not None:
        raise Refused("not_host")


def make_host(room: Room, player: Player) -> None:
    _require_true_host(room)
    appoint_host(room, player)


def appoint_host(room: Room, player: Player) -> None:
    if not player.token:
        raise Refused("no_such_player")
    seating.set_host(room, player.id)


def remove(room: Room, player: Player) -> None:
    if player.id == room.record.host:
        _require_true_host(room)
    if player.id == room.host:
        seating.leave(room, player)
    else:
        seating.remove(room, player)


def stand_in(room: Room, player: Player) -> None:
    if not room.playing:
        raise Refused("no_game")
    if player.id in room.here or player.bot:
        raise Refused("player_is_here")
    seating.stand_in(room, player)


def deputy_due(room: Room) -> float:
    """When someone else takes over from an absent host, until that host is back."""
    if room.deputy is not None or room.record.host is None:
        return NEVER
    return room.clock.absent.get(room.record.host, NEVER) + HOST_AWAY


def appoint_deputy(room: Room) -> None:
    room.deputy = next(player.id for player in room.players if player.id in room.here)
