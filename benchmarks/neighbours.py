"""How long another table waits beside each greedy client, and how much the server grows."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

import click
import uvloop

from benchmarks import report
from benchmarks.load.hogs import HABITS, Hog
from benchmarks.load.loopback import allow_many_sockets
from benchmarks.load.shitlerd import ShitlerdTable
from benchmarks.load.table import Load, keep_playing
from benchmarks.results import amount
from benchmarks.servers import Server

HEADS = ("Client", "What it does", "Median wait", "Longest wait", "Growth")
NAMES = {habit.__name__: habit for habit in HABITS}
READY_SECONDS = 120


class Harm(NamedTuple):
    waits: list[float]  # Of the other table, shortest first.
    growth: int  # The most that resident memory rose by, from before the client made ready.


def neighbour(port: int, seconds: float) -> list[float]:
    """It runs in a process of its own, or it would wait for the hog's client as well."""
    load = Load([port], players=5, think=0.005, patience=30)
    uvloop.run(keep_playing(ShitlerdTable, load, 1, seconds))
    return sorted(load.waits)


async def beside(
    habit: Callable[[Hog], Awaitable[None]], server: Server, pool: Executor, seconds: float
) -> Harm:
    hog, loop = Hog(server.port, server.mafia_port), asyncio.get_running_loop()
    before = peak = server.memory()
    async with asyncio.TaskGroup() as group:
        hogging = group.create_task(habit(hog))
        await asyncio.wait_for(hog.begun.wait(), READY_SECONDS)
        waits = loop.run_in_executor(pool, neighbour, server.port, seconds)
        while not (await asyncio.wait([waits], timeout=0.1))[0]:
            peak = max(peak, server.memory(children=False))
        hogging.cancel()
    hog.leave()
    return Harm(waits.result(), max(0, peak - before))


def measure(names: list[str], seconds: float) -> str:
    """A table of figures, with a fresh server for each client."""
    rows = []
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        pool.submit(allow_many_sockets).result()
        for name in names:
            with Server() as server:
                waits, growth = uvloop.run(beside(NAMES[name], server, pool, seconds))
                if faults := server.faults():
                    raise click.ClickException("\n".join([f"{name} caused faults", *faults[:20]]))
            figures = [amount("p99", wait) for wait in (waits[len(waits) // 2], waits[-1])]
            rows.append([f"`{name}`", NAMES[name].__doc__, *figures, amount("memory", growth)])
            click.echo(", ".join([name, *rows[-1][2:]]), err=True)
    return report.table(HEADS, rows)


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(NAMES)))
@click.option("--seconds", type=click.FloatRange(0, min_open=True), default=5, show_default=True)
def main(names: tuple[str, ...], seconds: float) -> None:
    allow_many_sockets()
    click.echo(measure(list(names or NAMES), seconds))


if __name__ == "__main__":
    main(prog_name="python -m benchmarks.neighbours")
