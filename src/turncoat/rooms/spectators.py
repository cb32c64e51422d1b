"""Those who watch. A lock keeps new ones out, and the host can send any away."""

from itertools import islice

from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room, Spectator

MOST_LISTED = 50  # Shown to the host, and remembered by a lock.


def is_hosting(room: Room, spectator: Spectator) -> bool:
    """The screen that made the room has the host's powers, and like any spectator no secrets."""
    return spectator.tv and bool(spectator.key) and spectator.key == room.record.screen


def check_lock(room: Room, spectator: Spectator) -> None:
    if room.record.locked and spectator.key not in room.record.admitted:
        raise Refused("room_locked")


def arrive(room: Room, spectator: Spectator) -> int:
    room.spectator_ids += 1
    room.spectators[room.spectator_ids] = spectator
    return room.spectator_ids


def depart(room: Room, id: int) -> None:
    room.spectators.pop(id, None)
    if room.asker is not None and room.asker.spectator == id:
        room.end_handover("withdrawn")


def keys(room: Room) -> tuple[bytes, ...]:
    """Of those who have watched longest, as a TV is usually among the first."""
    known = dict.fromkeys(spectator.key for spectator in room.spectators.values() if spectator.key)
    return tuple(islice(known, MOST_LISTED))


def newest(room: Room) -> list[tuple[int, Spectator]]:
    listed = (each for each in reversed(room.spectators.items()) if not is_hosting(room, each[1]))
    return list(islice(listed, MOST_LISTED))


def remove(room: Room, id: int) -> None:
    """With every other tab of the same browser, and with its way past the lock."""
    if id not in room.spectators:
        raise Refused("no_such_player")
    key = room.spectators[id].key
    if key and key == room.record.screen:
        raise Refused("not_host")
    depart(room, id)
    send_away(room, key)


def send_away(room: Room, key: bytes) -> None:
    """Every tab in which this browser watches, unless it hosts there."""
    for id, spectator in list(room.spectators.items()):
        if key and spectator.key == key and not is_hosting(room, spectator):
            depart(room, id)
    room.record.admitted = tuple(other for other in room.record.admitted if other != key)
    room.amend()
