"""Ratings of agents whose strength is known, and conduct in a game whose truth is."""

from math import exp
from random import Random
from statistics import mean

from tests.api.playing import HITLER
from turncoat import Match
from turncoat.games.secret_hitler.moves import ClaimHand, Discard, Nominate, Vote
from turncoat.offline.tournament.conduct import conduct
from turncoat.offline.tournament.plan import Plan
from turncoat.offline.tournament.ratings import ELO, Ratings
from turncoat.offline.tournament.seats import SeatRow


def simulated(strength, games, seed):
    """Games between four and three seats, in which each deal has luck of its own."""
    plan = Plan(game="", players=7, seed=seed, agents=dict.fromkeys(strength, ""))
    rng, played = Random(seed), []
    for number in range(games):
        agents, deal = plan.seating(number), plan.deal_of(number)
        skill = [strength[agent] / ELO for agent in agents]
        odds = 0.5 + Random(f"{seed}/{deal}").gauss(0, 0.3) + mean(skill[:4]) - mean(skill[4:])
        winner = "many" if rng.random() < 1 / (1 + exp(-odds)) else "few"
        sides = ["many"] * 4 + ["few"] * 3
        played.append([
            SeatRow(game=number, deal=deal, seat=n, agent=a, role=s, side=s, won=s == winner)
            for n, (a, s) in enumerate(zip(agents, sides, strict=True))
        ])  # fmt: skip
    return played


def test_the_true_strengths_are_found():
    strength = {"weak": -300, "fair": 0, "strong": 300}
    ratings = Ratings(simulated(strength, 1500, seed=1), lambda seat: seat.agent)
    for agent, truth in strength.items():
        low, high = ratings.lead(agent, list(strength)).interval
        assert truth - 150 < low < truth < high < truth + 150


def test_the_interval_between_equals_mostly_covers_zero(monkeypatch):
    monkeypatch.setattr("turncoat.offline.tournament.ratings.RESAMPLES", 20)
    runs = (simulated({"a": 0, "b": 0}, 60, seed) for seed in range(100))
    leads = (Ratings(games, lambda seat: seat.agent).lead("a", ["b"]) for games in runs)
    assert 89 <= sum(lead.interval[0] <= 0 <= lead.interval[1] for lead in leads) <= 99


def test_a_few_games_claim_no_difference():
    ratings = Ratings(simulated({"a": 2000, "b": 0}, 6, seed=1), lambda seat: seat.agent)
    low, high = ratings.lead("a", ["b"]).interval
    assert low < 0 < high


def test_a_lie_is_tested_at_the_next_ballot_on_its_maker():
    roles = ["fascist", "liberal", "liberal", "liberal", "hitler"]
    deck = ["fascist", "fascist", "liberal"]
    match = Match("secret-hitler", 5, deal=HITLER | {"roles": roles, "decks": [deck]})

    def vote(*ballots):
        for seat, ja in enumerate(ballots):
            match.apply(seat, Vote(bool(ja)))

    match.apply(0, Nominate(3))
    vote(1, 1, 0, 1, 1)
    match.apply(0, Discard(2))
    match.apply(3, Discard(0))
    match.apply(0, ClaimHand(1, ("fascist",) * 3))
    match.apply(3, ClaimHand(1, ("fascist",) * 2))
    match.apply(1, Nominate(0))
    vote(1, 1, 0, 0, 1)

    liar, fooled, wary, honest, hitler = (+counts for counts in conduct(match))
    assert liar == {"claims": 1, "lies": 1, "lie_tests": 3, "lie_believed": 1}
    assert (fooled, wary, hitler) == ({"votes": 2}, {"votes": 2, "right_votes": 2}, {})
    assert honest == {"claims": 1, "votes": 2, "right_votes": 1}
