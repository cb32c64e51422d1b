"""Measure a Mafia preset by bayes self-play: python scripts/balance_mafia.py PRESET [PLAYERS]...

With --search it starts from each size's line-up and gives the town a role more or a role fewer,
until it wins about half. It prints what it ends on, for games/mafia/presets.py. The search has
seeds of its own, so a measurement afterwards does not share its luck.
"""

import json
import os
from collections import Counter
from math import sqrt

import click

from turncoat.games.mafia import RULES
from turncoat.games.rules import Setup
from turncoat.offline.arena.series import Series
from turncoat.offline.arena.standings import wilson

# In the order in which the town is given them. A miller is a burden, so it is taken away.
HELPERS = ("doctor", "hunter", "mayor", "vigilante", "tracker", "bodyguard")
FAIR = 0.04
BATCH = 30
SEARCH_SEED = 1

Roles = dict[str, int]


def town_wins(preset: str, players: int, roles: Roles, seed: int, games: range) -> int:
    """By the browser's rules, in which a tie goes to a runoff."""
    teams = dict.fromkeys(RULES.sides, "bayes")
    setup = Setup(preset, {**RULES.hosted_defaults, "roles": roles})
    series = Series(game="mafia", players=players, games=0, seed=seed, teams=teams, setup=setup)
    outcomes = (series.play(number, lambda seat: None).outcome for number in games)
    return sum(outcome is not None and outcome.winner == "town" for outcome in outcomes)


def ladder(players: int, roles: Roles) -> list[Roles]:
    """Line-ups from the hardest for the town to the easiest, with this one among them."""
    core = {role: count for role, count in roles.items() if role not in (*HELPERS, "miller")}
    helpers = sorted(HELPERS, key=lambda role: role not in roles)
    rungs = [
        core | dict.fromkeys([*helpers[:count], *burden], 1)
        for count in range(len(helpers) + 1)
        for burden in (["miller"], [])
    ]
    return [rung for rung in rungs if sum(rung.values()) <= players - ("miller" in rung)]


def search(preset: str, players: int, roles: Roles, games: int) -> str:
    """Play on at the rung that may yet be fairest, until one has had all its games."""
    rungs, played, won = ladder(players, roles), Counter[int](), Counter[int]()
    rung = rungs.index(roles)
    while played[rung] < games:
        batch = range(played[rung], played[rung] + BATCH)
        won[rung] += town_wins(preset, players, rungs[rung], SEARCH_SEED, batch)
        played[rung] += BATCH
        bias = {tried: won[tried] / played[tried] - 0.5 for tried in played}
        doubt = {tried: 0.5 / sqrt(played[tried]) for tried in played}
        rung = min(bias, key=lambda tried: abs(bias[tried]) - doubt[tried])
        if abs(bias[rung]) > FAIR + doubt[rung] / 2:
            fairer = range(rung + 1, len(rungs)) if bias[rung] < 0 else range(rung - 1, -1, -1)
            rung = next((other for other in fairer if other not in played), rung)
    return f"{players}: {json.dumps(rungs[rung])},  # {won[rung] / played[rung]:.0%}"


def measure(preset: str, players: int, roles: Roles, games: int, seed: int) -> str:
    wins = town_wins(preset, players, roles, seed, range(games))
    low, high = wilson(wins, games)
    return f"{players}: the town wins {wins / games:.1%} ({low:.1%} to {high:.1%})"


@click.command(help=__doc__)
@click.argument("preset", type=click.Choice(list(RULES.presets)))
@click.argument("sizes", nargs=-1, type=click.IntRange(RULES.players[0], RULES.players[-1]))
@click.option("--games", type=click.IntRange(min=1), default=400, show_default=True)
@click.option("--seed", default=2, show_default=True, help="Of the measurement.")
@click.option("--search", "searching", is_flag=True)
def main(preset: str, sizes: tuple[int, ...], games: int, seed: int, searching: bool) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for players in sizes or RULES.players:
        roles = RULES.presets[preset](players).roles
        if searching:
            click.echo(search(preset, players, roles, games))
        else:
            click.echo(measure(preset, players, roles, games, seed))


if __name__ == "__main__":
    main()
