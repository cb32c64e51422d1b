"""Measure a cluster: CPU for each move, memory for each player, and the pause when an owner goes.

One node owns every room and has no client. All players sit at other nodes, which only relay.
"""

import asyncio
import os
import signal
import socket
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from statistics import median
from time import perf_counter

import click
import psutil
import uvloop

from benchmarks import report
from benchmarks.load.loopback import HOST, allow_many_sockets, get
from benchmarks.load.native import NativeTable
from benchmarks.load.shitlerd import ShitlerdTable
from benchmarks.load.table import Load, Table, keep_playing
from benchmarks.results import amount
from benchmarks.scenarios import FOREVER, Figures, deal, party
from benchmarks.servers import TURNCOAT, Server
from tests.support.postgres import Postgres

PAGE = report.PAGE.with_name("cluster.md")
SECONDS = 8


class Cluster:
    def __init__(self, postgres: Postgres, owner: Server, relays: Sequence[Server]) -> None:
        self.postgres, self.owner, self.relays = postgres, owner, relays

    def load(self, think: float) -> Load:
        ports = [relay.port for relay in self.relays]
        return Load(ports, scatter=True, think=think, patience=30)

    def table(self, kind: type[Table], load: Load) -> Table:
        table = kind(load)
        table.port = self.owner.port  # Only /create goes there.
        return table

    def relays_cpu(self) -> float:
        return sum(sum(relay.cpu()) for relay in self.relays)

    def spent(self) -> Figures:
        first = psutil.Process(self.postgres.process.pid)
        database = sum(sum(p.cpu_times()[:4]) for p in [first, *first.children()])
        query = "SELECT pg_current_wal_lsn() - '0/0', txid_current()"
        logged, commits = self.postgres.sql(self.postgres.url(), query).split("|")
        return {
            "owner": sum(self.owner.cpu()),
            "relay": self.relays_cpu(),
            "database": database,
            "sent": int(logged),
            "commits": int(commits),
        }

    def memory(self) -> Figures:
        return {"owner": self.owner.memory(), "relay": sum(r.memory() for r in self.relays)}


class CreatedNativeTable(NativeTable):
    async def gather(self) -> None:
        self.room = (await get(self.port, "/create", self.address)).decode()
        await super().gather()


@contextmanager
def running(relays: int) -> Iterator[Cluster]:
    with Postgres() as postgres, ExitStack() as stack:
        command = f"{TURNCOAT} --database {postgres.new_database()}"
        owner, *others = [stack.enter_context(Server(command)) for _ in range(1 + relays)]
        for node in (owner, *others):
            uvloop.run(get(node.port, "/healthz"))
        yield Cluster(postgres, owner, others)


def each(count: int, before: Figures, after: Figures) -> Figures:
    return {name: (after[name] - before[name]) / count for name in before}


async def flat_out(kind: type[Table], cluster: Cluster) -> Figures:
    """Whole games, with the making of rooms and the joins."""
    load, before = cluster.load(think=0), cluster.spent()
    await keep_playing(partial(cluster.table, kind), load, 400, SECONDS)
    assert not load.stalled
    return each(load.moves, before, cluster.spent())


async def paced(count: int, kind: type[Table], cluster: Cluster) -> Figures:
    """Games under way, at a pace that leaves few moves to share each commit."""
    load = cluster.load(think=1)
    with party(partial(cluster.table, kind), load, count) as tables:
        await deal(tables)
        await asyncio.sleep(3)
        moves, before, start = load.moves, cluster.spent(), perf_counter()
        await asyncio.sleep(2 * SECONDS)
        moves = load.moves - moves
        return each(moves, before, cluster.spent()) | {"rate": moves / (perf_counter() - start)}


async def seated(cluster: Cluster) -> Figures:
    load, before = cluster.load(think=FOREVER), cluster.memory()
    with party(partial(cluster.table, CreatedNativeTable), load, 1000) as tables:
        await deal(tables)
        await asyncio.sleep(3)
        return each(len(tables) * load.players, before, cluster.memory())


async def pause(stop: signal.Signals, count: int, cluster: Cluster) -> Figures:
    """From the signal until every player has heard a line of chat that was sent just after it."""
    load = cluster.load(think=FOREVER)
    with party(partial(cluster.table, ShitlerdTable), load, count) as tables:
        await deal(tables)
        await asyncio.sleep(3)
        waiting = {seat for table in tables for seat in table.seats}
        for seat in waiting:
            seat.hear = lambda message, seat=seat: b'"chat"' in message and waiting.discard(seat)
        before, start = cluster.relays_cpu(), perf_counter()
        os.kill(cluster.owner.process.pid, stop)
        while stop is signal.SIGTERM and is_listening(cluster.owner):
            await asyncio.sleep(0.005)
        for table in tables:
            table.seats[0].send(b'{"type":"chat","message":"Still there?"}')
        async with asyncio.timeout(60):
            while waiting:
                await asyncio.sleep(0.005)
        return {"pause": perf_counter() - start, "cpu": (cluster.relays_cpu() - before) / count}


def is_listening(server: Server) -> bool:
    """It stops just before it drains."""
    with socket.socket() as probe:
        return probe.connect_ex((HOST, server.port)) == 0


def medians(runs: int, relays: int, scenario: Callable[[Cluster], Awaitable[Figures]]) -> Figures:
    results = []
    for _ in range(runs):
        with running(relays) as cluster:
            results.append(uvloop.run(scenario(cluster)))
        click.echo(results[-1], err=True)
    return {name: median(result[name] for result in results) for name in results[0]}


def moves(runs: int) -> str:
    rows = []
    for dialect, kind, pace, relays in [
        ("shitlerd", ShitlerdTable, flat_out, 1),
        ("native", CreatedNativeTable, flat_out, 1),
        ("native", CreatedNativeTable, partial(paced, 300), 1),
        ("native", CreatedNativeTable, partial(paced, 300), 8),
        ("native", CreatedNativeTable, partial(paced, 30), 8),
    ]:
        cost = medians(runs, relays, partial(pace, kind))
        load = f"{cost['rate']:.0f} moves a second" if "rate" in cost else "400 tables flat out"
        cpu = [amount("cpu", cost[part]) for part in ("owner", "relay", "database")]
        batch = f"{1 / cost['commits']:.1f}"
        rows.append([dialect, load, str(relays), batch, *cpu, amount("sent", cost["sent"])])
    heads = "Protocol", "Load", "Relays", "Moves a commit", "Owner", "All relays", "Database", "WAL"
    return report.table(heads, rows)


def memory(runs: int) -> str:
    used = medians(runs, 1, seated)
    row = ["10,000 native players", *(amount("memory", used[part]) for part in ("owner", "relay"))]
    return report.table(("Memory per player", "Owner", "Relay"), [row])


def pauses(runs: int) -> str:
    rows = []
    for stop in (signal.SIGTERM, signal.SIGKILL, signal.SIGSTOP):
        few, many = (medians(runs, 2, partial(pause, stop, count)) for count in (10, 200))
        figures = few["pause"], many["pause"], many["cpu"]
        rows.append([stop.name, *(amount("pause", figure) for figure in figures)])
    heads = "The owner gets", "Pause, 10 tables", "Pause, 200 tables", "Others' CPU a table"
    return report.table(heads, rows)


PARTS = {"moves": moves, "memory": memory, "pauses": pauses}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--runs", type=click.IntRange(1), default=3, show_default=True)
@click.option("--write-docs", is_flag=True, help="Put the figures in docs/cluster.md.")
def main(names: Sequence[str], runs: int, write_docs: bool) -> None:
    allow_many_sockets()
    for name in names or PARTS:
        setting = f"{report.machine()} {f'Medians of {runs}' if runs > 1 else 'One run'}."
        click.echo(figures := f"{PARTS[name](runs)}\n\n{setting}\n")
        if write_docs:
            report.publish(name, figures.strip(), PAGE)


if __name__ == "__main__":
    main(prog_name="python -m benchmarks.cluster")
