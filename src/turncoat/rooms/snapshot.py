"""A room as bytes and back. Loading never runs a move again.

A snapshot is the MessagePack array `[record, game, version]`, and its version is also that of the
history stored with it. Version 1 has no third item.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Raw, Struct, msgpack
from msgspec.structs import replace

from turncoat.games.rules import Rules
from turncoat.rooms.history import HistoryChunk
from turncoat.rooms.migrations import MIGRATIONS, PlainRoom
from turncoat.rooms.record import RoomRecord
from turncoat.rooms.room import Room
from turncoat.rooms.tokens import Entropy

VERSION = 1 + len(MIGRATIONS)
_encode = msgpack.Encoder().encode
_NOTHING_NEW = _encode(HistoryChunk())


class TooNew(Exception):
    """A later release stored the room. Reading it could drop what this one does not know of."""


class _Snapshot(Struct, array_like=True):
    record: Raw
    game: Raw
    version: int = 1


_decode = msgpack.Decoder(_Snapshot).decode


def save(room: Room) -> tuple[bytes, bytes | None, bool]:
    """The snapshot, any new chunk of history, and whether that replaces all earlier chunks."""
    history = room.history
    chunk, afresh = _encode(history.unstored()), history.stored is None
    history.mark_stored()
    room.unsaved = False
    record = replace(room.record, players=room.packed_players())
    parts = (record, room.game, VERSION) if VERSION > 1 else (record, room.game)
    return _encode(parts), None if chunk == _NOTHING_NEW else chunk, afresh


def _migrated(stored: _Snapshot, chunks: Sequence[bytes]) -> tuple[_Snapshot, Sequence[bytes]]:
    if stored.version > VERSION:
        raise TooNew(f"its snapshot is of version {stored.version}; this release reads {VERSION}")
    if stored.version == VERSION:
        return stored, chunks
    decode = msgpack.decode
    plain = PlainRoom(decode(stored.record), decode(stored.game), [decode(c) for c in chunks])
    for migrate in MIGRATIONS[stored.version - 1 :]:
        migrate(plain)
    current = _Snapshot(Raw(_encode(plain.record)), Raw(_encode(plain.game)), VERSION)
    return current, [_encode(chunk) for chunk in plain.chunks]


def _room(current: _Snapshot, games: Mapping[str, Rules], entropy: Entropy) -> Room:
    record = msgpack.decode(current.record, type=RoomRecord)
    rules = games[record.game]
    room = Room(record, rules, entropy)
    room.game = msgpack.decode(current.game, type=rules.game | None)
    return room


def outline(snapshot: bytes, games: Mapping[str, Rules], entropy: Entropy) -> Room:
    """The room without its history."""
    current, _ = _migrated(_decode(snapshot), [])
    return _room(current, games, entropy)


def restore(
    snapshot: bytes, chunks: Sequence[bytes], games: Mapping[str, Rules], entropy: Entropy
) -> Room:
    stored = _decode(snapshot)
    current, chunks = _migrated(stored, chunks)
    room = _room(current, games, entropy)
    generic: Any = HistoryChunk
    decoder = msgpack.Decoder(generic[room.rules.fact, room.rules.move])
    for chunk in chunks:
        room.history.whole.extend(decoder.decode(chunk))
    if room.game is not None and room.history.whole.opening is None:
        raise ValueError("the history has lost its start")
    room.history.mark_stored()
    if stored.version < VERSION:  # New chunks must not be added to ones of the old version.
        room.history.stored = None
    room.phase_start = len(room.history.whole.plays)
    return room
