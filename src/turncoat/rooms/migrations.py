"""How a room that an older release stored is brought up to date.

A new field with a default needs nothing here. Any other change to a stored struct, such as a field
that is renamed, moved or given a new meaning, needs a function at the end of `MIGRATIONS`.
"""

from collections.abc import Callable
from typing import Any

from msgspec import Struct


class PlainRoom(Struct):
    """A stored room as dicts and lists, since the structs that wrote it may be gone."""

    record: dict[str, Any]
    game: Any  # None in the lobby.
    chunks: list[Any]  # Of its history. Empty when only the snapshot is read, to list the room.


# The first turns version 1 into version 2, in place, and so on. A released one never changes.
MIGRATIONS: list[Callable[[PlainRoom], None]] = []
