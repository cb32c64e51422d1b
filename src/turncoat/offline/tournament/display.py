"""Progress while a tournament runs, and the standings at its end."""

import time
from math import inf

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Column, Table

from turncoat.offline.tournament.results import Results, Share
from turncoat.offline.tournament.runner import Runner
from turncoat.text.wording import printable

LOG_EVERY = 10.0  # Seconds between lines, where there is no terminal for a bar.


def run(runner: Runner, numbers: list[int], total: int) -> None:
    console, logged = Console(stderr=True, markup=False, highlight=False, soft_wrap=True), -inf
    columns = BarColumn(20), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=total)

        def show() -> None:
            nonlocal logged
            done = total - len(numbers) + runner.finished
            text = f"{done:,} of {total:,} games, {runner.calls:,} calls"
            if cause := runner.waiting_for():
                text += f". Waiting for {printable(cause)}"
            bar.update(task, completed=done, description=text)
            if not console.is_terminal and (done == total or time.monotonic() > logged + LOG_EVERY):
                logged = time.monotonic()
                console.print(text)

        runner.run(numbers, show)


def show(results: Results) -> None:
    titles = ("Rating", "95% interval", "Won", "Lied", "Voted right", "Invalid", "Tokens")
    figures = (Column(title, justify="right", no_wrap=True) for title in titles)
    table = Table(Column("Agent", overflow="fold"), *figures, box=None, pad_edge=False)
    for name, agent in results.agents.items():
        low, high = agent.interval
        table.add_row(
            name,
            f"{agent.rating:.0f}",
            f"{low:.0f} to {high:.0f}",
            f"{agent.wins / agent.games:.0%}",
            percent(agent.lied),
            percent(agent.voted_right),
            f"{agent.invalid:,}",
            f"{agent.tokens:,}",
        )
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(
        f"{results.game}, {results.players} players, {results.games:,} games, seed {results.seed}\n"
    )
    console.print(table)
    for name, agent in results.agents.items():
        if agent.too_long:
            console.print(f"\n{name} played {agent.too_long:,} turns at random: prompt too long.")


def percent(share: Share) -> str:
    return "-" if share.rate is None else f"{share.rate:.0%}"
