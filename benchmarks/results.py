"""The figures of all runs, and the goals that they are held to."""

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


class Goal(NamedTuple):
    title: str
    case: Case
    measure: str
    most: float  # Times the yardstick, which is the peer unless another is named.
    yardstick: Case | None = None


GOALS = (
    Goal("Memory per player, 10,000 players", Case("memory", 10_000), "memory", 1 / 4),
    Goal("99th-percentile wait, 400 tables flat out", Case("shitlerd", 400), "p99", 1 / 3),
    Goal("CPU per move, 400 tables flat out", Case("shitlerd", 400), "cpu", 1 / 1.2),
    Goal("CPU per move, 50 tables flat out", Case("shitlerd", 50), "cpu", 1.2),
    Goal("CPU per move, 400 tables, 0.1 s to think", Case("paced", 400), "cpu", 1.2),
    Goal(
        "CPU per move, native protocol, beside Turncoat's shitlerd protocol",
        Case("native", 400),
        "cpu",
        2,
        Case("shitlerd", 400),
    ),
)
START_UP, START_UP_SECONDS = Case("start-up", 100_000), 1


class Comparison(NamedTuple):
    goal: Goal
    ours: list[float]
    theirs: list[float]

    @property
    def ratio(self) -> float:
        return median(self.ours) / median(self.theirs)


def comparisons(results: Results) -> Iterator[Comparison]:
    for goal in GOALS:
        ours = results.runs(goal.case, goal.measure)
        theirs = results.runs(goal.yardstick or goal.case._replace(peer=True), goal.measure)
        if ours and theirs:
            yield Comparison(goal, ours, theirs)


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
