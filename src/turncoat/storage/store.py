"""The interface of a store."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct


class StoreError(Exception):
    """The store cannot be used, for now or at all. The message is for whoever runs the server."""


class LeaseLost(Exception):
    """The rooms of a commit have passed to another node, so no retry can store them."""


class Write(Struct, frozen=True, gc=False):
    """A room's new snapshot and what its history gained, to be stored together or not at all."""

    key: str
    revision: int  # One more than the last. A store skips a repeat, so commits can be retried.
    expires: int  # In seconds since 1970.
    snapshot: bytes
    chunk: bytes | None
    afresh: bool  # The room's earlier chunks are dropped.


class Replay(Struct, frozen=True):
    id: str
    expires: int
    recording: bytes


class Stored(Struct, frozen=True):
    revision: int
    expires: int
    snapshot: bytes
    chunks: list[bytes]


class Store(Protocol):
    """Each method raises StoreError while the store is away, and none blocks the event loop."""

    async def commit(self, writes: Sequence[Write], replays: Sequence[Replay]) -> None:
        """Return once a power cut would lose none of it."""

    async def load(self, key: str) -> Stored | None: ...

    async def replay(self, id: str) -> Replay | None: ...

    async def closed(self) -> list[str]:
        """The keys of the rooms that a StoreAdmin has lately closed."""

    async def last_expiry(self) -> int | None:
        """When the last to expire of the newest rooms does, or None if there is no room."""

    async def purge(self, now: int) -> None:
        """Delete the rooms and replays that have expired, and the rooms that were closed."""

    async def close(self) -> None: ...
