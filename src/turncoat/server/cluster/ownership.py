"""A node owns the rooms that it has claimed, for as long as its lease holds."""

from collections.abc import Awaitable, Callable

from turncoat.server.live.ownership import Ownership
from turncoat.storage.postgres.lease import LOST, Holder, Lease
from turncoat.storage.store import Stored, StoreError


class Elsewhere(Exception):
    """Another node owns the room, so the relay must ask there."""

    def __init__(self, owner: Holder) -> None:
        super().__init__()
        self.owner = owner


class LeasedOwnership(Ownership):
    def __init__(self, lease: Lease) -> None:
        self.lease = lease

    def is_lost(self) -> bool:
        return self.lease.lost

    def in_doubt(self) -> bool:
        return self.lease.in_doubt()

    async def settled(self) -> None:
        await self.lease.settled()

    async def acquire(
        self, key: str, read: Callable[[], Awaitable[Stored | None]]
    ) -> Stored | None:
        holder = self.lease.holder
        if (owner := await self.lease.claim(key)) is None:
            return None
        if owner != holder:
            raise Elsewhere(owner)
        stored = await read()
        if self.lease.lost or self.lease.holder != holder:
            raise StoreError(LOST)
        return stored
