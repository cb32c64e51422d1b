"""When Mafia's bots come out, with their own role or another, and what the table makes of it."""

from collections import Counter

import pytest

from tests.mafia.bots import bot, favourite, name_as_mafia, suspicion, turn
from tests.mafia.table import Table
from turncoat import Match
from turncoat.bots.mafia.mind import Mind
from turncoat.bots.mafia.roll_call import called_roles, unanswered
from turncoat.games.mafia.moves import Act, ClaimResult, ClaimRole, Done
from turncoat.games.mafia.phrases import ROLL_CALL
from turncoat.games.mafia.state import DAY_PHASES
from turncoat.games.speech import Phrase, Speech

VILLAGE = "mafia mafia2 mafia3 detective witch hunter cupid cursed ada ben"
PLAIN = "mafia mafia2 detective doctor ada ben cy dee eve"
TWELVE = f"{PLAIN} fay gus citizen"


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
    assert claimed(first_day(VILLAGE), role)[role] == pytest.approx(0.8, abs=0.08)


@pytest.mark.parametrize("name", ["cursed", "vigilante", "mason", "ada"])
def test_some_keep_quiet_in_a_roll_call(name):
    table = first_day(f"{VILLAGE} idiot vigilante mason mason2")
    assert claimed(table, "idiot")["idiot"] > 0.7
    assert claimed(table, name) == {None: 1}


def test_the_cursed_keeps_quiet_even_on_a_deciding_day():
    table = first_day("mafia mafia2 detective witch cursed ada")
    assert claimed(table, "witch")["witch"] > 0.7
    assert claimed(table, "cursed") == {None: 1}


@pytest.mark.parametrize(
    ("preset", "sizes"), [("village", {5, 6, *range(8, 21)}), ("balanced", {6}), ("classic", set())]
)
def test_the_presets_hold_a_roll_call_at_the_sizes_that_the_manual_gives(preset, sizes):
    def holds_one(players):
        match = Match("mafia", players, seed=1, preset=preset)
        while match.game.phase not in DAY_PHASES:
            match.move_on()
        return called_roles(Mind(match.turn(0), b""))

    assert set(filter(holds_one, range(4, 21))) == sizes


def test_a_roll_call_waits_until_the_detective_has_had_a_night():
    table = Table(VILLAGE, first_phase="day")
    assert table.phase in DAY_PHASES
    assert claimed(table, "witch") == {None: 1}


def test_one_bot_calls_the_roll_and_opinions_wait_until_most_have_answered():
    table = first_day(VILLAGE, anonymous_ballot=False)
    speech = bot().speak(turn(table, "ada"))
    assert speech.phrase == bot().speak(turn(table, "mafia")).phrase == ROLL_CALL
    table.match.say(table.seat("ada"), speech)
    for role in ("detective", "witch", "hunter"):
        assert bot().speak(turn(table, "ben")) is None
        table.play(role, ClaimRole(role))
    assert bot().speak(turn(table, "ben")).phrase.seats


def test_opinions_wait_no_longer_once_most_are_ready_to_vote():
    table = first_day(VILLAGE, anonymous_ballot=False)
    table.match.say(table.seat("ada"), Speech("Roll call", phrase=ROLL_CALL))
    for name in table.names[:-3]:
        table.play(name, Done())
    assert bot().speak(turn(table, "ben")).phrase.seats


def test_the_roll_is_not_called_on_a_later_day_or_with_claims_off():
    later = first_day(VILLAGE, anonymous_ballot=False)
    later.night()
    for table in (later, first_day(VILLAGE, anonymous_ballot=False, claims=False)):
        speech = bot().speak(turn(table, "ben"))
        assert speech is None or speech.phrase != ROLL_CALL


def test_nobody_waits_for_a_role_that_a_death_has_shown():
    table = Table(VILLAGE, reveal="role")
    table.night(*(f"{killer} kill cupid" for killer in table.names[:3]))
    assert set(unanswered(Mind(turn(table, "ben"), b""))) == {"detective", "witch", "hunter"}


def test_calling_the_roll_does_not_settle_the_days_lots():
    table = first_day(VILLAGE, anonymous_ballot=False)
    table.match.say(table.seat("ada"), Speech("Roll call", phrase=ROLL_CALL))
    table.skip_to("open_ballot")
    assert favourite(table, "ben")[1] < 0.4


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


def test_a_doomed_mafioso_takes_the_last_place_among_the_detectives():
    table = first_day("mafia mafia2 mafia3 detective detective2 detective3 ada ben cy dee")
    for name in ("detective", "detective2"):
        name_as_mafia(table, name, "mafia")
    assert claimed(table, "mafia")["detective"] > 0.3
    assert claimed(table, "mafia2") == {None: 1}


def test_a_doomed_mafioso_now_and_then_disputes_all_three_detectives():
    table = first_day("mafia mafia2 mafia3 detective detective2 detective3 ada ben cy dee")
    for name in ("detective", "detective2", "detective3"):
        name_as_mafia(table, name, "mafia")
    assert 0.05 < claimed(table, "mafia")["detective"] < 0.25
    assert claimed(table, "mafia2") == {None: 1}


def test_one_of_two_rival_detectives_still_draws_out_whom_they_name():
    table = first_day(PLAIN)
    table.play("detective", ClaimRole("detective"))
    name_as_mafia(table, "mafia", "doctor")
    assert claimed(table, "doctor") == {"doctor": 1}


def test_no_mafioso_volunteers_that_it_is_cursed():
    assert "cursed" not in claimed(first_day("mafia mafia2 detective cursed ada ben"), "mafia")


def test_a_detective_who_is_known_to_be_false_draws_out_nobody():
    table = Table(PLAIN, reveal="role")
    table.night("mafia kill detective")
    name_as_mafia(table, "mafia", "doctor")
    assert claimed(table, "doctor") == {None: 1}


@pytest.mark.parametrize("taken_back", [False, True])
@pytest.mark.parametrize("named", ["ada", "mafia2"])
def test_most_deny_a_false_detectives_first_charge_but_nobody_the_next(named, taken_back):
    table = Table(PLAIN, reveal="role")
    table.night("mafia kill detective")
    name_as_mafia(table, "mafia", named)
    assert claimed(table, named)["citizen"] == pytest.approx(0.75, abs=0.1)
    if taken_back:
        table.play("mafia", ClaimResult(table.seat(named), mafia=False))
    name_as_mafia(table, "mafia", "ben")
    assert claimed(table, "ben") == {None: 1}


def test_a_claimant_may_take_back_one_charge_and_still_draw_out_whom_they_name():
    table = first_day(TWELVE)
    answers = []
    for name in ("ada", "ben", "doctor"):
        name_as_mafia(table, "mafia", name)
        answers.append(None not in claimed(table, name, bots=10))
        table.play("mafia", ClaimResult(table.seat(name), mafia=False))
    assert answers == [True, True, False]


def test_one_who_let_a_charge_pass_does_not_deny_it_a_day_later():
    table = Table(TWELVE, reveal="role")
    table.night("mafia kill detective")
    name_as_mafia(table, "mafia", "ada")
    first = [bot(seed).claim(turn(table, "ada")) for seed in range(40)]
    table.eliminate("ben")
    table.night()
    assert None in first
    assert [bot(seed).claim(turn(table, "ada")) for seed in range(40)] == first


@pytest.mark.parametrize(
    ("players", "share"), [(TWELVE, 0.35), ("mafia mafia2 detective doctor ada ben", 0.08)]
)
def test_an_accused_mafioso_often_pleads_citizen_unless_the_game_is_at_stake(players, share):
    table = first_day(players)
    table.ballot("anonymous_ballot", ada="mafia", ben="mafia", detective="doctor")
    assert claimed(table, "mafia")["citizen"] == pytest.approx(share, rel=0.35)


def test_nobody_can_talk_the_bots_into_telling_their_roles_one_by_one():
    table = Table(TWELVE)
    table.night("mafia kill citizen")
    table.skip_to("discussion")
    first = Mind(turn(table, "mafia"), b"").front_runner
    for name in table.names[2:-1]:
        if (seat := table.seat(name)) != first:
            for phrase in (Phrase("mafia.trust", (first,)), Phrase("mafia.suspect", (seat,))):
                table.match.say(table.seat("mafia"), Speech(phrase.key, phrase=phrase))
            assert claimed(table, name, bots=5) == {None: 1}


@pytest.mark.parametrize(("accused", "disputed"), [("doctor", 0.1), ("ada", 0)])
def test_the_mafia_sometimes_dispute_a_role_that_gets_a_stranger_out_of_a_corner(accused, disputed):
    table = first_day(TWELVE)
    table.ballot("anonymous_ballot", ben=accused, cy=accused, eve="dee")
    table.play("doctor", ClaimRole("doctor"))
    assert claimed(table, "mafia")["doctor"] == pytest.approx(disputed, rel=0.5)


def test_the_mafia_dispute_no_role_once_the_verdict_is_certain():
    table = first_day(TWELVE)
    table.skip_to("open_ballot")
    table.vote(**dict.fromkeys(table.names[4:], "doctor"))
    table.play("doctor", ClaimRole("doctor"))
    assert "doctor" not in claimed(table, "mafia")


@pytest.mark.parametrize(("victim", "joins"), [("ada", False), ("cy", True)])
def test_no_mafioso_backs_a_tale_that_calls_the_mafias_own_victim_mafia(victim, joins):
    table = first_day("mafia mafia2 detective detective2 ada ben cy")
    name_as_mafia(table, "mafia", "ada")
    table.eliminate("ben")
    table.night(f"mafia kill {victim}", f"mafia2 kill {victim}")
    assert ("detective" in claimed(table, "mafia2")) == joins


@pytest.mark.parametrize("claims", [True, False])
def test_one_who_disputes_a_role_a_day_late_is_the_likelier_impostor(claims):
    def claim(table, name):
        if claims:
            table.play(name, ClaimRole("doctor"))
        else:
            table.match.say(table.seat(name), Speech("Doctor", phrase=Phrase("mafia.am_doctor")))

    def doubt(late):
        table = first_day(PLAIN, claims=claims)
        claim(table, "doctor")
        if late:
            table.night()
        claim(table, "mafia")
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


def after_a_roll_call(players, *roles):
    table = first_day(players, reveal="role")
    for role in ("detective", "witch", *roles):
        table.play(role, ClaimRole(role))
    table.eliminate("ada")
    return table


@pytest.mark.parametrize(("extra", "told"), [("", ()), ("ben", ("cursed",))])
def test_at_the_end_the_mafia_recruit_the_cursed_if_they_know_who_it_is(extra, told):
    table = after_a_roll_call(f"mafia mafia2 detective witch cursed ada {extra}", *told)
    assert favourite(table, "mafia")[0] == "cursed"


def test_until_the_end_the_mafia_kill_the_trusted_rather_than_look_for_the_cursed():
    table = after_a_roll_call("mafia detective witch cursed hunter ada", "hunter")
    assert favourite(table, "mafia")[0] == "detective"


def test_the_mafia_look_for_no_cursed_who_has_joined_them():
    table = Table("mafia detective witch cursed ada ben cy", reveal="role")
    table.night("mafia kill cursed")
    for role in ("detective", "witch"):
        table.play(role, ClaimRole(role))
    for name in ("ada", "ben"):
        table.eliminate(name)
    assert favourite(table, "mafia")[0] == "detective"


def test_a_doomed_mafioso_now_and_then_joins_a_dispute_between_two_strangers():
    table = first_day("mafia minion detective witch ada")
    table.play("minion", ClaimRole("detective"))
    name_as_mafia(table, "detective", "mafia")
    table.ballot("anonymous_ballot", detective="mafia")
    assert 0.05 < claimed(table, "mafia")["detective"] < 0.25


def test_a_false_detective_votes_against_one_whom_it_cleared_and_who_could_be_the_minion():
    table = first_day("mafia minion detective witch ada")
    table.play("mafia", ClaimResult(table.seat("detective"), mafia=False))
    table.play("detective", ClaimRole("detective"))
    table.skip_to("open_ballot")
    table.vote(minion="detective", witch="detective", detective="mafia")
    assert favourite(table, "mafia")[0] == "detective"
