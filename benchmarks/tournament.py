"""What a tournament costs, how fast it calls, and whether its intervals can be trusted.

From the checkout: python -m benchmarks.tournament calls | speed | coverage
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from tests.support.endpoint import StandInEndpoint, player, repeated_share, text_of
from turncoat.offline.tournament.folder import Folder
from turncoat.offline.tournament.plan import Plan
from turncoat.offline.tournament.ratings import Ratings
from turncoat.offline.tournament.runner import Runner
from turncoat.offline.tournament.seats import rows_of


def played(plan, numbers):
    with TemporaryDirectory() as path, (folder := Folder(Path(path))).locked():
        Runner(plan, folder, concurrency=1, patience=0).run(numbers, lambda: None)
        return [rows_of(game) for game in folder.played()]


@click.group(help=__doc__)
def main():
    os.environ.pop("OPENAI_API_KEY", None)


@main.command()
@click.option("--game", default="secret-hitler")
@click.option("--games", default=20)
def calls(game, games):
    """Seven models that answer at random and always speak."""
    plan = Plan(game=game, players=7, seed=1, agents={"model": "llm:stand-in"})
    counts, sizes, repeated = [], [], 0
    with StandInEndpoint() as endpoint:
        os.environ["OPENAI_BASE_URL"] = endpoint.url
        for number in range(games):
            endpoint.requests.clear()
            played(plan, [number])
            same, size = repeated_share(map(text_of, endpoint.requests))
            counts.append(len(endpoint.requests))
            sizes.append(size)
            repeated += same
    print(f"median: {median(counts)} calls and {median(sizes):,.0f} words and marks of prompt")
    print(f"{repeated / sum(sizes):.1%} repeat the start of the seat's previous prompt")


@main.command()
@click.option("--seconds", default=30)
def speed(seconds):
    """The command with --concurrency 32, against an endpoint that takes a second."""

    def slow(request):
        time.sleep(1)
        return player(request)

    with StandInEndpoint(slow) as endpoint, TemporaryDirectory() as out:
        os.environ["OPENAI_BASE_URL"] = endpoint.url
        flags = "secret-hitler --agent model=llm:stand-in --games 64 --concurrency 32 --out"
        command = [sys.executable, "-m", "turncoat", "tournament", *flags.split(), out]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            while not endpoint.requests and process.poll() is None:
                time.sleep(0.05)
            time.sleep(seconds)
            process.kill()
        print(f"{len(endpoint.requests) / seconds:.1f} calls a second")


@main.command()
@click.option("--runs", default=100)
@click.option("--games", default=40)
def coverage(runs, games):
    """How often the interval of the difference between two copies of `random` covers zero."""
    covered = 0
    for seed in range(runs):
        plan = Plan(game="mafia", players=5, seed=seed, agents={"a": "random", "b": "random"})
        ratings = Ratings(played(plan, range(games)), lambda seat: seat.agent)
        low, high = ratings.lead("a", ["b"]).interval
        covered += low <= 0 <= high
    print(f"{covered} of {runs} intervals cover zero")


if __name__ == "__main__":
    main()
