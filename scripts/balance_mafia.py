"""Find Mafia's balanced line-ups by bayes self-play: python scripts/balance_mafia.py [PLAYERS]...

The mafia's team is fixed by the size of the table. The search gives the town more of its roles, or
fewer, until it wins about half. It prints each size's line-up, for games/mafia/presets.py.
With --confirm it plays the preset as it stands, on seeds that the search never uses.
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

TOWN = (
    *(["detective"], ["doctor"], ["hunter"], ["mayor"], ["vigilante"], ["mason", "mason"]),
    *(["tracker"], ["bodyguard"], ["detective"], ["doctor"], ["mason"], ["detective"]),
)
MAFIA = ("godfather", "roleblocker", "framer")
HALF_STEPS: tuple[dict[str, int], ...] = ({}, {"miller": 1}, {"tracker": 1})  # If no rung is fair.
FAIR = 0.05
BATCH = 50
SEARCH_SEED, CONFIRM_SEED = 1, 2


def lineup(players: int, rung: int) -> dict[str, int]:
    mafia = round(players / 3.75)
    special = MAFIA[: max(players - 5, 0) // 4]
    town = [name for names in TOWN[:rung] for name in names]
    return dict(Counter([*town, *["mafia"] * (mafia - len(special)), *special]))


def town_wins(players: int, changes: dict[str, object], seed: int, games: range) -> int:
    teams = dict.fromkeys(RULES.sides, "bayes")
    setup = Setup("balanced", changes)
    series = Series(game="mafia", players=players, games=0, seed=seed, teams=teams, setup=setup)
    outcomes = (series.play(number, lambda seat: None).outcome for number in games)
    return sum(outcome is not None and outcome.winner == "town" for outcome in outcomes)


def climb(players: int, games: int, extra: dict[str, int]) -> tuple[float, dict[str, int]]:
    """Play on at the rung that may yet be fairest, until one has had all its games."""
    ladder = {rung: lineup(players, rung) | extra for rung in range(1, len(TOWN) + 1)}
    rungs = [rung for rung, roles in ladder.items() if sum(roles.values()) < players]
    played, won = Counter[int](), Counter[int]()
    rung = min(players // 2 - 1, rungs[-1])
    while played[rung] < games:
        batch = range(played[rung], played[rung] + BATCH)
        won[rung] += town_wins(players, {"roles": ladder[rung]}, SEARCH_SEED, batch)
        played[rung] += BATCH
        bias = {tried: won[tried] / played[tried] - 0.5 for tried in played}
        rung = min(bias, key=lambda tried: abs(bias[tried]) - 0.5 / sqrt(played[tried]))
        fairer = rung + (1 if bias[rung] < 0 else -1)
        if abs(bias[rung]) > FAIR and fairer in rungs and fairer not in played:
            rung = fairer
    return won[rung] / played[rung], ladder[rung]


def search(players: int, games: int) -> str:
    found = []
    for extra in HALF_STEPS:
        found.append(climb(players, games, extra))
        if abs(found[-1][0] - 0.5) <= FAIR:
            break
    share, roles = min(found, key=lambda result: abs(result[0] - 0.5))
    return f"{players}: {json.dumps(roles)},  # {share:.1%}"


def confirm(players: int, games: int) -> str:
    wins = town_wins(players, {}, CONFIRM_SEED, range(games))
    low, high = wilson(wins, games)
    return f"{players}: the town wins {wins / games:.1%} ({low:.1%} to {high:.1%})"


@click.command(help=__doc__)
@click.argument("sizes", nargs=-1, type=click.IntRange(RULES.players[0], RULES.players[-1]))
@click.option("--games", type=click.IntRange(min=1), default=400, show_default=True)
@click.option("--confirm", "confirming", is_flag=True)
def main(sizes: tuple[int, ...], games: int, confirming: bool) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for players in sizes or RULES.players:
        click.echo((confirm if confirming else search)(players, games))


if __name__ == "__main__":
    main()
