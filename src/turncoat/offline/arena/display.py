"""The progress bar and the table of results."""

from collections import Counter
from contextlib import closing
from typing import BinaryIO

from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from turncoat.offline.arena.series import Series
from turncoat.offline.arena.standings import Standings
from turncoat.offline.arena.workers import results


def run(series: Series, jobs: int, timeout: float, record: BinaryIO | None) -> Standings:
    endings = Counter[tuple[str, str]]()
    console = Console(stderr=True)
    quiet = not console.is_terminal
    with closing(results(series, jobs, timeout, record is not None)) as played:
        for result in track(
            played, "Playing", series.games, console=console, transient=True, disable=quiet
        ):
            endings[result.outcome.winner, result.outcome.reason] += 1
            if record:
                record.write(result.recording)
    return Standings.of(series, endings)


def show(standings: Standings) -> None:
    figures = (Column(title, justify="right") for title in ("Wins", "Rate", "95% interval"))
    table = Table("Side", "Bot", *figures, "How", box=None, pad_edge=False)
    for side, wins in standings.wins.items():
        if wins or side in standings.teams:
            low, high = standings.intervals[side]
            table.add_row(
                side,
                standings.teams.get(side),
                f"{wins:,}",
                f"{standings.rates[side]:.1%}",
                f"{low:.1%} - {high:.1%}",
                "\n".join(f"{why} {count:,}" for why, count in standings.reasons[side].items()),
            )
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(
        f"{standings.game}, {standings.players} players, "
        f"{standings.games:,} games, seed {standings.seed}\n"
    )
    console.print(table)
