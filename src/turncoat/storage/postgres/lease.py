"""Who owns each room. The database decides, by its own clock.

A node has one lease, known by an epoch that is never used again, and owns the rooms that bear
that epoch. A lease ends when its row is deleted: by its holder, or by any node once it has
expired. Only then can its rooms be claimed, and from then on nothing can be written under it.
"""

import asyncio
import time
from collections.abc import Callable
from datetime import timedelta

from msgspec import Struct

from turncoat.storage.postgres.connection import PgConnection
from turncoat.storage.store import StoreError

TERM = 3.0  # Seconds.
MARGIN = 0.1  # A node trusts its lease for that much less, in case its clock runs slow.
# While the database is away every lease runs out. So a node ends no other lease until it has itself
# been renewing for this many seconds, in which the other living nodes have renewed too.
GRACE = 1.5
LOST = "this node has lost its lease"

TAKE = """INSERT INTO leases (host, port, expires)
    VALUES ($1, $2, clock_timestamp() + $3) RETURNING epoch"""
RENEW = """
WITH renewed AS (
    UPDATE leases SET expires = clock_timestamp() + $2 WHERE epoch = $1 RETURNING epoch
), revoked AS (
    DELETE FROM leases WHERE epoch IN (
        SELECT epoch FROM leases WHERE $3 AND expires < clock_timestamp()
            -- A lease that ran out about when ours did shows only that the database was away.
            AND expires < (SELECT expires - $2::interval / 2 FROM leases WHERE epoch = $1)
        FOR UPDATE SKIP LOCKED
    ) RETURNING epoch
)
SELECT epoch FROM leases WHERE epoch <> $1 AND epoch NOT IN (TABLE revoked) UNION ALL TABLE renewed
"""
OWNERS = """SELECT key, epoch, host, port FROM rooms LEFT JOIN leases USING (epoch)
    WHERE key = ANY($1)"""
CLAIM = """UPDATE rooms SET epoch = $1 WHERE key = ANY(ARRAY(
    SELECT key FROM rooms WHERE key = ANY($2) AND epoch = ANY($3) FOR UPDATE SKIP LOCKED))"""


class Holder(Struct, frozen=True, array_like=True):
    """A lease, and where other nodes reach the node that has it."""

    epoch: int
    host: str
    port: int


def elapsed() -> float:
    """Unlike the event loop's clock, this one counts the time that the machine was suspended."""
    if hasattr(time, "CLOCK_BOOTTIME"):
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    return time.monotonic()


class Lease:
    """Renewals have their own connection, since one that queued behind other work could be late."""

    def __init__(self, url: str, reads: PgConnection) -> None:
        self.connection, self.reads = PgConnection(url), reads
        self.holder = Holder(0, "", 0)
        self.lost = True
        self.on_loss: Callable[[], None] = lambda: None
        self.until = 0.0  # By `elapsed`. No other node can end the lease before then.
        self.steady_since = 0.0  # Since when every renewal has succeeded in time.
        self.changed = asyncio.Event()
        self.wanted: set[str] = set()
        self.inquiry: asyncio.Task[dict[str, Holder]]
        self.inquiring = asyncio.Lock()

    def holds(self) -> bool:
        return not self.lost and elapsed() < self.until

    def in_doubt(self) -> bool:
        return not self.lost and elapsed() >= self.until

    async def settled(self) -> None:
        """Return once it surely holds, or is known to be lost."""
        while self.in_doubt():
            self.changed.clear()
            await self.changed.wait()

    async def take(self, host: str, port: int) -> None:
        asked = elapsed()
        [(epoch,)] = await self.connection.rows(TAKE, host, port, timedelta(seconds=TERM))
        self.holder, self.lost = Holder(epoch, host, port), False
        self._extend(asked)

    async def renew(self) -> set[int]:
        """Return the epochs of all leases. An expired one is renewed, if nobody has ended it."""
        asked, epoch = elapsed(), self.holder.epoch
        may_revoke = self.holds() and asked - self.steady_since > GRACE
        try:
            rows = await self.connection.rows(RENEW, epoch, timedelta(seconds=TERM), may_revoke)
        except StoreError:
            self.steady_since = float("inf")
            raise
        epochs = {found for (found,) in rows}
        if epoch in epochs:
            self._extend(asked)
        else:
            self.lose()
        return epochs

    def _extend(self, asked: float) -> None:
        if not self.holds() or self.steady_since > asked:
            self.steady_since = elapsed()
        self.until = asked + TERM - MARGIN
        self.changed.set()

    def lose(self) -> None:
        if not self.lost:
            self.lost = True
            self.on_loss()
            self.changed.set()

    async def end(self) -> None:
        self.lose()
        await self.connection.rows("DELETE FROM leases WHERE epoch = $1", self.holder.epoch)

    async def claim(self, key: str) -> Holder | None:
        """The room's owner, which is this node unless another was. None if there is no room."""
        if not self.wanted:
            self.inquiry = asyncio.create_task(self._inquire())
        self.wanted.add(key)
        return (await asyncio.shield(self.inquiry)).get(key)

    async def _inquire(self) -> dict[str, Holder]:
        async with self.inquiring:  # Keys asked for during one query go into the next together.
            keys, self.wanted = list(self.wanted), set()
            return await self._claim_all(keys)

    async def _claim_all(self, keys: list[str]) -> dict[str, Holder]:
        owners: dict[str, Holder] = {}
        while True:
            rows = await self.reads.rows(OWNERS, keys)
            owners |= {key: Holder(epoch, host, port) for key, epoch, host, port in rows if host}
            keys = [key for key, _, host, _ in rows if not host]
            ended = list({epoch for _, epoch, host, _ in rows if not host})
            if not keys:
                return owners
            if self.holder.epoch in ended:
                self.lose()
            if self.lost:
                raise StoreError(LOST)
            await self.reads.rows(CLAIM, self.holder.epoch, keys, ended)
