"""The set-up of the line protocol's tables."""

import pytest

from tests.mafia.table import Table
from turncoat import IllegalMove
from turncoat.games.mafia import LINE_SETUP
from turncoat.games.mafia.facts import Accused, BallotOpened, Dawn, Detected, Eliminated, Voted
from turncoat.games.mafia.moves import Done, Ready


def line_table(players="mafia mafia2 detective detective2 ada ben", **more):
    return Table(players, **LINE_SETUP.changes, **more)


def test_the_phases_follow_each_other_with_the_protocols_deadlines():
    table, phases = line_table(begin=False), []
    for _ in range(7):
        phases.append((table.phase, table.game.time_limit(), table.game.covert()))
        table.move_on()
    assert phases == [
        ("intro", 10, False),
        ("mafia_ballot", 30, True),
        ("detective_ballot", 30, True),
        ("anonymous_ballot", 30, False),
        ("discussion", 600, False),
        ("open_ballot", 30, False),
        ("mafia_ballot", 30, True),
    ]


def test_the_board_does_not_say_who_is_still_loading():
    table = line_table(begin=False)
    table.play("ada", Ready())
    assert table.board.awaited == ()


def test_a_voter_is_awaited_until_done_and_cannot_vote_after():
    table = line_table()
    table.vote(mafia="ada", mafia2="ada")
    assert table.awaited == "mafia mafia2"
    table.play("mafia", Done())
    assert table.awaited == "mafia2"
    with pytest.raises(IllegalMove):
        table.vote(mafia="ben")


def test_only_the_room_ends_a_phase():
    table = line_table()
    table.play("mafia", Done())
    table.play("mafia2", Done())
    assert (table.phase, table.awaited) == ("mafia_ballot", "")


@pytest.mark.parametrize("team", ["mafia", "detective"])
def test_a_night_ballot_opens_and_is_heard_only_among_its_voters(team):
    table = line_table()
    table.skip_to(f"{team}_ballot")
    table.vote(**{team: "ada"})
    assert table.hearers(Voted) == f"{team} {team}2"
    assert not table.moves("ada")
    assert not table.told("ada", BallotOpened)


def test_tonights_victim_votes_and_hears_the_result_before_dawn():
    table = line_table()
    table.ballot("mafia_ballot", mafia="detective")
    table.ballot("detective_ballot", detective="mafia")
    result, dawn = table.told("detective", Detected | Dawn)
    assert (result, dawn.deaths[0].seat) == (Detected(1, 0, True), table.seat("detective"))


def test_the_detectives_ballot_is_held_even_when_none_is_alive():
    table = line_table("mafia detective ada ben cy")
    table.eliminate("detective")
    table.move_on()
    assert (table.phase, table.awaited, table.game.time_limit()) == ("detective_ballot", "", 30)


def test_the_dead_are_told_only_of_deaths_and_are_never_awaited():
    table = line_table()
    table.ballot("mafia_ballot", mafia="ada")
    table.skip_to("open_ballot")
    assert "ada" not in table.awaited
    table.ballot(ben="mafia")
    assert not table.told("ada", Accused | BallotOpened | Voted)
    assert len(table.told("ada", Dawn | Eliminated)) == 2


def test_a_table_at_which_nobody_votes_is_drawn_after_ten_days():
    table = line_table()
    table.skip_to("over")
    assert (table.ending[0], table.board.day) == ("draw", 10)
