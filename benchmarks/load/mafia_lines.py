"""Mafia over the line protocol. The load's ports are Mafia ports, with tables of its size."""

import asyncio
from random import choice
from weakref import WeakKeyDictionary

from picows import WSCloseCode

from benchmarks.load.table import Load, Seat, Table

_doors: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()


def connections() -> asyncio.Lock:
    """The server fills its tables in order of arrival, so one party comes in at a time."""
    return _doors.setdefault(asyncio.get_running_loop(), asyncio.Lock())


class MafiaSeat(Seat):
    table: "MafiaTable"

    async def join(self) -> None:
        await self.connect("/", {"Sec-WebSocket-Protocol": self.name, "Cookie": self.token})
        self.token = self.transport.response.headers["Set-Cookie"].partition(";")[0]

    async def come_back(self) -> None:
        cookie = self.token
        async with connections():
            await self.join()
            if self.token != cookie:  # The dead are new arrivals, and would take another's seat.
                self.transport.send_close(WSCloseCode.OK)
                await self.transport.wait_disconnected()

    def hear(self, message: bytes) -> None:
        table, (tag, *fields) = self.table, message.decode().split(":")
        match tag:
            case "#TYPE" if fields != ["Victim"]:
                self.send(f"#LOADED_{fields[0].upper()}_JS".encode())
            case "#MAFIA_VOTE" | "#DETECTIVE_VOTE" | "#VOTE_ANON" | "#VOTE_OPEN":
                self.move(f"#VOTE:{choice(table.living)}".encode(), b"#DONE_VOTING")
            case "#DISCUSSION":
                self.move(b"#DONE_DISCUSSION")
            case "#KILLED" | "#ELIMINATED" if fields[0] in table.living:
                table.living.remove(fields[0])
            case "#WIN":
                table.over.set()


class MafiaTable(Table):
    def __init__(self, load: Load) -> None:
        super().__init__(load)
        self.living = list(self.names)

    async def gather(self) -> None:
        self.seats = [MafiaSeat(self, name) for name in self.names]
        async with connections():
            await asyncio.gather(*(seat.join() for seat in self.seats))

    def start(self) -> None:
        """The last arrival started the game."""
