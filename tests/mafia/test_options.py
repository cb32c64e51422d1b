"""House rules, timers and the set-ups that are refused."""

import pytest

from tests.mafia.table import Table
from turncoat import BadSetup, IllegalMove, Match
from turncoat.games.mafia import RULES
from turncoat.games.mafia.facts import Claimed
from turncoat.games.mafia.moves import Vote

SIX = "mafia vigilante ada ben cy dee"
TIMED = {
    "intro": "intro_seconds",
    "night": "night_seconds",
    "anonymous_ballot": "anonymous_seconds",
    "discussion": "discussion_seconds",
    "open_ballot": "open_seconds",
    "runoff": "open_seconds",
    "last_shot": "last_shot_seconds",
}


def test_a_game_can_start_with_a_day_which_shares_its_number_with_the_night_after():
    table = Table(SIX, first_phase="day")
    assert (table.phase, table.board.day) == ("anonymous_ballot", 1)
    table.night("mafia kill ada")
    assert (table.board.deaths[0].day, table.board.day) == (1, 2)


def test_without_the_anonymous_ballot_a_day_opens_with_its_discussion():
    table = Table(SIX, anonymous_ballot=False)
    table.night()
    assert (table.phase, table.board.accused) == ("discussion", ())


def test_a_tied_open_ballot_is_drawn_by_lot_among_the_tied():
    dead = set()
    for seed in range(20):
        table = Table(SIX, seed=seed)
        table.ballot(ada="ben", cy="ben", ben="ada", dee="ada", mafia="cy")
        dead.add(table.dead)
    assert dead == {"ada", "ben"}


@pytest.mark.parametrize(
    ("votes", "dead"), [({"cy": "ada"}, "ada"), ({"ada": "ben", "ben": "ada"}, "")]
)
def test_there_is_one_runoff_among_the_tied_and_a_second_tie_spares_them(votes, dead):
    table = Table(SIX, ties="runoff")
    table.ballot(ada="ben", ben="ada")
    assert table.moves("cy") == (Vote(2), Vote(3))
    table.ballot("runoff", **votes)
    assert (table.dead, table.phase) == (dead, "night")


def test_a_runoff_whose_candidates_are_all_shot_eliminates_nobody():
    table = Table(f"{SIX} hunter", ties="runoff")
    table.ballot(ada="hunter", hunter="ada")
    table.vote(ben="ada")
    table.act("vigilante", "shoot", "hunter")
    table.act("hunter", "shoot", "ada")
    assert (table.dead, table.phase) == ("hunter ada", "night")


def test_mafia_can_win_at_parity():
    table = Table("mafia mafia2 ada ben cy", mafia_win="parity")
    table.night("mafia kill ada")
    assert table.ending == ("mafia", "parity", "mafia mafia2")


@pytest.mark.parametrize(
    ("reveal", "sides", "roles"),
    [
        ("verdict", [None, None, "town"], [None] * 3),
        ("side", ["town"] * 3, [None] * 3),
        ("role", ["town"] * 3, ["citizen", "citizen", "vigilante"]),
        ("nothing", [None] * 3, [None] * 3),
    ],
)
def test_a_death_by_night_shot_or_vote_reveals_what_the_option_says(reveal, sides, roles):
    table = Table(SIX, reveal=reveal)
    table.night("mafia kill ada")
    table.act("vigilante", "shoot", "ben")
    table.eliminate("vigilante")
    assert [death.side for death in table.board.deaths] == sides
    assert [death.role for death in table.board.deaths] == roles


def test_nobody_may_abstain_unless_the_option_allows_it():
    with pytest.raises(IllegalMove):
        Table(SIX, first_phase="day").vote(ada=None)


@pytest.mark.parametrize(
    ("abstain", "abstainers", "dead"),
    [("uncounted", "ben cy", "dee"), ("counted", "ben cy", ""), ("counted", "ben", "dee")],
)
def test_counted_abstentions_spare_everyone_when_they_lead(abstain, abstainers, dead):
    table = Table(SIX, abstain=abstain)
    table.ballot(ada="dee", **dict.fromkeys(abstainers.split()))
    assert table.dead == dead


@pytest.mark.parametrize("first_phase", ["night", "day"])
def test_a_game_is_drawn_after_its_quiet_days(first_phase):
    table = Table(SIX, quiet_days=2, first_phase=first_phase)
    table.eliminate("ada")
    table.skip_to("over")
    assert (table.ending, table.board.day) == (("draw", "stalemate", ""), 3)


def test_the_theme_changes_no_rule():
    tables = [Table(SIX, theme=theme) for theme in ("mafia", "werewolf")]
    for table in tables:
        table.night("mafia kill ada")
        table.eliminate("mafia")
    assert tables[0].match.events == tables[1].match.events


def reach(phase, **options):
    table = Table("mafia hunter ada ben cy", begin=False, ties="runoff", **options)
    if phase == "runoff":
        table.ballot(ada="ben", ben="ada")
    if phase == "last_shot":
        table.eliminate("hunter")
    table.skip_to(phase)
    return table


@pytest.mark.parametrize("phase", TIMED)
def test_each_phase_has_its_own_timer_which_is_off_by_default(phase):
    others = dict.fromkeys(TIMED.values(), 99)
    assert reach(phase).game.time_limit() is None
    assert reach(phase, **others | {TIMED[phase]: 45}).game.time_limit() == 45


@pytest.mark.parametrize("phase", TIMED)
def test_running_out_of_time_kills_nobody_and_makes_no_claim(phase):
    table = reach(phase)
    dead = table.dead
    table.move_on()
    assert table.phase != phase
    assert (table.dead, table.hearers(Claimed)) == (dead, "")


def test_a_night_that_ran_out_looks_like_one_in_which_the_doctor_won():
    saved, late = Table("mafia doctor ada ben"), Table("mafia doctor ada ben")
    saved.night("mafia kill ada", "doctor save ada")
    late.night()
    assert saved.match.log(2) == late.match.log(2)
    assert saved.match.view(2) == late.match.view(2)


@pytest.mark.parametrize(
    ("players", "options", "code"),
    [
        (3, {}, "too_few_players"),
        (21, {}, "too_many_players"),
        (7, {"roles": {"mafia": 1, "wizard": 1}}, "unknown_role"),
        (4, {"roles": {"mafia": 1, "doctor": 4}}, "too_many_roles"),
        (7, {"roles": {"serial_killer": 1}}, "no_mafia"),
        (6, {"roles": {"mafia": 2, "framer": 1}}, "too_many_mafia"),
        (7, {"roles": {"godfather": 2}}, "role_at_most"),
        (7, {"roles": {"mafia": 1, "mason": 1}}, "role_at_least"),
        (4, {"roles": {"mafia": 1, "miller": 3}}, "role_needs_role"),
        (7, {"roles": {"mafia": 1, "doctor": 1}, "stepwise": True}, "classic_roles_only"),
        (7, {"roles": {"mafia": -1}}, "bad_option"),
        (7, {"night_seconds": 3601}, "bad_option"),
        (7, {"ties": "duel"}, "bad_option"),
    ],
)
def test_an_impossible_set_up_is_refused_with_its_reason(players, options, code):
    with pytest.raises(BadSetup) as refusal:
        Match("mafia", players, **options)
    assert refusal.value.problem.code == code


@pytest.mark.parametrize("preset", RULES.presets)
def test_every_preset_can_be_played_at_every_size(preset):
    for players in RULES.players:
        assert len(Match("mafia", players, preset=preset).game.roles) == players
