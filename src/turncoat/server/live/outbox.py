"""Commit, then send. Every frame waits here until all that came before it is stored."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, Protocol, TypeVar

from turncoat.server.live.accounts import Accounts
from turncoat.server.live.ownership import Ownership
from turncoat.server.ops import metrics
from turncoat.storage.store import LeaseLost, Replay, Store, StoreError, Write

T = TypeVar("T")
log = logging.getLogger(__name__)

# The more rooms are busy, the longer between commits, so that each flush serves more moves.
GAP_PER_ROOM = 0.001
LONGEST_GAP = 0.02  # No player notices it.
RETRY = 0.25
STALL = 1.0  # After this long over one commit, players are told and clocks stand still.


class Recipient(Protocol):
    held: bytes

    def deliver(self, frames: bytes) -> None: ...


class Batch:
    def __init__(self) -> None:
        self.writes: list[Write] = []
        self.replays: list[Replay] = []
        self.moves = 0


class Outbox(Generic[T]):
    """`collect` adds to the batch what there is to store of something that was touched.

    `resume` is told how long play stood still, after a commit that stalled.
    """

    def __init__(
        self,
        store: Store,
        ownership: Ownership,
        collect: Callable[[T, Batch], None],
        resume: Callable[[float], None],
    ) -> None:
        self.store, self.ownership = store, ownership
        self.collect, self.resume = collect, resume
        self.loop = asyncio.get_running_loop()
        self.touched: dict[T, None] = {}
        self.recipients: dict[Recipient, None] = {}  # In the order in which they are sent to.
        self.batch = Batch()
        self.turn = 0  # Counts flushes.
        self.accounts = Accounts(self)
        self.began: float | None = None  # When the commit under way did.
        self.work = asyncio.Event()
        self.sent = self.loop.create_future()

    def touch(self, item: T) -> None:
        if not self.touched:
            self.work.set()
        self.touched[item] = None

    def hold_for(self, recipient: Recipient) -> None:
        if not self.recipients:
            self.work.set()
        self.recipients[recipient] = None

    def is_stalled(self) -> bool:
        slow = self.began is not None and self.loop.time() - self.began > STALL
        return slow or self.ownership.is_lost()

    async def flushed(self) -> None:
        """Return once all that has happened so far is stored and sent."""
        for _ in range(1 if self.began is None else 2):
            self.work.set()
            await asyncio.shield(self.sent)

    async def settled(self, key: str) -> None:
        """Return once the store has all that was ever collected for a room."""
        if self.began is not None and any(write.key == key for write in self.batch.writes):
            await asyncio.shield(self.sent)

    async def run(self) -> None:
        while True:
            await self.work.wait()
            began = self.loop.time()
            gap = min(GAP_PER_ROOM * max(len(self.touched), 1), LONGEST_GAP)
            await self._flush(began)
            self.sent.set_result(None)
            self.sent = self.loop.create_future()
            await asyncio.sleep(began + gap - self.loop.time())

    async def _flush(self, now: float) -> None:
        self.turn += 1
        self.batch = batch = Batch()
        touched, self.touched = self.touched, {}
        for item in touched:
            self.collect(item, batch)
        if not self.touched:
            self.work.clear()
        recipients, self.recipients = self.recipients, {}
        parcels = []
        for recipient in recipients:
            parcels.append(recipient.held)
            recipient.held = b""
        if batch.writes or self.ownership.in_doubt():
            self.began = now
            with suppress(LeaseLost):  # Its links to the relays are cut, so no frame gets out.
                if batch.writes:
                    await self._commit(batch)
                await self.ownership.settled()
            metrics.COMMITS.observe(self.loop.time() - now)
            metrics.MOVES.inc(batch.moves)
            if self.is_stalled():
                self.resume(self.loop.time() - now)
            self.began = None
        for recipient, frames in zip(recipients, parcels, strict=True):
            if frames:
                recipient.deliver(frames)

    async def _commit(self, batch: Batch) -> None:
        """Nobody has seen these moves, so they can wait for the store as long as it takes."""
        complaint = None
        while True:
            try:
                await self.store.commit(batch.writes, batch.replays)
            except StoreError as error:
                metrics.STORE_ERRORS.inc()
                if complaint != (complaint := str(error)):
                    log.error("Play is paused, as nothing can be stored", extra={"why": complaint})
                await asyncio.sleep(RETRY)
            else:
                if complaint is not None:
                    log.warning("The store is back, and play goes on")
                return
