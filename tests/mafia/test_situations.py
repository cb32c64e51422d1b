"""What has gone wrong for players of other implementations, each with the right outcome."""

from random import Random

import pytest

from tests.mafia.table import Table
from turncoat.bots.bot import RandomBot
from turncoat.games.mafia.facts import Detected, Ended, HeldFire, TieDrawn, VotesCleared
from turncoat.games.mafia.moves import Vote
from turncoat.text.mafia import MafiaWording


@pytest.mark.parametrize(
    ("ties", "deaths", "phase"),
    [("lot", 1, "night"), ("runoff", 0, "runoff"), ("nobody", 0, "night")],
)
def test_five_players_with_one_vote_each_meet_the_tie_rule(ties, deaths, phase):
    table = Table("mafia ada ben cy dee", ties=ties, lots=[(1, "eliminate", "cy")])
    table.ballot(mafia="ada", ada="ben", ben="cy", cy="dee", dee="mafia")
    assert (len(table.board.deaths), table.phase) == (deaths, phase)


@pytest.mark.parametrize("ending", [lambda t: t.act("doctor", "save", "ben"), Table.move_on])
def test_the_night_goes_on_until_the_last_role_has_chosen_or_the_deadline(ending):
    table = Table("mafia doctor ada ben")
    table.act("mafia", "kill", "ada")
    table.act("ada", "suspect", "ben")
    table.act("ben", "suspect", "ada")
    assert (table.phase, table.awaited, table.board.awaited) == ("night", "doctor", ())
    ending(table)
    assert table.dead == "ada"


def test_votes_for_a_player_who_is_shot_are_cleared_and_their_voters_choose_again():
    table = Table("mafia vigilante ada ben cy dee")
    table.skip_to("open_ballot")
    table.vote(ada="cy", ben="cy", cy="ada", dee="ben")
    table.act("vigilante", "shoot", "cy")
    assert table.told("ada", VotesCleared) == [VotesCleared("open_ballot", table.seats("ada ben"))]
    assert table.awaited == "mafia vigilante ada ben"
    table.vote(ada="mafia", ben="mafia", mafia="ada", vigilante="mafia")
    assert table.dead == "cy mafia"


@pytest.mark.parametrize("role", ["vigilante", "hunter", "mayor"])
def test_a_parity_win_waits_while_the_town_could_still_change_the_result(role):
    table = Table(f"mafia mafia2 {role} ada ben", mafia_win="parity")
    table.night("mafia kill ben")
    assert table.ending is None


def test_a_parity_win_comes_once_the_shot_is_spent():
    table = Table("mafia mafia2 vigilante ada ben", mafia_win="parity", first_phase="day")
    table.act("vigilante", "shoot", "ada")
    assert table.ending == ("mafia", "parity", "mafia mafia2")


def test_everyone_left_dying_at_once_is_a_draw_with_the_usual_ending():
    table = Table("mafia hunter ada ben")
    table.night("mafia kill ada")
    table.eliminate("ben")
    table.night("mafia kill hunter")
    table.act("hunter", "shoot", "mafia")
    assert table.ending == ("draw", "everyone_died", "")
    assert table.told(None, Ended)[0].roles == ("mafia", "hunter", "citizen", "citizen")


def test_an_investigator_who_is_killed_that_night_learns_nothing_to_pass_on():
    table = Table("mafia detective ada ben cy")
    table.act("detective", "investigate", "mafia")
    assert table.hearers(Detected) == ""
    table.night("mafia kill detective")
    assert table.hearers(Detected) == ""
    assert table.secrets("detective").results == ()


@pytest.mark.parametrize("seed", range(10))
def test_a_game_whose_last_mafioso_quits_during_a_vote_reaches_a_normal_ending(seed):
    table, bot = Table("mafia detective ada ben cy"), RandomBot(Random(seed))
    table.skip_to("open_ballot")
    while not table.ending:
        if staying := [name for name in table.awaited.split() if name != "mafia"]:
            table.play(staying[0], bot.move(table.match.turn(table.seat(staying[0]))))
        else:
            table.move_on()
    assert table.ending[1] in ("mafia_gone", "outnumbered")


def test_menus_of_targets_and_chat_partners_name_no_hidden_player():
    table = Table("mafia roleblocker detective doctor mason mason2 miller ada")
    assert table.targets("detective", "investigate").split() == table.names
    assert table.targets("doctor", "save").split() == table.names
    assert table.targets("ada", "suspect").split() == table.names[:-1]
    assert [table.channels(name) for name in ("detective", "doctor", "ada")] == [{}, {}, {}]
    table.skip_to("open_ballot")
    assert {table.moves(name) for name in table.names} == {tuple(map(Vote, range(8)))}


def test_everyone_makes_as_many_choices_at_night_so_that_taps_give_no_role_away():
    table = Table("mafia framer detective vigilante ada ben")
    assert {len(table.secrets(name).tonight) for name in table.names} == {2}
    assert table.awaited.split() == table.names


@pytest.mark.parametrize("more", ["doctor", "witch"], ids=["one step", "two steps"])
def test_a_team_alone_is_told_once_of_the_lot_that_settled_its_split_vote(more):
    table = Table(f"mafia mafia2 detective ada ben cy dee {more}", lots=[(1, "kill", "ben")])
    table.night("mafia kill ada", "mafia2 kill ben", "detective investigate cy")

    assert table.hearers(TieDrawn) == "mafia mafia2"
    [drawn] = table.told("mafia", TieDrawn)
    assert drawn == TieDrawn(1, "kill", table.seats("ada ben"), table.seat("ben"))
    assert MafiaWording(table.names).fact(drawn, ()).endswith("ada, ben. A lot picked ben.")
    table.night("mafia kill ada", "mafia2 kill ada")
    assert table.told("mafia", TieDrawn) == [drawn]


@pytest.mark.parametrize("moved_on", [False, True])
def test_a_last_shot_that_is_not_taken_is_told_with_its_cause(moved_on):
    table = Table("mafia hunter ada ben cy dee", hold_fire=True)
    table.night("mafia kill hunter")
    if moved_on:
        table.move_on()
    else:
        table.act("hunter", "shoot")

    [held] = table.told(None, HeldFire)
    assert held == HeldFire(table.seat("hunter"), moved_on)
    assert ("before they had chosen" in MafiaWording(table.names).fact(held, ())) == moved_on
