"""The rooms in memory: they load on first use, and leave when nobody is connected."""

import asyncio
import logging
import os
from collections.abc import Sequence
from functools import partial
from math import inf

from turncoat.dialects.table import Dismissal
from turncoat.games.catalogue import GAMES
from turncoat.games.rules import Rules, Setup
from turncoat.rooms import deadlines, snapshot, transfers
from turncoat.rooms.manners import ARRIVALS, Manners
from turncoat.rooms.names import room_key
from turncoat.rooms.record import new_record
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room
from turncoat.server.live import calendar
from turncoat.server.live.bills import MOST_HISTORY_BYTES, Bill
from turncoat.server.live.charts import Charts
from turncoat.server.live.offered_bots import offered_bots
from turncoat.server.live.ownership import Ownership
from turncoat.server.live.quotas import ROOM_STAYS_OPEN, Quotas
from turncoat.server.live.room_names import room_code, room_name
from turncoat.server.live.runner import TableRunner
from turncoat.server.live.table import LiveTable
from turncoat.server.ops import faults, metrics
from turncoat.server.settings import Settings
from turncoat.storage.store import Store, Stored, StoreError

log = logging.getLogger(__name__)
LOADED_PER_WORK = 20  # Bytes of history that are read and decoded in a microsecond.


class RoomRegistry:
    def __init__(self, store: Store, settings: Settings, ownership: Ownership) -> None:
        self.store, self.settings, self.ownership = store, settings, ownership
        self.loop = asyncio.get_running_loop()
        self.quotas = Quotas(settings)
        runner = TableRunner(
            store,
            ownership,
            settings.replay_days,
            settings.model_calls,
            self.holds,
            self.fault,
            self.hold_clocks,
        )
        self.outbox, self.bot_pool = runner.outbox, runner.bot_pool
        self.charts = Charts(self.bot_pool)
        self.bot_menu = offered_bots(settings.bots)
        self.tables: dict[str, LiveTable] = {}
        self.loading: dict[str, asyncio.Task[bool]] = {}
        self.arrivals: LiveTable | None = None
        self.arriving = asyncio.Lock()
        self.date_in_doubt = False  # Someone wants a room that had expired before this start.
        self.last_expiry: int | None = None  # Of the rooms that were stored before this start.

    async def find(
        self, typed: str, token: str, manners: Sequence[Manners], address: str
    ) -> LiveTable:
        if not token:
            self.quotas.check_newcomer(address, self.loop.time())
        key = room_key(typed)
        try:
            table = await (self.table(key) if key in self.tables else self._load_for(address, key))
        except Refused:  # It would tell a guesser who is past the limit that the room exists.
            self.quotas.check_newcomer(address, self.loop.time())
            raise
        if not (table and token and transfers.recognises(table.room, token)):
            self.quotas.check_newcomer(address, self.loop.time())
            if table and not table.dialects and len(self.tables) > self.settings.max_rooms:
                raise Refused("server_full")
        if table is None or table.room.manners not in manners:
            raise Refused("room_not_found")
        return table

    async def _load_for(self, address: str, key: str) -> LiveTable | None:
        account = self.outbox.accounts.of(address)
        async with account.errand():
            if account.history >= MOST_HISTORY_BYTES and key not in self.tables:
                # Only rooms that are not in memory are refused here, so a reason of its own would
                # tell a guesser which are. It shares that of too many failed joins.
                raise Refused("too_fast")
            if table := await self.table(key):
                self.bill(table, address)
            return table

    def bill(self, table: LiveTable, address: str) -> None:
        """Have the address pay for the room while it is in memory, unless another does."""
        if table.bill is None:
            account = self.outbox.accounts.of(address)
            account.work += (table.loaded or 0) // LOADED_PER_WORK
            table.bill = table.room.budget = Bill(account, self.quotas, self.loop, table.loaded)

    async def table(self, key: str) -> LiveTable | None:
        """None if there is no such room. One that is stored but unusable is `try_later`."""
        while key not in self.tables:  # Again, if another who waited for it met a fault.
            if key not in self.loading:
                self.loading[key] = asyncio.create_task(self._load(key))
            if not await asyncio.shield(self.loading[key]):
                return None
        self.tables[key].deserted = False
        return self.tables[key]

    async def _read(self, key: str) -> Stored | None:
        await self.outbox.settled(key)
        return await self.store.load(key)

    def _restore(self, key: str, stored: Stored) -> Room | None:
        try:
            if stored.expires > calendar.earliest():
                return snapshot.restore(stored.snapshot, stored.chunks, GAMES, os.urandom)
        except snapshot.TooNew:
            log.error("A room was stored by a newer release", extra={"room": key})
        except Exception as error:
            faults.report("A stored room cannot be read", error, room=key)
        else:
            if stored.expires > calendar.at_start():  # This process saw its time run out.
                return None
            if not self.date_in_doubt:
                log.warning("A room that is asked for seems to have expired; is the date right?")
            self.date_in_doubt = True
        raise Refused("try_later")

    async def _load(self, key: str) -> bool:
        try:
            stored = await self.ownership.acquire(key, partial(self._read, key))
        finally:
            del self.loading[key]
        if stored is None or (room := self._restore(key, stored)) is None:
            return False
        self._furnish(room)
        table = LiveTable(key, room, stored.revision, stored.expires)
        table.loaded = sum(map(len, stored.chunks))
        self.tables.setdefault(key, table)
        self.quotas.keep_open(key, inf)
        log.debug("Loaded a room", extra={"room": key})
        return True

    def _furnish(self, room: Room) -> None:
        """The server's settings are not stored with a room, so that a restart can change them."""
        room.bot_menu = self.bot_menu
        # A room without a host is one of the older protocols, which know no themes.
        room.neutral = self.settings.neutral and room.manners.has_host

    def code_for(self, key: str) -> str:
        """Of the room that a client makes with this key, so that a second try finds it."""
        return room_code(key)

    async def create_room(
        self, rules: Rules, manners: Manners, setup: Setup, address: str, name: str = ""
    ) -> LiveTable:
        """It gets a random name if none is given, or that one is taken."""
        key = room_key(name)
        while not key or await self.store.load(key) is not None or key in self.tables:
            key = room_key(name := room_code() if manners.has_host else room_name())
        if self.ownership.is_lost():
            raise StoreError("this node has lost its rooms")
        if len(self.tables) >= self.settings.max_rooms or self.quotas.is_full():
            raise Refused("server_full")
        self.quotas.open_room(address, key, self.loop.time())
        room = Room(new_record(name, rules, manners, setup), rules, os.urandom)
        self._furnish(room)
        room.amend()
        self.tables[key] = table = LiveTable(key, room)
        self.bill(table, address)
        self.outbox.touch(table)
        metrics.ROOMS_MADE.labels(manners.name).inc()
        log.debug("Made a room", extra={"room": key, "game": rules.name, "manners": manners.name})
        return table

    async def filling(self, rules: Rules, setup: Setup, address: str) -> LiveTable:
        async with self.arriving:
            self.quotas.check_newcomer(address, self.loop.time())
            table = self.arrivals
            if table is None or table.room.game is not None or not self.holds(table):
                self.arrivals = table = await self.create_room(rules, ARRIVALS, setup, address)
            return table

    def report_metrics(self) -> None:
        rooms = [table.room for table in self.tables.values()]
        metrics.SOCKETS.set(self.quotas.total)
        metrics.ROOMS.set(len(rooms))
        metrics.GAMES.set(sum(room.playing for room in rooms))
        metrics.PLAYERS.set(sum(len(room.here) for room in rooms))
        metrics.STALLED.set(self.outbox.is_stalled())

    def holds(self, table: LiveTable) -> bool:
        return self.tables.get(table.key) is table

    def fault(self, table: LiveTable, error: Exception) -> None:
        """Forget all that was not stored. Those who come back find the room as the store has it."""
        faults.report("A fault in a room", error, room=table.key)
        for session in table.sessions():
            session.retract()
        self.evict(table, "fault")

    def evict(self, table: LiveTable, why: Dismissal) -> None:
        for session in table.sessions():
            table.dismiss(session, why)
        if table.alarm is not None:
            table.alarm.cancel()
        if not self.holds(table):
            return
        del self.tables[table.key]
        if table.bill is not None:
            table.bill.settle()
        self.bot_pool.forget(table.asker)
        log.debug("A room left memory", extra={"room": table.key})
        if table.room.game is None or table.room.playing:
            self.quotas.keep_open(table.key, self.loop.time() + ROOM_STAYS_OPEN)
        else:
            self.quotas.close_room(table.key)

    def unload_deserted(self) -> None:
        for table in [table for table in self.tables.values() if not table.dialects]:
            if table.deserted and table not in self.outbox.touched:
                self.evict(table, "closed")
            table.deserted = True

    def hold_clocks(self, seconds: float) -> None:
        for table in self.tables.values():
            deadlines.hold(table.room, seconds, self.loop.time())
            self.outbox.touch(table)

    async def heed_closures(self) -> None:
        """`turncoat rooms close` speaks through the store."""
        for key in await self.store.closed():
            if table := self.tables.get(key):
                log.info("A room was closed", extra={"room": key})
                self.evict(table, "closed")
            self.quotas.close_room(key)

    async def purge(self) -> None:
        today = calendar.earliest()
        if calendar.is_young():  # By a date that is far ahead, every room would be deleted.
            if self.date_in_doubt:
                return
            if self.last_expiry is not None and self.last_expiry <= calendar.at_start():
                today = self.last_expiry - deadlines.LIFETIME  # When a room was last stored.
        for table in [table for table in self.tables.values() if 0 < table.expires <= today]:
            self.evict(table, "closed")
        await self.store.purge(today)
