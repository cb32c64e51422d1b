"""Keep a server busy for a long time, with players who drop out and clients that misbehave.

Then each greedy client has a fresh server to itself, but for one table whose waits are reported.
It fails if a game stalls, a bad client is left connected or the server logs a fault.
"""

import asyncio
import sqlite3
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial
from math import inf
from random import choice, random, uniform
from time import monotonic

import click
import psutil
import uvloop

from benchmarks import neighbours, report
from benchmarks.load import pests
from benchmarks.load.loopback import allow_many_sockets
from benchmarks.load.mafia_lines import MafiaTable
from benchmarks.load.native import NativeTable
from benchmarks.load.shitlerd import ShitlerdTable
from benchmarks.load.table import Load, Table
from benchmarks.results import amount
from benchmarks.servers import Server
from turncoat.storage.sqlite.store import FILE

ABANDONED = 0.1  # The share of games that everyone walks out of.
SAMPLES = 10
HEADS = ("Minute", "Games", "Memory", "Open files", "Rooms stored", "Database", "Per room", "WAL")


class Soak:
    def __init__(self, server: Server, seconds: float) -> None:
        self.server, self.seconds = server, seconds
        self.counts: Counter[str] = Counter()
        self.samples: list[list[str]] = []
        load = partial(Load, [server.port], think=0.3, patience=30)
        self.loads: dict[Callable[[Load], Table], Load] = {
            ShitlerdTable: load(),
            NativeTable: load(),
            partial(NativeTable, game="mafia"): load(players=7),
            # A night runs to its deadlines while a seat is away.
            MafiaTable: Load([server.mafia_port], players=6, think=0.3, patience=70),
        }

    def total(self, count: str) -> int:
        return sum(getattr(load, count) for load in self.loads.values())

    async def run(self, tables: int) -> None:
        async with asyncio.TaskGroup() as group:
            chores = [self.evening(*pair) for pair in self.loads.items() for _ in range(tables)]
            habits = pests.habits(self.server.port, self.server.mafia_port)
            chores += [self.pester(name, *habit) for name, habit in habits.items()]
            tasks = [group.create_task(chore) for chore in chores]
            start = monotonic()
            for number in range(1, SAMPLES + 1):
                await asyncio.sleep(start + self.seconds * number / SAMPLES - monotonic())
                self.sample(monotonic() - start)
            # Again and again, since `wait_for` can swallow a cancellation before Python 3.12.
            while [task for task in tasks if task.cancel()]:
                await asyncio.wait(tasks, timeout=1)

    async def evening(self, kind: Callable[[Load], Table], load: Load) -> None:
        while True:
            table = kind(load)
            try:
                await table.gather()
                table.start()
                await self.play(table)
            finally:
                table.leave()

    async def play(self, table: Table) -> None:
        game = asyncio.create_task(table.finish())
        walkout = monotonic() + (uniform(0, 10) if random() < ABANDONED else inf)
        try:
            while not (await asyncio.wait([game], timeout=uniform(0, 4)))[0]:
                if monotonic() > walkout:
                    self.counts["abandoned"] += 1
                    return
                await self.drop_a_phone(table)
            if not table.over.is_set():
                click.echo(f"Stalled: {type(table).__name__} {table.room}", err=True)
        finally:
            game.cancel()

    async def drop_a_phone(self, table: Table) -> None:
        seat = choice(table.seats)
        seat.send(b"#static on the line")
        seat.drop()
        await asyncio.sleep(uniform(0, 1))
        await seat.come_back()
        self.counts["drops"] += 1

    async def pester(self, name: str, port: int, opening: bytes, rest: bytes) -> None:
        while True:
            if not await pests.is_shown_out(port, opening, rest):
                self.counts["lingerers"] += 1
                click.echo(f"Left connected: {name}", err=True)
            self.counts["pests"] += 1
            await asyncio.sleep(uniform(0, 6))

    def sample(self, elapsed: float) -> None:
        path = self.server.data / FILE
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
            rooms, size = db.execute(
                "SELECT (SELECT count(*) FROM rooms), page_count * page_size"
                " FROM pragma_page_count, pragma_page_size"
            ).fetchone()
        wal = path.with_name(f"{FILE}-wal").stat().st_size
        sample = [
            f"{elapsed / 60:.3g}",
            f"{self.total('games'):,}",
            amount("memory", self.server.memory()),
            f"{psutil.Process(self.server.process.pid).num_fds():,}",
            f"{rooms:,}",
            *(amount("memory", value) for value in (size, size / max(rooms, 1), wal)),
        ]
        self.samples.append(sample)
        click.echo(", ".join(map(" ".join, zip(HEADS, sample, strict=True))), err=True)


@click.command(help=__doc__)
@click.option("--minutes", type=click.FloatRange(0, min_open=True), default=20, show_default=True)
@click.option("--tables", type=click.IntRange(1), default=15, help="Of each of four kinds.")
@click.option("--hog-seconds", type=click.FloatRange(0), default=5, help="For each; 0 for none.")
@click.option("--write-docs", is_flag=True, help="Put the figures in docs/performance.md.")
def main(minutes: float, tables: int, hog_seconds: float, write_docs: bool) -> None:
    allow_many_sockets()
    with Server() as server:
        uvloop.run((soak := Soak(server, minutes * 60)).run(tables))
        faults = server.faults()
    counts, stalled = soak.counts, soak.total("stalled")
    text = (
        f"{report.table(HEADS, soak.samples)}\n\n"
        f"{tables * len(soak.loads)} tables made {soak.total('moves'):,} moves, through "
        f"{counts['drops']:,} dropped sockets, {counts['abandoned']:,} abandoned games and "
        f"{counts['pests']:,} bad clients.\nStalled games: {stalled}. Bad clients left connected: "
        f"{counts['lingerers']}. Faults in the log: {len(faults)}."
    )
    click.echo(text)
    if write_docs:
        report.publish("soak", text)
    if hog_seconds:
        click.echo(harm := neighbours.measure(list(neighbours.NAMES), hog_seconds))
        if write_docs:
            report.publish("neighbours", harm)
    if stalled or counts["lingerers"] or faults:
        raise click.ClickException("\n".join(["the soak failed", *faults[:20]]))


if __name__ == "__main__":
    main(prog_name="python -m benchmarks.soak")
