"""The benchmarks still run and report what they found. Nothing here depends on speed."""

import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from benchmarks import neighbours, report
from benchmarks.chart import chart
from benchmarks.results import Case, Results, amount
from benchmarks.scenarios import SCENARIOS

ROOT = Path(__file__).parents[2]


def run(module, *arguments):
    command = [sys.executable, "-m", module, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def briefly(*arguments):
    done = run("benchmarks", *arguments, "--runs", "1", "--seconds", "0.1")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("name", [name for name in SCENARIOS if name not in ("shitlerd", "paced")])
def test_every_scenario_reports_figures(name):
    assert f"| `{name}` | {SCENARIOS[name].title.format(10)} |" in briefly(f"{name}:10")


def test_the_peer_is_started_with_shitlerds_flags_and_measured_too(tmp_path):
    peer = [sys.executable, "-m", "turncoat", "serve", "--mafia-port=0", f"--data={tmp_path}"]

    output = briefly("shitlerd:10", "--peer", shlex.join(peer))

    assert "| `shitlerd` | 10 tables flat out |" in output
    assert "| the Go server | 10 tables flat out |" in output


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["nothing"], "'nothing' is not NAME"),
        (["native:many"], "'native:many' is not NAME"),
        (["native", "--write-docs"], "takes a whole run"),
        (["memory:10", "--seconds", "0.1", "--peer", "no-such-peer"], "did not start"),
    ],
)
def test_a_mistake_on_the_command_line_is_named(arguments, complaint):
    done = run("benchmarks", *arguments)

    assert done.returncode != 0
    assert complaint in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("name", neighbours.NAMES)
def test_another_table_plays_on_beside_a_greedy_client_and_nothing_faults(name):
    done = run("benchmarks.neighbours", name, "--seconds", "0.1")

    assert done.returncode == 0, done.stderr
    assert f"| `{name}` |" in done.stdout


def test_a_short_soak_finds_nothing_wrong():
    done = run("benchmarks.soak", "--minutes", "0.1", "--tables", "1", "--hog-seconds", "0")

    assert done.returncode == 0, done.stderr
    assert "Stalled games: 0." in done.stdout


@pytest.fixture
def results():
    results = Results()
    results[Case("shitlerd", 400)] = [{"cpu": cpu, "p99": 0.05} for cpu in (9e-5, 5e-4, 8e-5)]
    results[Case("shitlerd", 400, peer=True)] = [{"cpu": 1e-4, "p99": 0.2}] * 3
    return results


def test_a_ratio_is_of_the_medians_and_shows_the_range_of_the_runs(results):
    assert report.headlines(results).splitlines()[2:] == [
        "| 99th-percentile wait, 400 tables flat out | 50 ms | 200 ms | **0.25** (0.25 to 0.25) |",
        "| CPU per move, 400 tables flat out | 90 µs (80 µs to 500 µs) | 100 µs | **0.90** "
        "(0.80 to 5.00) |",
    ]


def test_the_charts_bars_are_to_scale(results):
    svg = ElementTree.fromstring(chart(results))

    ours, theirs = (
        [int(bar.get("width")) for bar in svg.iterfind(f"*[@class='{name}']")]
        for name in ("Turncoat", "shitlerd")
    )
    assert [a / b for a, b in zip(ours, theirs, strict=True)] == pytest.approx([0.25, 0.9], 0.01)


@pytest.mark.parametrize(
    ("measure", "value", "text"),
    [
        ("cpu", 0, "0 µs"),
        ("p99", 0.9999, "1 s"),
        ("memory", 5894, "5.89 kB"),
        ("kernel", 0.4, "40%"),
    ],
)
def test_an_amount_has_three_figures_and_a_unit(measure, value, text):
    assert amount(measure, value) == text


@pytest.mark.parametrize("section", ["figures", "soak", "neighbours"])
def test_new_figures_replace_only_their_own_part_of_the_page(tmp_path, section):
    page, original = tmp_path / "page.md", report.PAGE.read_text(encoding="utf-8")
    page.write_text(original, encoding="utf-8")

    report.publish(section, "first", page)
    report.publish(section, "second", page)

    before, _, after = original.split(mark := f"<!-- {section} -->")
    assert page.read_text(encoding="utf-8") == f"{before}{mark}\n\nsecond\n\n{mark}{after}"


@pytest.mark.parametrize("command", ["calls --games 1", "speed --seconds 1", "coverage --runs 1"])
def test_the_tournament_is_measured(command):
    done = run("benchmarks.tournament", *command.split())
    assert done.returncode == 0 and done.stdout, done.stderr
