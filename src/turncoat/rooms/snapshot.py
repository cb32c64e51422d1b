"""A room as bytes and back. Loading never runs a move again."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Raw, msgpack

from turncoat.games.rules import Rules
from turncoat.rooms.history import HistoryChunk
from turncoat.rooms.record import RoomRecord
from turncoat.rooms.room import Room
from turncoat.rooms.tokens import Entropy

_encode = msgpack.Encoder().encode
_outline = msgpack.Decoder(tuple[RoomRecord, Raw])
_NOTHING_NEW = _encode(HistoryChunk())


def save(room: Room) -> tuple[bytes, bytes | None, bool]:
    """The snapshot, the next chapter if there is one, and whether it replaces all earlier ones."""
    history = room.history
    chunk, afresh = _encode(history.unstored()), history.stored is None
    history.mark_stored()
    room.unsaved = False
    return _encode((room.record, room.game)), None if chunk == _NOTHING_NEW else chunk, afresh


def outline(snapshot: bytes, games: Mapping[str, Rules], entropy: Entropy) -> Room:
    """The room without its history."""
    record, game = _outline.decode(snapshot)
    rules = games[record.game]
    room = Room(record, rules, entropy)
    room.game = msgpack.decode(game, type=rules.game | None)
    return room


def restore(
    snapshot: bytes, chunks: Iterable[bytes], games: Mapping[str, Rules], entropy: Entropy
) -> Room:
    room = outline(snapshot, games, entropy)
    generic: Any = HistoryChunk
    decoder = msgpack.Decoder(generic[room.rules.fact, room.rules.move])
    for chunk in chunks:
        room.history.whole.extend(decoder.decode(chunk))
    if room.game is not None and room.history.whole.opening is None:
        raise ValueError("the history has lost its start")
    room.history.mark_stored()
    room.phase_start = len(room.history.whole.plays)
    return room
