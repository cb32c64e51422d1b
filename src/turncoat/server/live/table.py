"""A table as the server keeps it: with its place in the store, its alarm and its bill."""

import asyncio
from math import inf

from turncoat.dialects.table import Table
from turncoat.rooms.room import Room
from turncoat.server.live.bills import Bill
from turncoat.server.live.fair_queue import Asker


class LiveTable(Table):
    def __init__(self, key: str, room: Room, revision: int = 0, expires: int = 0) -> None:
        super().__init__(room)
        self.key, self.revision, self.expires = key, revision, expires
        self.alarm: asyncio.TimerHandle | None = None
        self.alarm_time = inf
        self.loaded: int | None = None  # Bytes of history, if it came from the store.
        self.bill: Bill | None = None  # Until an address has asked for it.
        self.deserted = False  # It was empty at the last sweep too.

    @property
    def asker(self) -> Asker:
        """The address that pays for the room pays for its bots' time too."""
        return Asker(self.bill.account.address if self.bill else "", self.key)
