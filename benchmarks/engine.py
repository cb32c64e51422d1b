"""Speed of the rules, the bots, the arena and replay: python benchmarks/engine.py

Times are CPU time, so other work on the machine matters little. Memory is each command's peak,
that of its largest process. It needs Linux or macOS.
"""

import os
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time, thread_time

import click

from turncoat import Match, Move, Turn, bot_for, play


def random_games_a_second(game: str, players: int, games: int) -> float:
    rng, start = Random(0), process_time()
    for seed in range(games):
        match = Match(game, players, seed=seed)
        while not match.outcome:
            seat = match.awaited()[0]
            match.apply(seat, rng.choice(match.legal_moves(seat)))
    return games / (process_time() - start)


def bayes_move_times(game: str, players: int, games: int) -> list[float]:
    """In self-play without talk. A move's time includes the bot's claims since its last move, so
    that no thinking goes uncounted."""
    times = []

    class Timed(bot_for(game, "bayes")):
        spent = 0.0

        def claim(self, turn: Turn) -> Move | None:
            start = thread_time()
            claim = super().claim(turn)
            self.spent += thread_time() - start
            return claim

        def move(self, turn: Turn) -> Move:
            start = thread_time()
            move = super().move(turn)
            times.append(self.spent + thread_time() - start)
            self.spent = 0.0
            return move

    for seed in range(games):
        bots = [Timed(Random(f"{seed}/{seat}")) for seat in range(players)]
        play(Match(game, players, seed=seed), bots, talk_rounds=0)
    return times


def environment_steps_a_second(game: str, games: int, claims: bool) -> float:
    from turncoat.envs import env  # Late, so that NumPy is no part of a child's peak memory.

    table, rng, steps, start = env(game, 7, claims=claims), Random(0), 0, thread_time()
    for seed in range(games):
        table.reset(seed=seed)
        for _ in table.agent_iter():
            seen, _, over, _, _ = table.last()
            table.step(None if over else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += 1
    return steps / (thread_time() - start)


def cost(*arguments: object) -> str:
    command = [sys.executable, "-m", "turncoat", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return f"{usage.ru_utime + usage.ru_stime:.1f} s, {megabytes:.0f} MB"


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=10), default=1000, help="The usual size.")
def main(games: int) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # All thinking on the thread that is timed.
    # First, since a child's peak memory counts what this process held when it started the child.
    with TemporaryDirectory() as folder:
        file = Path(folder, "games.jsonl")
        teams = ("--team", "liberal=selfish", "--team", "fascist=selfish")
        for size in (games, 10 * games):
            series = ("secret-hitler", *teams, "--games", size, "--seed", 0, "--record", file)
            print(f"arena, {size:,} selfish games, recorded: {cost('arena', *series)}")
            print(f"replay, {size:,} games: {cost('replay', file)}")
            print(f"replay --quiet, {size:,} games: {cost('replay', '--quiet', file)}")
    for game in ("secret-hitler", "mafia"):
        rate = median(random_games_a_second(game, 7, games) for _ in range(5))
        print(f"random {game}, 7 players: {rate:,.0f} games a second")
        for claims in (True, False):
            rate = environment_steps_a_second(game, games // 10, claims)
            print(f"environment, {game}, 7 players, {claims=}: {rate:,.0f} steps a second")
    for game, players in (("secret-hitler", 7), ("secret-hitler", 10), ("mafia", 7), ("mafia", 20)):
        times = bayes_move_times(game, players, games // 10)
        print(
            f"bayes move, {game}, {players} players: median {median(times) * 1000:.2f} ms, "
            f"99th percentile {quantiles(times, n=100)[98] * 1000:.2f} ms of {len(times):,}"
        )


if __name__ == "__main__":
    main()
