"""Players who remember all that they were shown, to be held against the stored history."""

import asyncio
import json
from contextlib import suppress
from itertools import cycle

from msgspec import to_builtins
from picows import WSError

from benchmarks.load.loopback import get
from benchmarks.load.native import NativeSeat, NativeTable
from benchmarks.load.shitlerd import ShitlerdSeat, ShitlerdTable
from benchmarks.load.table import Load
from turncoat.dialects.shitlerd.messages import WORDING
from turncoat.games.events import known_to

PRESENCE = {"join", "connected", "disconnected"}


def as_sent(value):
    return json.loads(json.dumps(to_builtins(value)))


class Witness:
    """If its socket closes, it comes back at the next node."""

    def __init__(self, table, name, ports):
        super().__init__(table, name)
        self.ports = cycle(ports)
        self.sockets = []  # What was heard on each.
        self.returning = None

    async def connect(self, path, headers=None):
        self.table.port = next(self.ports)
        await super().connect(path, headers)
        self.sockets.append([])

    def hear(self, message):
        self.sockets[-1].append(json.loads(message))
        super().hear(message)

    def on_ws_disconnected(self, transport):
        self.admitted.cancel()
        if self in self.table.seats and (self.returning is None or self.returning.done()):
            self._stop_thinking()
            self.returning = asyncio.create_task(self.come_back())

    async def come_back(self):
        while self in self.table.seats:
            attempt = asyncio.create_task(self.join())
            await asyncio.wait([attempt])
            with suppress(OSError, WSError, asyncio.CancelledError):
                return attempt.result()
            await asyncio.sleep(0.05)
        return None


class ShitlerdWitness(Witness, ShitlerdSeat):
    def has_seen_the_end(self):
        return any(message.get("type") == "end" for message in self.sockets[-1])

    def check(self, facts, names):
        whole = as_sent([WORDING[type(f)](f, names) for f in facts if type(f) in WORDING])
        _, *first = [m for m in self.sockets[0] if m.get("type") not in PRESENCE]
        assert first == (whole if len(self.sockets) == 1 else whole[: len(first)])
        for later in self.sockets[1:]:
            assert all(m in whole for m in later[1:] if m["type"] not in PRESENCE)


class NativeWitness(Witness, NativeSeat):
    def has_seen_the_end(self):
        return any("reveal" in message for message in self.sockets[-1])

    def check(self, facts, names):
        whole, log = as_sent(facts), []
        for message in (message for heard in self.sockets for message in heard):
            log = ([] if message.get("reset") else log) + message.get("log", [])
            assert log == whole[: len(log)]
        assert log == whole


class Evening:
    """Games in both dialects, whose rooms are made at `owner` and whose players sit at `relays`."""

    def __init__(self, cluster, owner, relays):
        self.cluster, self.owner = cluster, owner
        self.ports = [node.port for node in relays]
        self.load = Load([owner.port], players=7, think=0.03)
        self.tables = [kind(self.load) for kind in (ShitlerdTable, NativeTable) * 4]

    @property
    def seats(self):
        return [seat for table in self.tables for seat in table.seats]

    async def __aenter__(self):
        await asyncio.gather(*map(self.gather, self.tables))
        for table in self.tables:
            table.start()
        await self.play_a_little()
        return self

    async def gather(self, table):
        table.room = (await get(self.owner.port, "/create")).decode()
        kind = NativeWitness if isinstance(table, NativeTable) else ShitlerdWitness
        for number, name in enumerate(table.names):
            first = number % len(self.ports)
            seat = kind(table, name, self.ports[first:] + self.ports[:first])
            await seat.join()
            table.seats = [*table.seats, seat]

    async def play_a_little(self):
        enough = self.load.moves + 80
        await until(lambda: self.load.moves > enough)
        assert not all(table.over.is_set() for table in self.tables)

    async def finish(self):
        """Play every game out. All that anyone saw must be in the one history that was stored."""
        await until(lambda: all(s.sockets and s.has_seen_the_end() for s in self.seats))
        for table in self.tables:
            events = (await self.cluster.stored(table.room)).history.whole.events
            for number, seat in enumerate(table.seats):
                seat.check(known_to(number, events), table.names)

    def nobody_reconnected(self):
        return all(len(seat.sockets) == 1 for seat in self.seats)

    async def __aexit__(self, *_):
        for table in self.tables:
            table.leave()
            table.seats = ()


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.01)
