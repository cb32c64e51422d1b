"""Each pair of roles that interact, and the order of a night's choices, which never matters."""

from random import Random

import pytest

from tests.mafia.harness import draw_setup
from tests.mafia.table import Table
from turncoat import Match
from turncoat.games.mafia.facts import Acted, Blocked, Detected, Tracked
from turncoat.games.mafia.roles import ROLES
from turncoat.games.mafia.state import NIGHT_STEPS

KILLERS = ["mafia kill", "serial_killer murder"]
VISITORS = [  # A cure needs a victim, and a binding two targets: test_werewolf.py has those.
    (role.name, action.name)
    for role in ROLES.values()
    for action in role.night
    if action.name not in ("cure", "bind", "bind_to")
]


def table_with(*roles, **options):
    """These players, a mafioso and enough citizens that one night decides nothing."""
    names = [*roles, *(["mason2"] * ("mason" in roles)), "mafia", "ada", "ben", "cy", "dee", "eve"]
    return Table(" ".join(dict.fromkeys(names)), **options)


def night_of(*choices):
    table = table_with(*(choice.split()[0] for choice in choices))
    table.night(*choices)
    return table


@pytest.mark.parametrize(
    ("choices", "dead"),
    [
        ("mafia kill ada, serial_killer murder ben", "ada ben"),
        ("mafia kill ada, serial_killer murder ada", "ada"),
        (
            "mafia kill serial_killer, serial_killer murder mafia, framer frame ada",
            "mafia serial_killer",
        ),
        ("doctor save ada, serial_killer murder ada", ""),
        ("doctor save ada, mafia kill ada, serial_killer murder ada", ""),
        ("doctor save ada, mafia kill doctor, serial_killer murder ada", "doctor"),
        ("doctor save doctor2, doctor2 save doctor, mafia kill doctor", ""),
        ("doctor save ada, bodyguard guard ada, mafia kill ada", ""),
        ("doctor save bodyguard, bodyguard guard ada, mafia kill ada", ""),
        ("bodyguard guard ada, serial_killer murder ada", "bodyguard"),
        ("bodyguard guard ada, mafia kill ada, serial_killer murder ada", "bodyguard"),
        ("bodyguard guard ada, mafia kill bodyguard, serial_killer murder ada", "bodyguard"),
        ("bodyguard guard hunter, mafia kill hunter, hunter suspect ada", "bodyguard"),
        ("doctor save hunter, mafia kill hunter, hunter suspect ada", ""),
        ("roleblocker block doctor, doctor save ada, mafia kill ada", "ada"),
        ("roleblocker block bodyguard, bodyguard guard ada, mafia kill ada", "ada"),
        ("roleblocker block mafia, mafia kill ada", ""),
        ("roleblocker block serial_killer, serial_killer murder roleblocker", ""),
        ("roleblocker block doctor, roleblocker kill doctor, doctor save doctor", "doctor"),
    ],
)
def test_a_night_resolves_as_block_then_protect_then_kill(choices, dead):
    table = night_of(*choices.split(", "))
    assert (table.dead, table.phase) == (dead, "anonymous_ballot")


@pytest.mark.parametrize("role", sorted(set(ROLES) - {"citizen"}))
def test_detectives_see_mafia_in_the_miller_and_in_all_the_mafia_but_the_godfather(role):
    table = table_with("detective", role)
    table.night(f"detective investigate {role}")
    guilty = role in ("miller", "mafia", "roleblocker", "framer")
    assert table.told("detective", Detected) == [Detected(1, table.seat(role), guilty)]


@pytest.mark.parametrize("role", ["ada", "godfather", "miller", "jester", "serial_killer"])
def test_whoever_is_framed_shows_as_mafia(role):
    table = table_with("detective", "framer", role)
    table.night(f"framer frame {role}", f"detective investigate {role}")
    assert table.told("detective", Detected)[0].mafia


def test_a_blocked_framer_frames_nobody():
    table = night_of("roleblocker block framer", "framer frame ada", "detective investigate ada")
    assert not table.told("detective", Detected)[0].mafia


@pytest.mark.parametrize(("role", "action"), [("detective", "investigate"), ("tracker", "track")])
def test_a_blocked_investigator_is_told_so_instead_of_a_result(role, action):
    table = night_of(f"roleblocker block {role}", f"{role} {action} ada")
    assert table.secrets(role).results == (Blocked(1, action, table.seat("ada")),)


@pytest.mark.parametrize(("goes", "result"), [("detective", Blocked), ("detective2", Detected)])
def test_a_block_stops_the_detectives_only_if_it_meets_the_one_who_goes(goes, result):
    table = table_with("roleblocker", "detective", "detective2", lots=[(1, "investigate_by", goes)])
    both = [f"{name} investigate ada" for name in ("detective", "detective2")]
    table.night("roleblocker block detective", *both)
    assert table.hearers(result) == "detective detective2"


def test_a_blocked_doctor_is_not_told_even_by_the_next_nights_menu():
    table = night_of("roleblocker block doctor", "doctor save ada")
    table.skip_to("night")
    assert table.secrets("doctor").results == ()
    assert "ada" not in table.targets("doctor", "save")


@pytest.mark.parametrize(("role", "action"), VISITORS)
def test_the_tracker_sees_every_kind_of_visit(role, action):
    table = night_of(f"{role} {action} ada", f"tracker2 track {role}")
    assert table.told("tracker2", Tracked)[0].visited == table.seats("ada")


def test_the_tracker_sees_both_visits_of_a_mafioso_who_has_two():
    table = night_of("framer kill ben", "framer frame ada", "tracker track framer")
    assert table.told("tracker", Tracked)[0].visited == table.seats("ada ben")


def test_the_tracker_sees_a_kill_that_the_doctor_foiled():
    table = night_of("mafia kill ada", "doctor save ada", "tracker track mafia")
    assert table.told("tracker", Tracked)[0].visited == table.seats("ada")


def test_the_tracker_sees_a_blocked_player_stay_at_home():
    table = night_of("roleblocker block doctor", "doctor save ada", "tracker track doctor")
    assert table.told("tracker", Tracked)[0].visited == ()


def test_the_tracker_sees_only_the_mafioso_who_carries_out_the_kill():
    table = table_with("tracker", "godfather", lots=[(1, "kill_by", "mafia")])
    table.night("mafia kill ada", "godfather kill ada", "tracker track godfather")
    assert table.told("tracker", Tracked)[0].visited == ()


@pytest.mark.parametrize("killer", KILLERS)
def test_a_tracker_who_is_killed_learns_nothing(killer):
    assert night_of(f"{killer} tracker", "tracker track mafia").hearers(Tracked) == ""


@pytest.mark.parametrize("killer", KILLERS)
def test_a_hunter_who_is_killed_shoots_even_if_blocked(killer):
    table = table_with("hunter", "roleblocker", "serial_killer")
    table.night(f"{killer} hunter", "roleblocker block hunter")
    table.act("hunter", "shoot", "ada")
    assert table.dead == "hunter ada"


@pytest.mark.parametrize("protection", ["doctor save", "bodyguard guard"])
def test_the_nights_protection_stops_no_shot_and_no_vote(protection):
    table = table_with("doctor", "bodyguard", "hunter", "vigilante")
    table.night(f"{protection} ada", "mafia kill hunter")
    table.act("hunter", "shoot", "ada")
    table.night(f"{protection} ben")
    table.act("vigilante", "shoot", "ben")
    table.night(f"{protection} cy")
    table.eliminate("cy")
    assert table.dead == "hunter ada ben cy"


def test_a_hunter_whom_the_vigilante_shoots_fires_back_and_the_ballot_resumes():
    table = table_with("hunter", "vigilante")
    table.skip_to("open_ballot")
    table.vote(ada="vigilante", ben="mafia")
    table.act("vigilante", "shoot", "hunter")
    table.act("hunter", "shoot", "vigilante")
    assert (table.phase, table.awaited) == ("open_ballot", "mafia ada cy dee eve")


def test_a_hunter_who_shoots_a_hunter_starts_a_chain():
    table = table_with("hunter", "hunter2")
    table.eliminate("hunter")
    table.act("hunter", "shoot", "hunter2")
    table.act("hunter2", "shoot", "mafia")
    assert table.ending[0] == "town"


def test_two_hunters_who_die_together_shoot_in_turn():
    table = table_with("hunter", "hunter2", "serial_killer")
    table.night("mafia kill hunter2", "serial_killer murder hunter")
    table.act("hunter", "shoot", "ada")
    table.act("hunter2", "shoot", "ben")
    assert (table.dead, table.phase) == ("hunter hunter2 ada ben", "anonymous_ballot")


@pytest.mark.parametrize("killer", KILLERS)
def test_a_jester_who_is_killed_at_night_has_not_won(killer):
    table = night_of(f"{killer} jester", "jester suspect ada")
    assert (table.dead, table.ending) == ("jester", None)


@pytest.mark.parametrize("shooter", ["hunter", "vigilante"])
def test_a_jester_who_is_shot_has_not_won_even_after_a_vote(shooter):
    table = table_with("jester", shooter, first_phase="day")
    if shooter == "hunter":
        table.eliminate("hunter")
    table.act(shooter, "shoot", "jester")
    assert "jester" in table.dead
    assert table.ending is None


@pytest.mark.parametrize("seating", ["jester serial_killer", "serial_killer jester"])
def test_the_jesters_win_comes_before_the_serial_killers_wherever_they_sit(seating):
    table = Table(f"{seating} mafia ada")
    table.night("mafia kill ada")
    table.eliminate("jester")
    assert table.ending[0] == "jester"


def test_the_jesters_win_comes_before_the_mafias():
    table = Table("mafia mafia2 jester ada ben")
    table.night("mafia kill ada")
    table.eliminate("jester")
    assert table.ending[0] == "jester"


def test_a_hunter_can_deny_the_serial_killer_the_win():
    table = Table("mafia serial_killer hunter ada")
    table.night("mafia kill ada", "serial_killer murder hunter")
    table.act("hunter", "shoot", "serial_killer")
    assert table.ending[0] == "mafia"


def test_a_mayor_who_is_shot_loses_both_votes():
    table = table_with("mayor", "vigilante")
    table.skip_to("open_ballot")
    table.act("mayor", "reveal")
    table.vote(mayor="ada", ben="cy")
    table.act("vigilante", "shoot", "mayor")
    table.move_on()
    assert table.dead == "mayor cy"


@pytest.mark.parametrize(
    ("role", "side"), [("miller", "town"), ("godfather", "mafia"), ("ada", "town")]
)
def test_a_death_shows_the_true_side_whatever_detectives_would_see(role, side):
    table = table_with(role, "framer")
    table.night(f"framer frame {role}")
    table.eliminate(role)
    assert table.board.deaths[0].side == side


def test_the_order_in_which_night_actions_arrive_never_matters():
    def outcome(match, choices):
        twin = match.copy()
        for seat, move in choices:
            twin.apply(seat, move)
        return twin.game, [event for event in twin.events if not isinstance(event.fact, Acted)]

    rng, nights = Random("order"), 0
    while nights < 400:
        players, setup = draw_setup(rng)
        match = Match("mafia", players, seed=nights, preset=setup.preset, **setup.changes)
        while not match.outcome:
            if match.game.phase not in NIGHT_STEPS:
                match.move_on()
                continue
            dusk, choices = match.copy(), []
            for seat in dusk.awaited():
                for action in dusk.game.secrets(seat).tonight:
                    move = rng.choice([m for m in match.legal_moves(seat) if m.action == action])
                    match.apply(seat, move)
                    choices.append((seat, move))
            assert outcome(dusk, choices) == outcome(dusk, rng.sample(choices, len(choices)))
            nights += 1
