"""Each role by itself."""

import pytest

from tests.mafia.table import Table
from turncoat import IllegalMove
from turncoat.games.mafia.facts import Blocked, Detected, RoleDealt, Shot, Tracked, Unmasked
from turncoat.games.mafia.moves import Act


def test_the_doctor_saves_one_player_who_may_be_the_doctor():
    for patient, victim, dead in [
        ("ada", "ada", ""),
        ("doctor", "doctor", ""),
        ("ben", "ada", "ada"),
    ]:
        table = Table("mafia doctor ada ben cy")
        table.night(f"mafia kill {victim}", f"doctor save {patient}")
        assert table.dead == dead


@pytest.mark.parametrize("first_phase", ["night", "day"])
def test_the_doctor_never_saves_the_same_player_twice_running(first_phase):
    table = Table("mafia doctor ada ben", first_phase=first_phase, quiet_days=9)
    table.night("doctor save ada")
    table.skip_to("night")
    assert table.targets("doctor", "save") == "mafia doctor ben"
    table.night("doctor save ben")
    table.skip_to("night")
    assert table.targets("doctor", "save") == "mafia doctor ada"


def test_the_bodyguard_guards_another_player_and_dies_in_their_place():
    table = Table("mafia bodyguard ada ben cy")
    assert "bodyguard" not in table.targets("bodyguard", "guard")
    table.night("mafia kill ada", "bodyguard guard ada")
    assert table.dead == "bodyguard"


def test_the_vigilante_shoots_once_a_game_by_day_and_in_the_open():
    table = Table("mafia vigilante ada ben cy")
    assert table.targets("vigilante", "shoot") == ""
    table.skip_to("discussion")
    table.act("vigilante", "shoot", "ada")
    assert table.told(None, Unmasked) == [Unmasked(1, "vigilante")]
    assert [(shot.shooter, shot.death.seat) for shot in table.told(None, Shot)] == [(1, 2)]
    assert (table.phase, table.targets("vigilante", "shoot")) == ("discussion", "")
    table.night()
    assert table.targets("vigilante", "shoot") == ""


def test_a_shot_restarts_the_anonymous_ballot_so_that_no_vote_shows():
    table = Table("mafia vigilante ada ben cy", first_phase="day")
    table.vote(ada="cy", ben="mafia")
    table.act("vigilante", "shoot", "cy")
    assert table.awaited == "mafia vigilante ada ben"


def test_shooting_the_one_who_is_awaited_ends_the_phase():
    table = Table("mafia vigilante ada ben cy")
    table.skip_to("open_ballot")
    table.vote(mafia="ada", vigilante="ada", ada="ben", ben="ada")
    table.act("vigilante", "shoot", "cy")
    assert (table.dead, table.phase) == ("cy ada", "night")


@pytest.mark.parametrize(
    ("death", "sequel"),
    [
        (lambda table: table.night("mafia kill hunter"), "anonymous_ballot"),
        (lambda table: table.eliminate("hunter"), "night"),
    ],
)
def test_the_hunter_takes_a_living_player_along(death, sequel):
    table = Table("mafia hunter ada ben cy")
    death(table)
    assert (table.awaited, table.targets("hunter", "shoot")) == ("hunter", "mafia ada ben cy")
    table.act("hunter", "shoot", "ada")
    assert (table.dead, table.phase) == ("hunter ada", sequel)


def test_the_hunter_shoots_before_anyone_has_won():
    table = Table("mafia mafia2 hunter ada ben")
    table.eliminate("ada")
    table.night("mafia kill hunter")
    table.act("hunter", "shoot", "mafia")
    assert (table.ending, table.phase) == (None, "anonymous_ballot")


def test_the_dead_cannot_advise_a_hunter_who_has_yet_to_shoot():
    table = Table("mafia hunter ada ben cy")
    table.eliminate("ada")
    table.night("mafia kill hunter")
    assert table.channels("ada") == {"dead": "ada"}
    assert table.channels("hunter") == {"table": "everyone"}


@pytest.mark.parametrize(("revealed", "dead"), [(True, "ada"), (False, "ben")])
def test_the_mayors_open_vote_counts_twice_once_revealed(revealed, dead):
    table = Table("mafia mayor ada ben cy", lots=[(1, "eliminate", "ben")])
    table.skip_to("open_ballot")
    table.vote(mayor="ada")
    if revealed:
        table.act("mayor", "reveal")
    table.ballot(cy="ben")
    assert table.dead == dead


def test_the_mayor_reveals_only_by_day_and_keeps_one_anonymous_vote():
    table = Table("mafia mayor ada ben cy", lots=[(1, "accuse", "ben")])
    with pytest.raises(IllegalMove):
        table.act("mayor", "reveal")
    table.night()
    table.act("mayor", "reveal")
    assert Act("reveal", None) not in table.moves("mayor")
    table.ballot("anonymous_ballot", mayor="ada", cy="ben")
    assert table.board.accused == table.seats("ben ada")


def test_masons_know_each_other_and_can_talk_at_night():
    table = Table("mafia mason mason2 ada")
    assert [mate.seat for mate in table.secrets("mason").teammates] == [2]
    assert table.channels("mason2") == {"masons": "mason mason2"}


def test_the_miller_believes_that_they_are_a_plain_citizen():
    table = Table("mafia miller ada ben")
    assert table.secrets("miller") == table.secrets("ada")
    assert table.told("miller", RoleDealt) == [RoleDealt(1, "citizen", ())]


@pytest.mark.parametrize(("target", "visited"), [("mafia", "ada"), ("ben", "")])
def test_the_tracker_learns_whom_one_player_visited(target, visited):
    table = Table("mafia tracker ada ben cy")
    table.night("mafia kill ada", "ben suspect cy", f"tracker track {target}")
    assert table.hearers(Tracked) == "tracker"
    assert table.told("tracker", Tracked) == [Tracked(1, table.seat(target), table.seats(visited))]


def test_the_mafias_kill_is_carried_out_by_one_of_those_who_voted_for_it():
    killers = set()
    for seed in range(30):
        table = Table("mafia mafia2 mafia3 ada ben cy dee eve", seed=seed)
        table.night("mafia kill ada", "mafia2 kill ben", "mafia3 kill ada")
        killers.add(table.called(visit.seat for visit in table.game.reveal().visits))
    assert killers == {"mafia", "mafia3"}


def test_the_godfather_breaks_the_mafias_ties():
    table = Table("mafia godfather ada ben cy dee", lots=[(1, "kill", "ada")])
    table.night("mafia kill ada", "godfather kill ben")
    assert table.dead == "ben"


def test_the_godfather_does_not_overrule_a_majority():
    table = Table("mafia mafia2 godfather ada ben cy dee eve")
    table.night("mafia kill ada", "mafia2 kill ada", "godfather kill ben")
    assert table.dead == "ada"


def test_a_block_lasts_one_night():
    table = Table("roleblocker detective ada ben")
    table.night("roleblocker block detective", "detective investigate roleblocker")
    table.night("detective investigate roleblocker")
    assert table.secrets("detective").results == (
        Blocked(1, "investigate", 0),
        Detected(2, 0, True),
    )


def test_a_frame_lasts_one_night():
    table = Table("framer detective ada ben")
    table.night("framer frame ada", "detective investigate ada")
    table.night("detective investigate ada")
    assert [result.mafia for result in table.secrets("detective").results] == [True, False]


def test_the_jester_wins_alone_and_ends_the_game_if_eliminated_by_the_days_vote():
    table = Table("mafia jester ada ben cy")
    table.eliminate("jester")
    assert table.ending == ("jester", "jester_eliminated", "jester")


def test_the_jester_does_not_share_the_towns_win():
    table = Table("mafia jester ada ben")
    table.eliminate("mafia")
    assert table.ending == ("town", "mafia_gone", "ada ben")


def test_the_serial_killer_kills_each_night_and_wins_when_at_most_one_other_is_alive():
    table = Table("mafia serial_killer ada ben cy")
    for victim in ("ada", "ben", "cy"):
        assert table.ending is None
        table.night(f"serial_killer murder {victim}")
    assert table.ending == ("serial_killer", "last_standing", "serial_killer")


def test_the_town_does_not_win_while_the_serial_killer_lives():
    table = Table("mafia serial_killer ada ben cy")
    table.eliminate("mafia")
    assert table.ending is None
    table.eliminate("serial_killer")
    assert table.ending[0] == "town"


def test_the_mafia_do_not_win_while_the_serial_killer_lives():
    table = Table("mafia mafia2 serial_killer ada ben")
    table.night("mafia kill ada", "serial_killer murder ben")
    assert table.ending is None
    table.night("mafia kill serial_killer")
    assert table.ending[0] == "mafia"
