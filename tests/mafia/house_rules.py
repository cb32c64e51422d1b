"""Games under random house rules. python -m tests.mafia.house_rules GAMES plays a long series."""

import sys
import warnings
from contextlib import suppress
from random import Random
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from turncoat import Match, beliefs, bot_for, play
from turncoat.games.mafia.options import MafiaOptions
from turncoat.games.mafia.roles import ROLES
from turncoat.games.rules import BadSetup

CHOICES = {
    name: get_args(kind) or (False, True)
    for name, kind in get_type_hints(MafiaOptions).items()
    if (kind is bool or get_origin(kind) is Literal) and name != "stepwise"
}


def random_match(seed):
    rng = Random(seed)
    while True:
        players = 20 if seed % 50 == 49 else rng.randint(4, 10)
        roles = rng.choices(rng.sample(list(ROLES), 6), k=rng.randint(0, players - 1))
        lineup = {role: [*roles, "mafia"].count(role) for role in (*roles, "mafia")}
        options = {name: rng.choice(values) for name, values in CHOICES.items()}
        with suppress(BadSetup):
            return Match("mafia", players, seed=seed, roles=lineup, **options)


def play_by_random_rules(seed):
    """With a few players who move at random, and a look at the beliefs now and then."""
    match, rng = random_match(seed), Random(seed)
    kinds = rng.choices(["bayes", "random"], [5, 1], k=len(match.seats))

    def look(seat):
        if rng.random() < 0.05:
            for chances in beliefs(match.turn(seat)):
                assert sum(chances.values()) == pytest.approx(1), seed
                assert all(0 <= chance <= 1 for chance in chances.values()), seed

    with warnings.catch_warnings():
        warnings.simplefilter("error")  # NumPy only warns of an overflow.
        play(match, [bot_for("mafia", kind)(Random(rng.random())) for kind in kinds], on_ask=look)


if __name__ == "__main__":
    for number in range(int(sys.argv[1])):
        play_by_random_rules(number)
    print("Nothing was raised.")
