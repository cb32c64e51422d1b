"""Matches drawn to agree with one seat's turn."""

from collections import Counter
from random import Random

import pytest

from tests.api.playing import HITLER
from turncoat import Match, Speech, sample_match
from turncoat.games.replay import check

TABLES = [
    ("secret-hitler", 5, {}),
    ("secret-hitler", 9, {"veto_threshold": 1}),
    ("mafia", 7, {"preset": "classic"}),
    ("mafia", 10, {"preset": "balanced"}),
    ("mafia", 10, {"preset": "village"}),
    ("mafia", 9, {"roles": {"roleblocker": 1, "tracker": 1, "vigilante": 1, "mayor": 1}}),
]


def moments(match, rng):
    """Random play with claims, talk and timers."""
    while not match.outcome:
        seat, dice = rng.choice(match.awaited()), rng.random()
        if dice < 0.04:
            match.move_on()
        elif dice < 0.1 and (channels := match.turn(seat).channels):
            match.say(seat, Speech("Hm.", channels[0]))
        else:
            claims = match.claims(seat) if dice < 0.2 else ()
            match.apply(seat, rng.choice(claims or match.legal_moves(seat)))
        if match.outcome or rng.random() < 0.04:
            yield match.turn(rng.choice(match.seats))


@pytest.mark.parametrize(("game", "players", "setup"), TABLES)
def test_a_sampled_match_gives_the_seat_the_same_turn_and_follows_the_rules(game, players, setup):
    for seed in range(4):
        rng = Random(seed)
        for turn in moments(Match(game, players, seed=seed, **setup), rng):
            sampled = sample_match(turn, rng)
            assert sampled.turn(turn.seat) == turn
            check(sampled.recording())


def test_what_a_liberal_does_not_know_is_drawn_evenly():
    turn, rng = Match("secret-hitler", 5, deal=HITLER).turn(0), Random(0)
    games = [sample_match(turn, rng).game for _ in range(200)]
    hitlers = Counter(game.roles.index("hitler") for game in games)
    assert set(hitlers) == {1, 2, 3, 4} and min(hitlers.values()) > 30
    assert 50 < sum(game.deck[0] == "liberal" for game in games) < 92  # 6 in 17.
