"""A hall that loads only the rooms that its node owns, and speaks only while its lease holds."""

import asyncio
from contextlib import suppress

from turncoat.games.rules import Rules, Setup
from turncoat.rooms import seating
from turncoat.rooms.manners import ARRIVALS, Manners
from turncoat.rooms.room import Room
from turncoat.server.live.outbox import Batch, Outbox
from turncoat.server.live.registry import LiveTable, RoomRegistry
from turncoat.server.settings import Settings
from turncoat.storage.postgres.lease import LOST, Holder
from turncoat.storage.postgres.store import LeaseLost, PostgresStore
from turncoat.storage.store import Stored, StoreError

REGATHER = 0.5  # Seconds in which all relays find a room's new owner.


class Elsewhere(Exception):
    def __init__(self, owner: Holder) -> None:
        super().__init__()
        self.owner = owner


def skips_the_absent(room: Room) -> bool:
    """A table made by /create starts without them, and the Mafia port's ends a discussion."""
    if room.game is None:
        return room.manners.starts_without_the_absent
    return room.manners.line_paced and room.game.discussing()


class FencedOutbox(Outbox[LiveTable]):
    store: PostgresStore

    def is_stalled(self) -> bool:
        return self.store.lease.lost or super().is_stalled()

    def _must_wait(self, batch: Batch) -> bool:
        return bool(batch.writes) or self.store.lease.in_doubt()

    async def _commit(self, batch: Batch) -> None:
        with suppress(LeaseLost):  # Then the downlinks deliver nothing.
            if batch.writes:
                await super()._commit(batch)
            await self.store.lease.settled()


class ClusterRegistry(RoomRegistry):
    store: PostgresStore

    def __init__(self, store: PostgresStore, settings: Settings) -> None:
        super().__init__(store, settings)
        self.lease = store.lease
        self.outbox = FencedOutbox(store, self._collect, self.hold_clocks)
        self.regathering: dict[str, asyncio.Task[None]] = {}

    async def resumed(self, key: str) -> LiveTable | None:
        """For players who never left. The first of them must not go on without the others."""
        table = await self.table(key)
        if table is None or table.room.here or not skips_the_absent(table.room):
            return table
        if key not in self.regathering:
            self.regathering[key] = wait = asyncio.create_task(asyncio.sleep(REGATHER))
            wait.add_done_callback(lambda _: self.regathering.pop(key))
        await asyncio.shield(self.regathering[key])
        return await self.table(key)

    async def _fetch(self, key: str) -> Stored | None:
        holder = self.lease.holder
        if (owner := await self.lease.claim(key)) is None:
            return None
        if owner != holder:
            raise Elsewhere(owner)
        stored = await super()._fetch(key)
        if self.lease.lost or self.lease.holder != holder:
            raise StoreError(LOST)
        return stored

    async def create_room(
        self, rules: Rules, manners: Manners, setup: Setup, address: str
    ) -> LiveTable:
        table = await super().create_room(rules, manners, setup, address)
        if self.lease.lost:
            self.evict(table, "closed")
            raise StoreError(LOST)
        return table

    async def filling(self, rules: Rules, setup: Setup, address: str) -> LiveTable:
        """The store names the table that is filling, and only its owner names the next."""
        async with self.arriving:
            self.limits.check_newcomer(address, self.loop.time())
            table = self.arrivals
            while table is None or table.room.game is not None or not self.holds(table):
                key = await self.store.shared("filling")
                table = await self.table(key) if key else None
                if table is not None and table.room.game is None:
                    await self._free_seats(table)
                else:
                    following = await self.create_room(rules, ARRIVALS, setup, address)
                    await self.outbox.flushed()
                    await self.store.share("filling", following.key, instead_of=key)
            self.arrivals = table
            return table

    async def _free_seats(self, table: LiveTable) -> None:
        """Free the seats of those whose sockets went with the last owner."""
        room = table.room
        if len(room.here) < len(room.players):
            await asyncio.sleep(2 * REGATHER)
            for player in [player for player in room.players if player.id not in room.here]:
                seating.remove(room, player)
            self.outbox.touch(table)

    def vacate(self) -> None:
        for table in list(self.tables.values()):
            self.evict(table, "closed")
