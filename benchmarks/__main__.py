"""Measure Turncoat, beside a shitlerd if one is given. It needs Linux and two cores.

A NAME is a scenario, a scenario and a size such as shitlerd:400, or `engine` for the Python API.
With no NAME, everything runs.
"""

import gc
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import click
import uvloop

from benchmarks import report
from benchmarks.chart import chart
from benchmarks.load.loopback import allow_many_sockets, get
from benchmarks.results import Case, Results, amount, is_headline
from benchmarks.scenarios import SCENARIOS, Figures
from benchmarks.servers import TURNCOAT, Server

ENGINE = "engine"
NAMES = [*SCENARIOS, ENGINE]


def cases(text: str, with_peer: bool) -> Iterator[Case]:
    name, _, chosen = text.partition(":")
    if name not in SCENARIOS or (chosen and not (chosen.isdecimal() and int(chosen) >= 10)):
        raise click.BadParameter(f"{text!r} is not NAME or NAME:SIZE, with a size of 10 or more")
    scenario = SCENARIOS[name]
    for size in [int(chosen)] if chosen else scenario.sizes:
        yield Case(name, size)
        if with_peer and scenario.peer_sizes and (chosen or size in scenario.peer_sizes):
            yield Case(name, size, peer=True)


def measure(case: Case, command: str, core: int, seconds: float) -> Figures:
    gc.collect()
    with Server(command, [core]) as server:
        uvloop.run(get(server.port, "/create"))  # Or the rest of its start-up would be counted.
        figures = uvloop.run(SCENARIOS[case.scenario].measure(server, case.size, seconds))
    said = ", ".join(f"{name} {amount(name, value)}" for name, value in figures.items())
    click.echo(f"{case.scenario}:{case.size}{' (peer)' * case.peer}: {said}", err=True)
    return figures


@click.command(help=__doc__, epilog=f"Names: {', '.join(NAMES)}")
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--peer", metavar="COMMAND", help="Starts shitlerd; -address and -port are added.")
@click.option("--runs", type=click.IntRange(1), default=3, show_default=True)
@click.option(
    "--seconds",
    type=click.FloatRange(0, min_open=True),
    default=4,
    show_default=True,
    help="No game starts later than this in a run.",
)
@click.option("--write-docs", is_flag=True, help="Put the figures in docs/performance.md.")
def main(names: list[str], peer: str | None, runs: int, seconds: float, write_docs: bool) -> None:
    if write_docs and (names or not peer):
        raise click.UsageError("--write-docs takes a whole run, with --peer")
    names = names or NAMES
    plan = [case for name in names if name != ENGINE for case in cases(name, bool(peer))]
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[-1:])
    allow_many_sockets()

    results, machine = Results(), report.machine()
    for run in range(runs):  # In turns, so that a noisy minute spoils one run of each at most.
        for case in plan:
            if run and write_docs and not is_headline(case):
                continue
            command = f"{peer} -address {{host}} -port {{port}}" if case.peer else TURNCOAT
            try:
                results[case].append(measure(case, command, cores[0], seconds))
            except ChildProcessError as error:
                raise click.ClickException(str(error)) from None

    parts = [
        f"{machine} Runs of each comparison: {runs}.",
        report.headlines(results),
        report.scenarios(results),
    ]
    click.echo(text := "\n\n".join(filter(None, parts)))
    if write_docs:
        report.publish("figures", text)
        report.PAGE.with_suffix(".svg").write_text(chart(results), encoding="utf-8")
    if ENGINE in names:
        click.echo()
        sys.exit(subprocess.call([sys.executable, Path(__file__).with_name("engine.py")]))


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
