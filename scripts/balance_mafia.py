"""Measure a Mafia preset by bayes self-play: python scripts/balance_mafia.py PRESET [PLAYERS]...

With --search it starts from each size's line-up and adds or takes away one role at a time, until
the town wins about half. It prints what it ends on, for games/mafia/presets.py. The search has
seeds of its own, so a measurement afterwards does not share its luck.
"""

import json
import os
from collections import Counter
from collections.abc import Iterator
from math import sqrt

import click

from turncoat.games.mafia import RULES
from turncoat.games.rules import Setup
from turncoat.offline.arena.series import Series
from turncoat.offline.arena.standings import wilson

# The roles that the search may add or take away, slightest first.
OPTIONAL = {
    "balanced": ("miller", "tracker", "hunter", "mayor", "vigilante", "doctor"),
    "village": ("mayor", "cursed", "minion", "doctor"),
}
BURDENS = ("miller", "cursed", "minion")  # To the town. The others help it.
FAIR = 0.04
BATCH = 50
SEARCH_SEED = 1

Roles = dict[str, int]


def town_wins(preset: str, players: int, roles: Roles, seed: int, games: range) -> int:
    """By the browser's rules, in which a tie goes to a runoff."""
    teams = dict.fromkeys(RULES.sides, "bayes")
    setup = Setup(preset, {**RULES.hosted_defaults, "roles": roles})
    series = Series(game="mafia", players=players, games=0, seed=seed, teams=teams, setup=setup)
    outcomes = (series.play(number, lambda seat: None).outcome for number in games)
    return sum(outcome is not None and outcome.winner == "town" for outcome in outcomes)


def neighbours(preset: str, players: int, roles: Roles, *, easier: bool) -> Iterator[Roles]:
    """The line-ups that differ by one role, and are easier for the town or else harder."""
    for role in OPTIONAL.get(preset, ()):
        helps = role not in BURDENS
        if role in roles and helps != easier:
            yield {name: count for name, count in roles.items() if name != role}
        elif role not in roles and helps == easier and sum(roles.values()) < players - 1:
            yield roles | {role: 1}


def search(preset: str, players: int, roles: Roles, games: int) -> str:
    """Play on with the line-up that may yet be fairest, until one has had all its games."""
    tried, played, won, best = [roles], Counter[int](), Counter[int](), 0
    while played[best] < games:
        batch = range(played[best], played[best] + BATCH)
        won[best] += town_wins(preset, players, tried[best], SEARCH_SEED, batch)
        played[best] += BATCH
        bias = {index: won[index] / played[index] - 0.5 for index in played}
        doubt = {index: 0.5 / sqrt(played[index]) for index in played}
        best = min(bias, key=lambda index: abs(bias[index]) - doubt[index])
        if abs(bias[best]) > FAIR + doubt[best] / 2:
            fairer = neighbours(preset, players, tried[best], easier=bias[best] < 0)
            if untried := next((lineup for lineup in fairer if lineup not in tried), None):
                best = len(tried)
                tried.append(untried)
    return f"{players}: {json.dumps(tried[best])},  # {won[best] / played[best]:.0%}"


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
