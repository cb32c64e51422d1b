"""The figures of all runs, and those that are set beside the peer's."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from benchmarks.scenarios import Figures


class Case(NamedTuple):
    scenario: str
    size: int
    peer: bool = False


class Results(defaultdict[Case, list[Figures]]):
    def __init__(self) -> None:
        super().__init__(list)

    def runs(self, case: Case, measure: str) -> list[float]:
        return [figures[measure] for figures in self.get(case, ()) if measure in figures]


class Headline(NamedTuple):
    title: str
    case: Case
    measure: str
    yardstick: Case | None = None  # The same case on the peer, unless another is named.


HEADLINES = (
    Headline("Memory per player, 10,000 players", Case("memory", 10_000), "memory"),
    Headline("99th-percentile wait, 400 tables flat out", Case("shitlerd", 400), "p99"),
    Headline("CPU per move, 400 tables flat out", Case("shitlerd", 400), "cpu"),
    Headline("CPU per move, 50 tables flat out", Case("shitlerd", 50), "cpu"),
    Headline("CPU per move, 400 tables, 0.1 s to think", Case("paced", 400), "cpu"),
    Headline(
        "CPU per move, native protocol, beside Turncoat's shitlerd protocol",
        Case("native", 400),
        "cpu",
        Case("shitlerd", 400),
    ),
)


def is_headline(case: Case) -> bool:
    return any(headline.case == case._replace(peer=False) for headline in HEADLINES)


class Comparison(NamedTuple):
    headline: Headline
    ours: list[float]
    theirs: list[float]

    @property
    def ratio(self) -> float:
        return median(self.ours) / median(self.theirs)

    @property
    def ratios(self) -> list[float]:
        """One for each run. The two servers take turns, so each pair met much the same noise."""
        return [ours / theirs for ours, theirs in zip(self.ours, self.theirs, strict=False)]


def comparisons(results: Results) -> Iterator[Comparison]:
    for headline in HEADLINES:
        ours = results.runs(headline.case, headline.measure)
        theirs = results.runs(
            headline.yardstick or headline.case._replace(peer=True), headline.measure
        )
        if ours and theirs:
            yield Comparison(headline, ours, theirs)


def amount(measure: str, value: float) -> str:
    """With its unit, to three figures."""
    if measure == "stalled":
        return f"{value:.0f}"
    if measure == "kernel":
        return f"{value:.0%}"
    if measure in ("memory", "total_memory", "sent"):
        units = {"MB": 1e6, "kB": 1e3, "B": 1.0}
    else:
        units = {"s": 1.0, "ms": 1e-3, "µs": 1e-6}
    unit = next((unit for unit in units if abs(value) >= 0.9995 * units[unit]), list(units)[-1])
    return f"{float(f'{value / units[unit]:.3g}'):g} {unit}"
