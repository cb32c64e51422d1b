"""Short seeded series, with bounds wide enough for their length. docs/bots.md has the long ones."""

from functools import partial
from random import Random

import pytest

from tests.secret_hitler.opponents import (
    FOOLERS,
    READERS,
    BallotReader,
    BlameReader,
    ExcuseReader,
    PolicyReader,
)
from turncoat import Match, play
from turncoat.bots.secret_hitler import BayesBot, SelfishBot


def liberal_share(liberal, fascist, players=7, games=60, **options):
    kinds, won = {"liberal": liberal, "fascist": fascist}, 0
    for seed in range(games):
        match = Match("secret-hitler", players, seed=seed, **options)
        bots = [kinds[match.side(seat)](Random(f"{seed}/{seat}")) for seat in match.seats]
        won += play(match, bots, talk_rounds=0).winner == "liberal"
    return won / games


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"preset": "rebalanced"},
        {"claims": False},
        {"hitler_knows": "always"},
        {"veto_threshold": 1, "tracker_reset": "elected"},
        {"hitler_threshold": 2, "fascist_start": 1},
        {"liberal_policies": 8, "fascist_policies": 9},
        {"power_1": "peek", "power_2": "execution", "power_3": "none"},
    ],
    ids=lambda options: "+".join(options) or "classic",
)
def test_bayes_outplays_selfish_on_each_side_under_any_house_rule(options):
    even = liberal_share(SelfishBot, SelfishBot, games=500, **options)

    assert liberal_share(BayesBot, SelfishBot, **options) > even + (1 - even) / 3
    assert liberal_share(SelfishBot, BayesBot, games=120, **options) < even * 2 / 3


@pytest.mark.parametrize("players", [5, 6])
def test_both_sides_win_when_bayes_plays_itself(players):
    assert 0.3 < liberal_share(BayesBot, BayesBot, players, games=100) < 0.7


@pytest.mark.parametrize("habit", FOOLERS)
def test_no_one_habit_fools_bayes_liberals(habit):
    assert liberal_share(BayesBot, habit) > 0.3


@pytest.mark.parametrize("habit", READERS)
def test_no_one_tell_gives_bayes_fascists_away(habit):
    assert liberal_share(habit, BayesBot) < 0.5


@pytest.mark.parametrize("claims", [False, True])
def test_an_early_nein_does_not_give_a_fascist_away_at_five(claims):
    assert liberal_share(partial(BallotReader, claims=claims), BayesBot, 5, games=200) < 0.62


@pytest.mark.parametrize("players", [8, 10])
def test_reading_policies_alone_gives_no_large_lead_at_a_large_even_table(players):
    assert liberal_share(PolicyReader, BayesBot, players, games=100) < 0.55


@pytest.mark.parametrize("claims", [False, True])
@pytest.mark.parametrize("habit", [ExcuseReader, BlameReader])
def test_neither_story_of_a_fascist_policy_gives_a_president_away_at_six(habit, claims):
    assert liberal_share(partial(habit, claims=claims), BayesBot, 6, games=300) < 0.68
