"""The rooms of one node, which can arrive from another node with their players still connected."""

import asyncio
import secrets
from contextlib import suppress

from turncoat.games.rules import Rules, Setup
from turncoat.rooms import seating
from turncoat.rooms.manners import ARRIVALS
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room
from turncoat.server.cluster.ownership import LeasedOwnership
from turncoat.server.live.registry import RoomRegistry
from turncoat.server.live.table import LiveTable
from turncoat.server.settings import Settings
from turncoat.storage.postgres.store import PostgresStore

REGATHER = 0.5  # Seconds in which all relays find a room's new owner.


def skips_the_absent(room: Room) -> bool:
    """Whether the room would go on without players who seem to be away.

    A lobby made by /create deals without them, and the Mafia port does not wait for them to talk.
    """
    if room.game is None:
        return room.manners.starts_without_the_absent
    return room.manners.line_paced and room.game.discussing()


class ClusterRegistry(RoomRegistry):
    store: PostgresStore

    def __init__(self, store: PostgresStore, settings: Settings) -> None:
        super().__init__(store, settings, LeasedOwnership(store.lease))
        self.lease = store.lease
        self.draining = False  # The node is handing its rooms over, to stop.
        self.regathering: dict[str, asyncio.Task[None]] = {}
        self.salt = secrets.token_hex()

    def code_for(self, key: str) -> str:
        """A node whose new room has the code of another's loses its lease when it commits.

        So no client may be able to have two nodes pick the same code.
        """
        return super().code_for(self.salt + key)

    async def resumed(self, key: str) -> LiveTable | None:
        """The room, for a client that stayed connected while its owner changed.

        A room loads with nobody present, and its relays arrive one by one. Where the first player
        back could go on without the rest, all wait a moment.
        """
        table = await self.table(key)
        if table is None or table.room.here or not skips_the_absent(table.room):
            return table
        if key not in self.regathering:
            self.regathering[key] = wait = asyncio.create_task(asyncio.sleep(REGATHER))
            wait.add_done_callback(lambda _: self.regathering.pop(key))
        await asyncio.shield(self.regathering[key])
        return await self.table(key)

    async def filling(self, rules: Rules, setup: Setup, address: str) -> LiveTable:
        """All nodes must send arrivals to the same table, so the store holds its key.

        Only that table's owner can see that it is full, so the owner makes the next.
        """
        async with self.arriving:
            self.quotas.check_newcomer(address, self.loop.time())
            table = self.arrivals
            while table is None or table.room.game is not None or not self.holds(table):
                key = await self.store.shared("filling")
                table = None
                with suppress(Refused):  # An unreadable table is replaced, like a full one.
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
        """Disconnecting frees a seat here, but an owner that died saw no sockets close."""
        room = table.room
        if len(room.here) < len(room.players):
            await asyncio.sleep(2 * REGATHER)
            for player in [player for player in room.players if player.id not in room.here]:
                seating.remove(room, player)
            self.outbox.touch(table)

    def vacate(self) -> None:
        for table in list(self.tables.values()):
            self.evict(table, "closed")
