"""`turncoat.beliefs`: what it is sure of, what it learns, and how well it reads opponents."""

from math import log
from random import Random
from statistics import fmean

import pytest

from scripts.calibrate_hitler import readings
from tests.secret_hitler.people import TABLES, Mole, Regular, Zealot
from tests.secret_hitler.table import ADA, BEN, CY, DEE, EVE, FAY, GUS, Table
from tests.secret_hitler.test_bots import turn
from turncoat import Match, beliefs, play, public_beliefs
from turncoat.bots.secret_hitler import BayesBot
from turncoat.bots.secret_hitler.deals import LIBERAL, ROLES
from turncoat.bots.secret_hitler.habits import Stakes, passes
from turncoat.bots.secret_hitler.mind import Mind
from turncoat.bots.secret_hitler.styles import STYLES
from turncoat.games.secret_hitler import moves


def test_at_the_deal_each_seat_believes_what_it_was_shown():
    table = Table()

    assert beliefs(turn(table, ADA))[ADA] == pytest.approx(
        {"liberal": 1, "fascist": 0, "hitler": 0}
    )
    assert beliefs(turn(table, ADA))[BEN] == pytest.approx(
        {"liberal": 3 / 6, "fascist": 2 / 6, "hitler": 1 / 6}
    )
    assert beliefs(turn(table, EVE))[GUS]["hitler"] == pytest.approx(1)
    assert beliefs(turn(table, GUS))[EVE]["fascist"] == pytest.approx(2 / 6)


def test_a_chancellor_is_cleared_as_soon_as_the_election_does_not_end_the_game():
    table = Table(fascist_start=3)
    table.elect(BEN)

    assert beliefs(turn(table, CY))[BEN]["hitler"] == 0


def test_after_the_game_the_roles_are_known():
    table = Table(deck="FFF", power_1="execution")
    table.govern(BEN)
    table.play(moves.Execute(GUS))

    assert beliefs(turn(table, CY))[GUS]["hitler"] == 1


def test_an_early_ballot_says_almost_nothing():
    table = Table()
    table.nominate(BEN)
    for seat in table.board.living:
        table.play(moves.Vote(seat != FAY), seat)

    assert beliefs(turn(table, DEE))[FAY]["liberal"] == pytest.approx(0.5, abs=0.03)


def test_the_fascists_style_is_learned_during_the_game():
    def burying(kind):
        """How often a liberal comes to expect a fascist president to bury a liberal policy."""
        expected = []
        for seed in range(20):
            match = Match("secret-hitler", 7, seed=seed)
            play(match, [kind(Random(f"{seed}/{seat}")) for seat in match.seats])
            liberal = match.game.roles.index("liberal")
            styles = Mind(match.turn(liberal)).own.belief.weights.sum((1, 2))
            expected.append(styles @ [style.fascist[0] for style in STYLES])
        return fmean(expected)

    assert burying(Zealot) > burying(Mole) + 0.1


def test_a_spectators_beliefs_start_even_and_come_at_every_phase():
    match = Match("secret-hitler", 7, seed=1)
    play(match, [Regular(Random(seat)) for seat in match.seats])

    _, boards, believed = zip(*public_beliefs(match.recording()), strict=True)

    assert [board.step for board in boards] == list(range(boards[0].step, match.game.step))
    assert [seat["liberal"] for seat in believed[0]] == pytest.approx([4 / 7] * 7)
    assert sum(seat["hitler"] for seat in believed[-1]) == pytest.approx(1)


@pytest.mark.parametrize("kind", TABLES)
def test_beliefs_beat_the_prior_and_deserve_their_confidence(kind):
    read = [each for seed in range(60) for each in readings(kind, kind, 7, seed)]

    assert fmean(each.party_loss for each in read) < log(2)
    assert fmean(each.hitler_loss for each in read) < log(6)
    assert fmean(right for each in read for right in each.sure) > 0.88


def test_beliefs_deserve_their_confidence_at_six_where_the_fascist_bots_hide_the_most():
    read = [each for seed in range(500) for each in readings(BayesBot, BayesBot, 6, seed)]

    assert fmean(right for each in read for right in each.sure) > 0.88


def test_scepticism_spares_what_a_seat_saw_with_its_own_eyes():
    table = Table(deck="FFL", players=6)
    table.elect(EVE)
    table.play(moves.Discard(table.game.hand.index("fascist")))
    table.play(moves.Discard(table.game.hand.index("liberal")))

    assert beliefs(turn(table, ADA))[EVE]["liberal"] < 0.1
    assert beliefs(turn(table, BEN))[EVE]["liberal"] > 0.45


@pytest.mark.parametrize("style", STYLES)
def test_in_no_style_does_discarding_a_liberal_policy_speak_for_a_president(style):
    stakes = Stakes.at(0, 0, hitler_informed=False)
    liberal, *fascists = (passes(2, role, LIBERAL, style, stakes)[1] for role in ROLES)

    assert liberal <= min(fascists)


def test_a_fascist_who_blames_a_chancellor_is_as_sure_of_it_as_a_liberal_would_be():
    table = Table(deck="FFF", players=6, hitler=ADA)
    table.govern(BEN)
    table.play(table.game.claims(ADA)[1], ADA)
    table.play(table.game.claims(BEN)[0], BEN)

    assert Mind(turn(table, ADA)).cover.fascist[BEN] > 0.9


def test_a_liberal_who_is_called_a_fascist_is_sure_of_its_accuser():
    table = Table(deck="FFF", players=6, hitler=ADA, power_1="investigation")
    table.govern(BEN)
    table.play(moves.Investigate(CY))
    table.play(next(c for c in table.game.claims(ADA) if getattr(c, "party", "") == "fascist"), ADA)

    assert beliefs(turn(table, CY))[ADA]["liberal"] < 0.1
