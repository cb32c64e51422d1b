"""Taking a seat or the hosting from its owner: a vote, then a countdown that the owner can end.

    voting <-> counting -> carried, and either of the first two -> any other result

Only the ballots are kept. Where they stand is worked out afresh from who is at the table, so
whoever changes the seats need not know that a vote is open. A result stays on show for a while.
"""

from typing import Literal

from msgspec.structs import replace

from turncoat.rooms import electorate, names, seating
from turncoat.rooms.history import HandedOver
from turncoat.rooms.record import Handover, HandoverKind, HandoverResult, Player
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Asker, Room
from turncoat.rooms.tokens import new_token

# In seconds.
VOTING = 90.0
COUNTDOWN = 15.0
RESULT_SHOWN = 15.0
CALLERS_WAIT = 60.0  # After a vote has failed, so that others get a turn.
SPECTATORS_WAIT = 30.0  # For all of them, since a spectator can come back as someone new.


def call(
    room: Room,
    caller: Player,
    kind: Literal["remove", "stand_in", "host"],
    player: Player,
    now: float,
) -> None:
    """Open a vote on a player's seat, or on making them the host. It starts with one yes."""
    if room.record.host is None:
        raise Refused("not_host")
    if kind != "host" and not room.playing:
        raise Refused("no_game")
    owner = room.player(room.record.host) if kind == "host" else player
    if not player.token or owner is caller or (kind == "host" and player is owner):
        raise Refused("no_such_player")
    handover = Handover(kind, owner.id, owner.name, caller.id, agreed=frozenset([caller.id]))
    if kind == "host":
        handover = replace(handover, successor=player.name, heir=player.id)
    _open(room, handover, None, now)


def ask(room: Room, spectator: int, owner: Player, name: str, key: str | None, now: float) -> None:
    """A spectator wants a seat. Under its owner's name, they say that they are its owner."""
    if not room.manners.has_host:
        raise Refused("not_host")
    if key and seating.owner(room, key):
        raise Refused("already_seated")
    kind: HandoverKind = "newcomer"
    if names.is_taken(name, [owner.name]) and owner.id in electorate.people(room):
        kind, name = "return", owner.name
    elif not room.playing:
        raise Refused("no_game")
    elif room.record.locked:
        raise Refused("room_locked")
    elif name != owner.name and names.is_taken(name, seating.taken_names(room) - {owner.name}):
        raise Refused("name_taken")
    handover = Handover(kind, owner.id, owner.name, room.spectators[spectator].key, name)
    _open(room, handover, Asker(spectator, key or new_token(room.entropy)), now)


def _open(room: Room, handover: Handover, asker: Asker | None, now: float) -> None:
    _review(room, now)
    if room.handover is not None:
        raise Refused("handover_under_way")
    waits = room.clock.next_call
    if now < waits.get(handover.caller, now) or (asker and now < waits.get(None, now)):
        raise Refused("asked_too_soon")
    if not electorate.can_carry(room, handover):
        raise Refused("too_few_voters")
    room.asker, room.clock.handover_began = asker, now
    _record(room, handover, now)


def answer(room: Room, player: Player, agree: bool, now: float) -> None:
    if (handover := room.handover) is None:
        raise Refused("no_handover")
    if player.id == handover.owner:
        if not agree or handover.kind == "host":
            seating.reclaim(room, player)
        return
    if player.id not in electorate.voters(room, handover):
        raise Refused("cannot_vote")
    ballot = {player.id}
    agreed = handover.agreed | ballot if agree else handover.agreed - ballot
    refused = handover.refused - ballot if agree else handover.refused | ballot
    _record(room, replace(handover, agreed=agreed, refused=refused), now)


def _record(room: Room, handover: Handover | None, now: float) -> None:
    room.record.handover = handover
    room.amend()
    _review(room, now)


def _failure(room: Room, handover: Handover) -> HandoverResult | None:
    seated = {player.id for player in room.players if player.token}
    match handover.kind:
        case "newcomer" | "return" if room.asker is None:
            return "interrupted"
        case "newcomer" | "return" if room.asker and seating.owner(room, room.asker.token):
            return "overtaken"  # Another tab has joined with the same key, which opens one seat.
        case "return" if handover.owner not in electorate.people(room):
            return "overtaken"
        case "remove" | "stand_in" if handover.owner not in seated:
            return "overtaken"
        case "host" if handover.owner != room.record.host or handover.heir not in seated:
            return "overtaken"
    return None if electorate.can_carry(room, handover) else "refused"


def _has_enough(room: Room, handover: Handover) -> bool:
    return len(electorate.agreed(room, handover)) >= electorate.needed(room, handover)


def _review(room: Room, now: float) -> None:
    """Count again, and start the clock of a stage that has just begun."""
    clock = room.clock
    if (handover := room.handover) is not None:
        if failure := _failure(room, handover):
            room.end_handover(failure)
        elif _has_enough(room, handover) != handover.counting:
            room.record.handover = replace(handover, counting=not handover.counting)
            clock.handover_began = None
            room.amend()
    if room.record.handover is not None and clock.handover_began is None:
        clock.handover_began = now
        _make_caller_wait(room, room.record.handover, now)


def _make_caller_wait(room: Room, handover: Handover, now: float) -> None:
    if handover.result in (None, "carried", "overtaken", "interrupted"):
        return
    waits = {caller: moment for caller, moment in room.clock.next_call.items() if moment > now}
    if isinstance(handover.caller, bytes):
        waits[None] = now + SPECTATORS_WAIT
    if handover.result != "withdrawn":
        waits[handover.caller] = now + CALLERS_WAIT
    room.clock.next_call = waits


def seconds_left(room: Room, handover: Handover, now: float) -> float:
    """Of its present stage."""
    began = room.clock.handover_began
    return _length(handover) if began is None else max(0.0, began + _length(handover) - now)


def _length(handover: Handover) -> float:
    return RESULT_SHOWN if handover.result else COUNTDOWN if handover.counting else VOTING


def due(room: Room, handover: Handover) -> float:
    """When `tick` has something to do. That is at once if the count has changed."""
    began = room.clock.handover_began
    changed = handover.result is None and (
        _failure(room, handover) or _has_enough(room, handover) != handover.counting
    )
    return 0.0 if began is None or changed else began + _length(handover)


def tick(room: Room, now: float) -> None:
    _review(room, now)
    if (handover := room.record.handover) is None or now < due(room, handover):
        return
    if handover.result is not None:
        _record(room, None, now)
        return
    asker = room.asker
    room.end_handover("carried" if handover.counting else "lapsed")
    if handover.counting:
        _carry_out(room, handover, asker, now)
    _review(room, now)


def _carry_out(room: Room, handover: Handover, asker: Asker | None, now: float) -> None:
    owner = room.player(handover.owner)
    if handover.kind == "host":
        seating.set_host(room, handover.heir)
    elif handover.kind == "remove":
        seating.remove(room, owner)
    elif handover.kind == "stand_in":
        seating.stand_in(room, owner)
    else:
        assert asker is not None
        assert handover.successor is not None
        if handover.kind == "return":
            player = seating.restore(room, owner, asker.token, now)
        else:
            player = seating.succeed(room, owner, handover.successor, asker.token, now)
        room.news.append(HandedOver(asker.spectator, player, asker.token))
