"""When Mafia's bots come out, with their own role or another, and what the table makes of it."""

from collections import Counter

import pytest

from tests.mafia.bots import bot, favourite, name_as_mafia, suspicion, turn
from tests.mafia.table import Table
from turncoat.games.mafia.moves import Act, ClaimRole
from turncoat.games.speech import Phrase, Speech

VILLAGE = "mafia mafia2 mafia3 detective witch hunter cupid cursed ada ben"
PLAIN = "mafia mafia2 detective doctor ada ben cy dee eve"


def first_day(players, **options):
    table = Table(players, **options)
    table.night()
    return table


def claimed(table, name, bots=200):
    """The share of bots in this seat that claim each role, or with None nothing."""
    claims = [bot(seed).claim(turn(table, name)) for seed in range(bots)]
    return Counter({role: n / bots for role, n in Counter(c and c.role for c in claims).items()})


@pytest.mark.parametrize("role", ["detective", "witch", "hunter", "cupid"])
def test_where_most_of_the_town_have_a_role_they_hold_a_roll_call(role):
    assert 0.75 < claimed(first_day(VILLAGE), role)[role] < 0.95


@pytest.mark.parametrize("name", ["cursed", "ada"])
def test_the_cursed_hides_among_the_citizens_in_a_roll_call(name):
    assert claimed(first_day(VILLAGE), name) == {None: 1}


def test_no_roll_call_is_held_where_the_mafia_have_many_citizens_to_hide_among():
    assert claimed(first_day(PLAIN), "doctor") == {None: 1}


def test_the_mafia_answer_a_roll_call_with_every_role_that_is_called():
    claims = claimed(first_day(VILLAGE), "mafia", 400)
    assert claims.keys() == {"detective", "witch", "hunter", "cupid", None}
    assert min(claims.values()) > 0.03
    assert claims[None] > 0.5


def test_a_mayor_answers_a_roll_call_with_proof():
    table = first_day("mafia mafia2 detective witch mayor ada ben")
    assert claimed(table, "mayor") == {None: 1}
    assert bot().move(turn(table, "mayor")) == Act("reveal", None)


@pytest.mark.parametrize(("role", "action"), [("mayor", "reveal"), ("vigilante", "shoot")])
def test_one_who_is_about_to_prove_a_role_claims_it_only_if_asked(role, action):
    table = first_day(f"mafia mafia2 detective {role} ada ben cy dee eve")
    table.ballot("anonymous_ballot", ada=role, ben=role, cy="mafia")
    assert claimed(table, role) == {None: 1}
    assert bot().move(turn(table, role)).action == action
    question = Phrase("mafia.ask_role", (table.seat(role),))
    table.match.say(table.seat("ada"), Speech("What is your role?", phrase=question))
    assert bot().speak(turn(table, role)).phrase == Phrase(f"mafia.am_{role}")


def test_an_accused_mafioso_draws_out_the_doctor_rather_than_the_hunter():
    table = first_day(f"{PLAIN} hunter")
    table.ballot("anonymous_ballot", ada="mafia", ben="mafia", cy="dee")
    claims = claimed(table, "mafia")
    assert claims["doctor"] > claims["detective"] > claims["hunter"] > 0


def test_no_mafioso_disputes_the_only_detective_a_day_late():
    table = first_day(PLAIN)
    table.play("detective", ClaimRole("detective"))
    table.eliminate("ada")
    table.night()
    name_as_mafia(table, "detective", "mafia")
    assert claimed(table, "mafia").keys() == {"doctor", "citizen"}


def test_no_mafioso_claims_to_be_a_citizen_once_all_of_them_are_known_to_be_dead():
    table = Table("mafia detective detective2 detective3 ada", reveal="role")
    table.night("mafia kill ada")
    name_as_mafia(table, "detective", "mafia")
    assert claimed(table, "mafia").keys() == {"detective", None}


def test_three_mafiosi_seldom_take_on_three_detectives_while_the_town_can_afford_a_mistake():
    table = first_day("mafia mafia2 mafia3 detective detective2 detective3 ada ben cy dee")
    assert claimed(table, "mafia")["detective"] < 0.1


def test_one_who_disputes_a_role_a_day_late_is_the_likelier_impostor():
    def doubt(late):
        table = first_day(PLAIN)
        table.play("doctor", ClaimRole("doctor"))
        if late:
            table.night()
        table.play("mafia", ClaimRole("doctor"))
        return suspicion(table, "ada", of="mafia") / suspicion(table, "ada", of="doctor")

    assert doubt(late=False) == pytest.approx(1, abs=0.01)
    assert doubt(late=True) > 2


@pytest.mark.parametrize(("suspect", "strikes"), [("ada", True), ("mafia2", False)])
def test_the_mafia_kill_a_known_hunter_when_the_last_shot_would_hit_a_stranger(suspect, strikes):
    table = first_day("mafia mafia2 detective hunter ada ben cy dee eve")
    table.play("hunter", ClaimRole("hunter"))
    name_as_mafia(table, "ben", suspect)
    table.skip_to("night")
    assert (favourite(table, "mafia")[0] == "hunter") == strikes


def test_at_the_end_the_mafia_recruit_the_cursed_if_a_roll_call_leaves_no_doubt():
    table = first_day("mafia mafia2 detective witch cursed ada", reveal="role")
    for role in ("detective", "witch"):
        table.play(role, ClaimRole(role))
    table.eliminate("ada")
    assert favourite(table, "mafia")[0] == "cursed"
