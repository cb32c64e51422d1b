"""The bots under any house rules, beside players who do and say anything at all."""

from random import Random

import numpy as np
import pytest

from tests.secret_hitler.harness import draw_setup
from turncoat import Bot, Match, beliefs, play
from turncoat.bots.secret_hitler import BayesBot
from turncoat.games.secret_hitler.phrases import PHRASES
from turncoat.games.speech import Phrase, spoken

SAYABLE = [key for key, phrasing in PHRASES.items() if phrasing.channels]


class Babbler(Bot):
    def move(self, turn):
        assert all(sum(seat.values()) == pytest.approx(1) for seat in beliefs(turn))
        return self.rng.choice(turn.moves)

    def claim(self, turn):
        return self.rng.choice([None, *turn.claims])

    def speak(self, turn):
        key = self.rng.choice(SAYABLE)
        seats = self.rng.choices(range(len(turn.names)), k=PHRASES[key].seats)
        return spoken(PHRASES, Phrase(key, tuple(seats)), turn.names)


def play_at_random(seed):
    rng = Random(seed)
    players, setup = draw_setup(rng)
    match = Match("secret-hitler", players, seed=seed, preset=setup.preset, **setup.changes)
    babblers = rng.sample(match.seats, rng.randrange(3))
    bots = [(Babbler if s in babblers else BayesBot)(Random(f"{seed}/{s}")) for s in match.seats]
    with np.errstate(divide="raise", invalid="raise", over="raise"):
        return play(match, bots, talk_rounds=len(babblers) > 0)


@pytest.mark.parametrize("seed", [*range(25), 778])  # In 778 a false finding is disproved.
def test_no_house_rule_and_no_nonsense_makes_a_bot_fail(seed):
    assert play_at_random(seed).winners


@pytest.mark.parametrize(("liberal", "fascist"), [(12, 6), (5, 20)])
def test_a_lopsided_deck_overflows_nothing(liberal, fascist):
    for seed in range(10):
        deck = {"liberal_policies": liberal, "fascist_policies": fascist}
        match = Match("secret-hitler", 7, seed=seed, **deck)

        assert play(match, [BayesBot(Random(s)) for s in match.seats], talk_rounds=0).winners
