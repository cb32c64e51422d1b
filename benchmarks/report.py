"""Figures as Markdown, and their place in the docs."""

import platform
import re
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median
from tempfile import gettempdir

import psutil

from benchmarks.results import Case, Results, amount, comparisons
from benchmarks.scenarios import SCENARIOS

PAGE = Path(__file__).parent.parent / "docs" / "performance.md"
ASIDES = {
    "memory": "{} per {unit}",
    "sent": "{} sent per {unit}",
    "all_back": "all back in {}",
    "ready": "ready in {}",
    "total_memory": "{} of memory",
}


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Nothing, if there are no rows."""
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return (
        "\n".join([f"| {' | '.join(heads)} |", "|---" * len(heads) + "|", *lines]) if lines else ""
    )


def spread(measure: str, runs: list[float]) -> str:
    low, middle, high = (amount(measure, pick(runs)) for pick in (min, median, max))
    return middle if low == high else f"{middle} ({low} to {high})"


def headlines(results: Results) -> str:
    rows = [
        (
            pair.headline.title,
            spread(pair.headline.measure, pair.ours),
            spread(pair.headline.measure, pair.theirs),
            f"**{pair.ratio:.2f}** ({min(pair.ratios):.2f} to {max(pair.ratios):.2f})",
        )
        for pair in comparisons(results)
    ]
    return table(("Measure", "Turncoat", "shitlerd", "Ratio"), rows)


def row(results: Results, case: Case) -> list[str]:
    def middle(measure: str, wording: str = "{}") -> str:
        runs = results.runs(case, measure)
        return wording.format(amount(measure, median(runs)), unit=scenario.unit) if runs else ""

    scenario = SCENARIOS[case.scenario]
    asides = [middle(measure, wording) for measure, wording in ASIDES.items()]
    if stalled := sum(results.runs(case, "stalled")):
        asides.append(f"stalled games in all runs: {stalled:.0f}")
    return [
        "the Go server" if case.peer else f"`{case.scenario}`",
        scenario.title.format(case.size),
        middle("cpu", "{} per {unit}"),
        *map(middle, ("kernel", "p50", "p99")),
        "; ".join(filter(None, asides)),
    ]


def scenarios(results: Results) -> str:
    heads = ("Scenario", "Load", "CPU", "In the kernel", "Median wait", "99th percentile", "Also")
    return table(heads, [row(results, case) for case in results])


def machine() -> str:
    def ask(*command: str) -> str:
        return subprocess.check_output(command, text=True)

    model = re.search(r"Model name: *(.+)", ask("env", "LC_ALL=C", "lscpu"))
    disk = ask("df", "--output=fstype", gettempdir()).split()[-1]
    load = psutil.getloadavg()[0]
    caveat = " The machine was busy, which inflates every wait and time." if load > 1 else ""
    return (
        f"Measured on {psutil.cpu_count()} cores of {model[1] if model else platform.machine()}, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, Linux, Python "
        f"{platform.python_version()}, with the database on {disk}.\n"
        f"Load average at the start: {load:.1f}.{caveat}"
    )


def publish(section: str, text: str, page: Path = PAGE) -> None:
    """Replace what stands between the page's two comments of that name."""
    before, _, after = page.read_text(encoding="utf-8").split(mark := f"<!-- {section} -->")
    page.write_text(f"{before}{mark}\n\n{text}\n\n{mark}{after}", encoding="utf-8")
