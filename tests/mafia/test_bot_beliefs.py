"""What Mafia's bots believe, and that it deserves their confidence."""

from statistics import fmean

import pytest

from scripts.hunt.mafia import QUARRY
from scripts.hunt.quarry import Setting
from scripts.hunt.tricks import Trials
from tests.mafia.house_rules import play_by_random_rules
from tests.mafia.opponents import KINDS, read_games
from tests.mafia.table import Table
from tests.mafia.test_bots import NINE, favourite, games, name_as_mafia, turn
from turncoat import beliefs, public_beliefs
from turncoat.games.mafia.moves import ClaimRole


def believed(table, name, side="mafia"):
    chances = beliefs(turn(table, name))
    return {other: chances[seat][side] for seat, other in enumerate(table.names)}


def test_every_seat_has_a_chance_of_each_side_in_the_lineup():
    chances = beliefs(turn(Table("mafia jester serial_killer ada ben"), "ada"))
    assert chances[3] == {"town": 1, "mafia": 0, "jester": 0, "serial_killer": 0}
    assert chances[4] == pytest.approx(dict.fromkeys(chances[3], 1 / 4))


def test_the_mafia_know_everyones_side():
    assert [*believed(Table(NINE), "mafia").values()] == [1, 1, *[0] * 7]


def test_the_mafia_must_guess_at_their_minion_who_knows_them():
    table = Table("mafia minion ada ben cy")
    assert [*believed(table, "mafia").values()] == pytest.approx([1, *[1 / 4] * 4])
    assert [*believed(table, "minion").values()] == [1, 1, 0, 0, 0]


@pytest.mark.parametrize(("victim", "least", "most"), [("ada", 1, 1.05), ("cursed", 1.5, 2)])
def test_a_night_without_a_death_hints_that_the_cursed_has_turned(victim, least, most):
    table = Table("mafia cursed ada ben cy dee eve")
    table.night(f"mafia kill {victim}")
    assert least <= sum(believed(table, "ben").values()) <= most


def test_a_side_can_be_shown_more_often_than_it_was_dealt():
    table = Table("mafia cursed ada ben cy dee eve fay gus", reveal="side")
    table.night("mafia kill cursed")
    table.eliminate("cursed")
    assert sum(believed(table, "ben").values()) == pytest.approx(2, abs=0.001)


def test_the_public_beliefs_of_a_recording_start_even_and_know_no_secret():
    match = games(200)[0]
    charted = [chances for _, _, chances in public_beliefs(match.recording())]
    assert [chances["mafia"] for chances in charted[0]] == pytest.approx([2 / 7] * 7)
    assert charted[1] == charted[0] != charted[-1]


def test_a_team_that_keeps_voting_together_is_found_out():
    table = Table(f"{NINE} gus", abstain="counted", quiet_days=10)
    town = table.names[2:]
    for day in range(4):
        voters, idle = town[day % 2 :: 2], town[1 - day % 2 :: 2]
        votes = dict(zip(voters, idle[day // 2 :] + idle[: day // 2], strict=True))
        table.ballot(**votes, **dict.fromkeys(idle), mafia=town[day], mafia2=town[day])
    chances = believed(table, "gus")
    assert min(chances["mafia"], chances["mafia2"]) > max(chances[name] for name in town)


def test_once_a_citizen_is_caught_fibbing_a_claimed_result_counts_for_less():
    def after(claim):
        table = Table(f"{NINE} doctor", reveal="role")
        table.night()
        table.play("ben", ClaimRole(claim))
        table.night("mafia kill ben")
        name_as_mafia(table, "cy", "dee")
        return believed(table, "ada")["dee"]

    assert after("doctor") < after("citizen") - 0.1


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_beliefs_above_ninety_percent_are_right_against_any_habits(kind):
    readings = read_games(kind, range(40))
    assert fmean(readings.sure["mafia"] + readings.sure["town"]) >= 0.88
    assert fmean(readings.losses) < fmean(readings.blind_losses)


def test_the_first_votes_draw_nobody_after_them():
    table = Table(NINE)
    table.night("mafia kill fay")
    table.skip_to("open_ballot")
    usual = favourite(table, "ada")[0]
    other = next(name for name in ("ben", "cy") if name != usual)
    table.vote(mafia=other, mafia2=other)
    assert favourite(table, "ada")[0] == usual


def test_mafia_who_vote_first_as_a_bloc_gain_nothing():
    [trick] = [trick for trick in QUARRY.tricks if trick.name == "vote as_a_bloc (first)"]
    assert Trials(Setting("mafia", 7, "balanced", {})).gain(trick, range(80)).gain <= 0.05


@pytest.mark.parametrize("seed", range(50))
def test_no_house_rules_make_a_bot_raise(seed):
    play_by_random_rules(seed)
