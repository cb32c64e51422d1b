"""What Mafia's bots believe, and that it deserves their confidence."""

from statistics import fmean

import pytest

from scripts.hunt.mafia import QUARRY
from scripts.hunt.quarry import Setting
from scripts.hunt.tricks import Trials
from tests.mafia.bots import NINE, favourite, games, name_as_mafia, turn
from tests.mafia.house_rules import play_by_random_rules
from tests.mafia.opponents import KINDS, read_games
from tests.mafia.table import Table
from turncoat import Match, beliefs, public_beliefs
from turncoat.bots.mafia.teams import fair_teams
from turncoat.bots.mafia.voting import STYLES, ballot_odds
from turncoat.games.mafia.facts import Cast
from turncoat.games.mafia.moves import ClaimResult, ClaimRole
from turncoat.games.speech import Phrase, Speech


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


def in_love(one, other):
    table = Table("mafia mafia2 cupid ada ben cy dee eve fay", reveal="role")
    table.night(f"cupid bind {one}", f"cupid bind_to {other}")
    return table


def test_lovers_of_different_sides_are_a_side_of_their_own():
    table = in_love("mafia", "ada")
    assert believed(table, "mafia", "lovers") == {n: n in ("mafia", "ada") for n in table.names}
    assert believed(table, "ada", "lovers")["ada"] == pytest.approx(2 / 8)
    assert believed(table, "ada", "town")["mafia"] == pytest.approx(6 / 8)


def test_only_cupid_and_the_lovers_know_the_pair():
    table = in_love("ada", "ben")
    suspected = {name for name, chance in believed(table, "cupid", "lovers").items() if chance}
    assert suspected == {"ada", "ben"}
    assert len({round(chance, 4) for chance in believed(table, "cy", "lovers").values()}) == 2
    assert believed(table, "cy", "lovers")["cy"] == 0


@pytest.mark.parametrize(("other", "crossed"), [("mafia", {"ada", "mafia"}), ("ben", set())])
def test_a_death_of_grief_shows_the_pair(other, crossed):
    table = in_love("ada", other)
    table.eliminate("ada")
    assert believed(table, "cy", "lovers") == {name: name in crossed for name in table.names}


def test_nobody_is_a_lover_before_the_first_dawn():
    table = Table("mafia cupid ada ben cy")
    assert beliefs(turn(table, "ada"))[2] == {"town": 1, "mafia": 0, "lovers": 0}


@pytest.mark.parametrize("preset", ["classic", "balanced", "village"])
def test_at_the_largest_table_seats_that_are_alike_are_equally_suspect(preset):
    match = Match("mafia", 20, seed=0, preset=preset)
    [(_, _, public)] = public_beliefs(match.recording())
    seat = next(seat for seat in match.seats if match.side(seat) == "town")
    own = beliefs(match.turn(seat))
    for alike in (public, own[:seat] + own[seat + 1 :]):
        chances = [belief["mafia"] for belief in alike]
        assert max(chances) - min(chances) < 0.0005


def test_every_sample_of_teams_gives_each_team_a_share():
    for seats in range(1, 21):
        for size in range(seats + 1):
            _, shares = fair_teams(seats, size)
            assert shares.min() > 0
            assert shares.sum() == pytest.approx(1, abs=1e-4)


def test_two_who_tell_one_story_do_not_settle_it_against_a_lone_detective():
    table = Table("mafia mafia2 detective detective2 ada ben cy")
    table.night("mafia kill detective2", "mafia2 kill detective2")
    for name in ("mafia", "mafia2"):
        table.play(name, ClaimRole("detective"))
        table.play(name, ClaimResult(table.seat("ben"), mafia=False))
    table.play("detective", ClaimResult(table.seat("cy"), mafia=False))
    assert 0.4 < believed(table, "ada")["mafia"] < 0.6


def test_a_player_who_claims_only_once_named_is_doubted_more_than_one_who_claimed_before():
    def after(*claims):
        table = Table(NINE)
        table.night()
        for name, claim in claims:
            table.play(name, claim)
        # Putting the result into words afterwards changes nothing.
        table.match.say(2, Speech("?", phrase=Phrase("mafia.found_mafia", (0,))))
        return believed(table, "ada")["mafia"]

    naming, answer = ("detective", ClaimResult(0, mafia=True)), ("mafia", ClaimRole("detective"))
    assert after(naming, answer) > 0.75 > 0.6 > after(answer, naming)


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


@pytest.mark.parametrize("mafia", [3, 4, 6])
def test_a_team_that_votes_alike_is_one_coincidence_for_each_member_after_the_first(mafia):
    votes = tuple(Cast(seat, 18 if seat < 6 else 19, 1) for seat in range(18))
    [bloc] = [place for place, style in enumerate(STYLES) if style.bloc > 1]
    pair, team = (ballot_odds(20, size, votes)[bloc, :size, :size].sum() for size in (2, mafia))
    assert team / pair == pytest.approx(mafia - 1, rel=0.15)


def test_mafia_who_vote_first_as_a_bloc_gain_nothing():
    [trick] = [trick for trick in QUARRY.tricks if trick.name == "vote as_a_bloc (first)"]
    assert Trials(Setting("mafia", 7, "balanced", {})).gain(trick, range(80)).gain <= 0.05


@pytest.mark.parametrize("seed", range(50))
def test_no_house_rules_make_a_bot_raise(seed):
    play_by_random_rules(seed)
