"""Deals are uniform, follow from their seed, and can be given outright."""

from collections import Counter

import pytest

from turncoat import BadSetup, Match


def test_every_deal_is_equally_likely():
    roles = {"mafia": 1, "detective": 1, "doctor": 1}
    deals = Counter(tuple(Match("mafia", 5, seed=n, roles=roles).game.roles) for n in range(6000))
    assert len(deals) == 60
    # The 99.9th percentile of chi-squared with 59 degrees of freedom.
    assert sum((count - 100) ** 2 / 100 for count in deals.values()) < 98.3


def test_every_seat_of_the_largest_table_is_mafia_equally_often():
    deals = [Match("mafia", 20, seed=n).game.roles for n in range(3000)]
    for seat in range(20):
        assert sum(roles[seat] == "mafia" for roles in deals) == pytest.approx(900, abs=100)


def test_a_deal_follows_from_its_seed_and_without_one_is_fresh():
    assert Match("mafia", 20, seed=1).game.roles == Match("mafia", 20, seed=1).game.roles
    assert len({tuple(Match("mafia", 20).game.roles) for _ in range(3)}) > 1


@pytest.mark.parametrize(
    "deal",
    [
        {"roles": ["mafia", "mafia", "detective", "citizen"]},
        {"roles": ["mafia", "detective", "citizen"]},
        {"lots": [{"day": 1, "draw": "duel", "seats": [0]}]},
        {"lots": [{"day": 0, "draw": "kill", "seats": [0]}]},
        {"lots": [{"day": 1, "draw": "kill", "seats": [4]}]},
    ],
)
def test_a_deal_that_does_not_fit_the_set_up_is_refused(deal):
    with pytest.raises(BadSetup) as refusal:
        Match("mafia", 4, deal=deal)
    assert refusal.value.problem.code == "bad_deal"
