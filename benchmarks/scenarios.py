"""What is measured. Each scenario is given a fresh server, a size and the seconds to play for."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from statistics import median
from time import perf_counter
from typing import Any

from benchmarks.load.loopback import at_most, get, new_address
from benchmarks.load.mafia_lines import MafiaTable
from benchmarks.load.native import NativeTable, Spectator
from benchmarks.load.shitlerd import ShitlerdTable
from benchmarks.load.table import Load, Table, keep_playing
from benchmarks.servers import Server
from turncoat.rooms.names import room_key
from turncoat.server.http import static
from turncoat.storage.sqlite.store import SqliteStore
from turncoat.storage.store import Write

Figures = dict[str, float]  # In seconds, bytes, shares and counts.
FOREVER = 3600.0
BROWSER_CONNECTIONS = 6


class Meter:
    """The server's CPU time from now on."""

    def __init__(self, server: Server) -> None:
        self.server, self.before = server, server.cpu()

    def read(self, units: float, waits: Sequence[float] = ()) -> Figures:
        now = self.server.cpu()
        kernel = now.kernel - self.before.kernel
        spent = now.user - self.before.user + kernel
        figures = {"cpu": spent / units, "kernel": kernel / spent if spent else 0}
        if waits:
            figures |= {"p50": median(waits), "p99": sorted(waits)[int(0.99 * len(waits))]}
        return figures


async def timed(job: Awaitable[object]) -> float:
    start = perf_counter()
    await job
    return perf_counter() - start


@contextmanager
def party(kind: Callable[[Load], Table], load: Load, count: int) -> Iterator[list[Table]]:
    tables = [kind(load) for _ in range(count)]
    try:
        yield tables
    finally:
        for table in tables:
            table.leave()


async def deal(tables: Sequence[Table]) -> None:
    await at_most(20, (table.gather() for table in tables))
    for table in tables:
        table.start()


async def play(
    kind: Callable[[Load], Table], server: Server, tables: int, seconds: float, think: float = 0
) -> Figures:
    if kind is MafiaTable:  # It shows banners for 3 s, so one game outlasts any short run.
        load, seconds = Load([server.mafia_port], players=6, patience=10), min(seconds, 1)
    else:
        load = Load([server.port], think=think)
    meter = Meter(server)
    await keep_playing(kind, load, tables, seconds)
    extras = {"sent": load.received / load.moves, "stalled": load.stalled}
    return meter.read(load.moves, load.waits) | extras


async def sit(kind: Callable[[Load], Table], server: Server, count: int, seconds: float) -> Figures:
    load = Load([server.port], think=FOREVER)
    before = server.memory()
    with party(kind, load, count // load.players) as tables:
        await deal(tables)
        await asyncio.sleep(1.5 * seconds)  # By default, past the peer's first pings.
        return {"memory": (server.memory() - before) / count}


async def rejoin(server: Server, players: int, _: float) -> Figures:
    load = Load([server.port])
    with party(NativeTable, load, players // load.players) as tables:
        await deal(tables)
        async with asyncio.timeout(60):
            while load.moves < 2 * players:  # About two rounds.
                await asyncio.sleep(0.01)
        load.think = FOREVER
        server.kill()
        for table in tables:
            table.leave()
        server.start()
        await get(server.port, "/healthz")
        meter, start = Meter(server), perf_counter()
        waits = await asyncio.gather(*(timed(seat.join()) for t in tables for seat in t.seats))
        return {"all_back": perf_counter() - start} | meter.read(players, waits)


async def visit(server: Server, sockets: int, _: float) -> Figures:
    prefix = re.findall(r"/static/\w+/", (await get(server.port, "/")).decode())[0]
    names = [n for n in static.files() if "locales/" not in n or n.endswith("/en.json")]

    async def fetch_all() -> int:
        address = new_address()
        files = (get(server.port, prefix + name, address, gzip=True) for name in names)
        return sum(map(len, await at_most(BROWSER_CONNECTIONS, files)))

    sent, meter = await fetch_all(), Meter(server)
    waits = await asyncio.gather(*(timed(fetch_all()) for _ in range(sockets)))
    return meter.read(sockets, waits) | {"sent": sent}


async def watch_replays(server: Server, viewers: int, _: float) -> Figures:
    load = Load([server.port])
    tables = [NativeTable(load) for _ in range(viewers // load.players)]
    await asyncio.gather(*(table.play() for table in tables))
    meter = Meter(server)
    views = (
        get(server.port, f"/api/replays/{table.replay}", table.address, gzip=True)
        for _ in range(load.players)
        for table in tables
    )
    return meter.read(viewers, await asyncio.gather(*map(timed, views)))


async def spectate(server: Server, count: int, _: float) -> Figures:
    table = NativeTable(load := Load([server.port], think=0.02))
    await table.gather()
    audience = [Spectator(table) for _ in range(count)]
    table.seats = [*table.seats, *audience]
    await at_most(200, (spectator.join() for spectator in audience))
    meter = Meter(server)
    table.start()
    await table.finish()
    figures = meter.read(load.moves, load.waits) | {"stalled": load.stalled}
    table.leave()
    return figures


async def play_with_bots(server: Server, count: int, seconds: float) -> Figures:
    load = Load([server.port], think=1)
    with party(partial(NativeTable, bots=load.players - 1), load, count) as tables:
        await deal(tables)
        await asyncio.sleep(seconds)  # The bots' process starts with their first turn.
        meter = Meter(server)
        load.waits.clear()
        await asyncio.sleep(window := 2 * seconds)
        return meter.read(count * window, load.waits) | {"total_memory": server.memory()}


async def start_up(server: Server, rooms: int, _: float) -> Figures:
    with party(NativeTable, Load([server.port], think=FOREVER), 1) as [table]:
        await deal([table])
        await table.seats[0].join()  # Its answer waits for the deal to be stored.
    server.kill()
    store = SqliteStore(server.data)
    room = await store.load(room_key(table.room))
    assert room is not None
    copy = (room.expires, room.snapshot, room.chunks[-1], True)
    await store.commit([Write(f"copy{number}", 1, *copy) for number in range(1, rooms)], [])
    await store.close()
    start = perf_counter()
    server.start()
    await get(server.port, "/healthz")
    return {"ready": perf_counter() - start, "total_memory": server.memory()}


@dataclass(frozen=True)
class Scenario:
    title: str  # With {} for the size.
    measure: Callable[[Server, int, float], Coroutine[Any, Any, Figures]]
    sizes: tuple[int, ...]
    unit: str = ""  # What its figures are for one of.
    peer_sizes: tuple[int, ...] = ()  # Those at which a full run measures the peer too.


SCENARIOS = {
    "shitlerd": Scenario(
        "{:,} tables flat out", partial(play, ShitlerdTable), (40, 50, 400), "move", (50, 400)
    ),
    "paced": Scenario(
        "{:,} tables, 0.1 s to think",
        partial(play, ShitlerdTable, think=0.1),
        (400,),
        "move",
        (400,),
    ),
    "memory": Scenario(
        "{:,} seated players", partial(sit, ShitlerdTable), (1_000, 10_000), "player", (10_000,)
    ),
    "native": Scenario(
        "{:,} native tables flat out", partial(play, NativeTable), (40, 400), "move"
    ),
    "mafia-lines": Scenario("{:,} Mafia tables", partial(play, MafiaTable), (40, 400), "move"),
    "rejoin": Scenario("{:,} players return at once", rejoin, (1_000, 10_000), "player"),
    "static": Scenario("{:,} first visits at once", visit, (20, 200), "visit"),
    "replays": Scenario("{:,} replays opened at once", watch_replays, (50, 500), "replay"),
    "spectators": Scenario("{:,} spectators in one room", spectate, (500, 5_000), "move"),
    "bots": Scenario("{:,} tables with nine bots", play_with_bots, (20, 200), "table-second"),
    "start-up": Scenario("{:,} stored rooms", start_up, (10_000, 100_000)),
}
