from collections import Counter

import pytest

from tests.secret_hitler.table import ADA, Table, policies
from turncoat.games.rules import BadSetup
from turncoat.games.secret_hitler import RULES, Deal, Options
from turncoat.games.secret_hitler.facts import RoleDealt


def dealt(players=7, **deal):
    return RULES.start(players, Options(), Deal(**deal))[0]


@pytest.mark.parametrize(
    ("players", "liberals", "fascists"),
    [(5, 3, 1), (6, 4, 1), (7, 4, 2), (8, 5, 2), (9, 5, 3), (10, 6, 3)],
)
def test_the_table_size_sets_the_roles(players, liberals, fascists):
    assert Counter(dealt(players).roles) == {"liberal": liberals, "fascist": fascists, "hitler": 1}


def test_the_deck_holds_six_liberal_and_eleven_fascist_policies():
    assert Counter(dealt().deck) == {"liberal": 6, "fascist": 11}


@pytest.mark.parametrize("players", RULES.players)
def test_fascists_know_every_role_and_liberals_only_their_own(players):
    game = Table(players).game

    assert game.secrets(players - 2).known == game.roles
    assert game.secrets(ADA).known == ("liberal", *[None] * (players - 1))


@pytest.mark.parametrize("players", [5, 6])
def test_hitler_knows_the_fascist_at_a_small_table_and_is_told_why(players):
    game = Table(players, hitler=ADA).game

    assert game.secrets(ADA).known == game.roles
    assert game.secrets(ADA).insight == "hitler_small_table"


@pytest.mark.parametrize("players", [7, 8, 9, 10])
def test_hitler_knows_nobody_at_a_larger_table(players):
    secrets = Table(players, hitler=ADA).game.secrets(ADA)

    assert secrets.known == ("hitler", *[None] * (players - 1))
    assert secrets.insight == "hitler_alone"


def test_each_seat_is_dealt_its_own_role_and_a_spectator_none():
    table = Table(7)

    for seat, role in enumerate(table.game.roles):
        assert table.facts(RoleDealt, seat) == [
            RoleDealt(seat, role, table.game.secrets(seat).known)
        ]
    assert table.facts(RoleDealt) == []


def test_a_seed_repeats_its_deal():
    assert dealt(seed=b"one") == dealt(seed=b"one")
    assert dealt(seed=b"one").deck != dealt(seed=b"two").deck


def chi_squared(counts, chances):
    total = counts.total()
    return sum((counts[key] - total * p) ** 2 / (total * p) for key, p in chances.items())


def test_roles_first_president_and_deck_are_uniform():
    games = [dealt(5, seed=number.to_bytes(32)) for number in range(10_000)]

    seatings = Counter((game.roles, game.president) for game in games)
    assert len(seatings) == 20 * 5
    # Each bound is passed by a fair deal 9,999 times in 10,000.
    assert chi_squared(seatings, dict.fromkeys(seatings, 1 / 100)) < 160.1
    for place in range(17):
        seen = Counter(game.deck[place] for game in games)
        assert chi_squared(seen, {"liberal": 6 / 17, "fascist": 11 / 17}) < 15.1
    hands = Counter(game.deck[:3].count("liberal") for game in games)
    assert chi_squared(hands, {0: 165 / 680, 1: 330 / 680, 2: 165 / 680, 3: 20 / 680}) < 21.1


def test_a_deal_can_be_given_outright():
    roles = ("hitler", "liberal", "liberal", "fascist", "liberal")
    deck = policies("LLL LLL FFF FFF FFF FF")

    game = dealt(5, roles=roles, president=3, decks=(deck,))

    assert (game.roles, game.president, game.deck) == (roles, 3, deck)


def test_a_deal_can_give_the_deck_after_a_reshuffle():
    table = Table(deck="FFF")
    table.game.given_decks = (policies("LLLLLL"),)
    table.thin_deck(to=3)

    table.govern()

    assert table.game.deck == policies("LLLLLL FFFFF FFFFF")


@pytest.mark.parametrize(
    ("deal", "code"),
    [
        ({"roles": ("liberal",) * 5}, "bad_roles"),
        ({"roles": ("liberal", "fascist", "hitler")}, "bad_roles"),
        ({"president": 5}, "bad_president"),
        ({"president": -1}, "bad_president"),
        ({"decks": (policies("LLLLLLL"),)}, "bad_deck"),
        ({"decks": (("purple",),)}, "bad_deck"),
    ],
)
def test_an_impossible_deal_is_refused(deal, code):
    with pytest.raises(BadSetup) as refusal:
        dealt(5, **deal)

    assert refusal.value.problem.code == code
