"""The witch, the lovers, the idiot, the cursed and the minion, rule by rule."""

import pytest

from tests.mafia.table import Table
from turncoat import BadSetup, IllegalMove, Match
from turncoat.games.mafia import facts
from turncoat.games.mafia.moves import Act, Vote

TOWN = "ada ben cy dee eve"


def village(roles, **options):
    return Table(f"mafia {roles} {TOWN}", **options)


def shown(table):
    target = table.told("witch", facts.VictimShown)[-1].target
    return None if target is None else table.names[target]


def in_love(players, one, other, *choices, **options):
    table = Table(players, **options)
    table.night(f"cupid bind {one}", f"cupid bind_to {other}", *choices)
    return table


@pytest.mark.parametrize("role", ["witch", "cupid", "idiot"])
def test_a_line_up_has_at_most_one(role):
    with pytest.raises(BadSetup, match="at most 1"):
        Match("mafia", 8, roles={"mafia": 1, role: 2})


@pytest.mark.parametrize(
    ("role", "reprieve"),
    [
        ("witch", lambda table: table.night("mafia kill ada", "witch cure ada")),
        ("cursed", lambda table: table.night("mafia kill cursed")),
        ("idiot", lambda table: table.eliminate("idiot")),
        ("doctor", lambda table: table.night("mafia kill ada", "doctor save ada")),
    ],
)
def test_a_cure_a_turning_and_a_spared_idiot_each_end_a_run_of_quiet_days(role, reprieve):
    table = village(role)
    reprieve(table)
    table.skip_to("over")
    assert (table.ending[1], table.board.day) == ("stalemate", 3 if role == "doctor" else 4)


class TestWitch:
    def test_may_use_both_potions_on_one_night_and_neither_again(self):
        table = village("witch")
        table.night("mafia kill ada", "witch cure ada", "witch poison ben")
        assert (table.dead, table.secrets("witch").spent) == ("ben", ("cure", "poison"))
        table.skip_to("late_night")
        assert table.moves("witch") == (Act("cure", None), Act("poison", None))

    @pytest.mark.parametrize("first", [(), ("witch cure ada", "witch poison ben")])
    @pytest.mark.parametrize("voted_out", ["cy", "witch"])
    def test_everyone_makes_two_late_choices_whatever_has_become_of_her(self, first, voted_out):
        table = village("witch")
        table.night("mafia kill ada", *first)
        table.eliminate(voted_out)
        table.skip_to("late_night")
        assert (table.game.awaited(), table.board.awaited) == (table.game.living, ())
        for name in table.awaited.split():
            due = table.secrets(name).tonight
            assert len(due) == 2
            assert all(Act(action, None) in table.moves(name) for action in due)

    def test_without_one_a_night_has_one_step(self):
        table = village("doctor")
        table.move_on()
        assert table.phase == "anonymous_ballot"

    @pytest.mark.parametrize(
        ("choices", "victim"),
        [
            ("mafia kill ada", "ada"),
            ("mafia kill ada, doctor save ada", "ada"),
            ("mafia kill ada, bodyguard guard ada", "ada"),
            ("mafia kill cursed", "cursed"),
            ("mafia kill ada, roleblocker block mafia", None),
            ("mafia kill ada, roleblocker block witch", None),
            ("serial_killer murder ada", None),
        ],
    )
    def test_alone_is_shown_the_mafias_target(self, choices, victim):
        table = village("witch doctor bodyguard cursed roleblocker serial_killer")
        table.night_step(*choices.split(", "))
        assert (shown(table), table.hearers(facts.VictimShown)) == (victim, "witch")
        assert table.targets("witch", "cure") == (victim or "")

    def test_is_shown_nothing_once_the_cure_is_spent(self):
        table = village("witch")
        table.night("mafia kill ada", "witch cure ada")
        table.night("mafia kill ben")
        assert len(table.told("witch", facts.VictimShown)) == 1

    @pytest.mark.parametrize("late", [(), ("witch cure", "witch poison")])
    def test_spends_nothing_by_declining_or_by_a_timeout(self, late):
        table = village("witch")
        table.night("mafia kill ada", *late)
        table.night("mafia kill ben", "witch cure ben", "witch poison cy")
        assert table.dead == "ada cy"

    def test_poisons_only_another_living_player(self):
        table = village("witch")
        table.night("mafia kill ada")
        table.skip_to("late_night")
        assert table.targets("witch", "poison") == "mafia ben cy dee eve"

    def test_keeps_both_potions_when_blocked(self):
        table = village("witch roleblocker")
        table.night("mafia kill ada", "roleblocker block witch", "witch poison ben")
        table.night("mafia kill cy", "witch cure cy", "witch poison dee")
        assert table.dead == "ada dee"

    @pytest.mark.parametrize(
        ("choices", "dead"),
        [
            ("mafia kill witch, witch cure witch", ""),
            ("mafia kill witch, witch poison ada", "witch ada"),
            ("doctor save ada, witch poison ada", "ada"),
            ("bodyguard guard ada, witch poison ada", "ada"),
            ("mafia kill ada, bodyguard guard ada, witch cure ada", ""),
            ("mafia kill ada, serial_killer murder ada, witch cure ada", "ada"),
            ("mafia kill ada, witch cure ada, witch poison ada", "ada"),
            ("mafia kill ada, witch poison mafia", "mafia ada"),
            ("witch poison idiot", "idiot"),
        ],
    )
    def test_meets_the_other_roles(self, choices, dead):
        table = village("witch doctor bodyguard serial_killer idiot")
        table.night(*choices.split(", "))
        assert table.dead == dead

    def test_is_seen_by_a_tracker(self):
        table = village("witch tracker")
        table.night("tracker track witch", "witch poison ada")
        assert table.secrets("tracker").results[0].visited == table.seats("ada")

    def test_a_poisoned_jester_has_not_won(self):
        table = village("witch jester")
        table.night("witch poison jester")
        assert (table.dead, table.ending) == ("jester", None)

    def test_a_poisoned_hunter_shoots(self):
        table = village("witch hunter")
        table.night("witch poison hunter")
        assert (table.phase, table.awaited) == ("last_shot", "hunter")


class TestLovers:
    PLAYERS = f"mafia cupid {TOWN}"

    def test_cupid_binds_two_different_players_and_may_be_one(self):
        table = Table(self.PLAYERS)
        table.act("cupid", "bind", "cupid")
        assert table.targets("cupid", "bind_to") == f"mafia {TOWN}"
        table.night("cupid bind_to ada")
        assert table.called(table.game.lovers) == "cupid ada"

    def test_cupid_acts_on_the_first_night_only_and_half_a_pair_is_none(self):
        table = Table(self.PLAYERS)
        assert {len(table.secrets(name).tonight) for name in table.names} == {2}
        table.night("cupid bind ada")
        table.skip_to("night")
        assert (table.game.lovers, table.secrets("cupid").tonight) == ([], ("suspect",))

    def test_the_pair_is_made_first_and_cannot_be_blocked(self):
        choices = "roleblocker block cupid", "mafia kill ada"
        table = in_love(f"roleblocker {self.PLAYERS}", "ada", "ben", *choices)
        assert table.dead == "ada ben"

    def test_a_tracker_sees_cupid_visit_both(self):
        table = in_love(f"tracker {self.PLAYERS}", "ada", "ben", "tracker track cupid")
        assert table.secrets("tracker").results[0].visited == table.seats("ada ben")

    def test_each_learns_the_others_name_at_dawn_and_not_their_role(self):
        table = Table(f"witch {self.PLAYERS}")
        table.night_step("cupid bind ada", "cupid bind_to mafia")
        assert (table.hearers(facts.FellInLove), table.channels("ada")) == ("", {})
        table.move_on()
        assert table.hearers(facts.FellInLove) == "mafia ada"
        secrets = table.secrets("ada")
        assert (secrets.lover, secrets.teammates, secrets.side) == (table.seat("mafia"), (), "town")

    def test_they_have_a_chat_of_their_own_at_night(self):
        table = in_love(f"mafia2 {self.PLAYERS}", "ada", "mafia")
        assert table.channels("ada") == {"table": "everyone"}
        table.skip_to("night")
        assert table.channels("mafia") == {"mafia": "mafia2 mafia", "lovers": "mafia ada"}
        assert table.channels("cupid") == {}

    def test_one_dies_with_the_other_before_anyone_can_win(self):
        table = in_love(self.PLAYERS, "ada", "mafia")
        table.eliminate("ada")
        assert [death.cause for death in table.board.deaths] == ["vote", "grief"]
        assert table.ending == ("town", "mafia_gone", "cupid ben cy dee eve")

    @pytest.mark.parametrize(
        ("lover", "choices", "dead"),
        [
            ("ben", "mafia kill ada, witch cure ada", ""),
            ("ben", "witch poison ada", "ada ben"),
            ("witch", "mafia kill ada, witch poison ben", "ada ben witch"),
            ("bodyguard", "mafia kill ben, bodyguard guard ben", "bodyguard ada"),
            ("ben", "mafia kill ada, bodyguard guard ben", "ada ben"),
            ("cursed", "mafia kill cursed", ""),
        ],
    )
    def test_grief_follows_a_death_and_not_an_attack(self, lover, choices, dead):
        players = f"witch bodyguard cursed {self.PLAYERS}"
        assert in_love(players, "ada", lover, *choices.split(", ")).dead == dead

    def test_nobody_grieves_for_a_spared_idiot(self):
        table = in_love(f"idiot {self.PLAYERS}", "ada", "idiot")
        table.eliminate("idiot")
        assert table.dead == ""

    def test_the_rest_of_the_mafia_may_kill_a_teammates_lover(self):
        table = in_love(f"mafia2 {self.PLAYERS}", "ada", "mafia")
        table.night("mafia2 kill ada")
        assert table.dead == "ada mafia"

    def test_a_hunter_who_dies_of_grief_shoots(self):
        table = in_love(f"hunter {self.PLAYERS}", "ada", "hunter", "mafia kill ada")
        table.act("hunter", "shoot", "ben")
        assert table.dead == "ada hunter ben"

    def test_a_shot_in_a_ballot_clears_the_votes_for_both(self):
        table = in_love(f"vigilante {self.PLAYERS}", "ada", "ben")
        table.skip_to("open_ballot")
        table.vote(cy="ben", dee="ada", eve="cy")
        table.act("vigilante", "shoot", "ada")
        assert table.called(table.board.voted) == "eve"

    @pytest.mark.parametrize("role", ["cursed", "idiot", "jester"])
    def test_no_role_or_protection_stops_grief(self, role):
        choices = "mafia kill ada", f"doctor save {role}"
        table = in_love(f"{role} doctor {self.PLAYERS}", "ada", role, *choices)
        assert (table.dead, table.ending) == (f"ada {role}", None)

    @pytest.mark.parametrize("phase", ["anonymous_ballot", "open_ballot"])
    def test_they_cannot_vote_against_each_other_and_anyone_may_abstain(self, phase):
        table = in_love(self.PLAYERS, "ada", "ben")
        table.skip_to(phase)
        with pytest.raises(IllegalMove):
            table.vote(ada="ben")
        assert all(Vote(None) in table.moves(name) for name in table.names)

    @pytest.mark.parametrize(
        ("killer", "action", "phase"),
        [
            ("mafia", "kill", "night"),
            ("serial_killer", "murder", "night"),
            ("witch", "poison", "late_night"),
            ("vigilante", "shoot", "discussion"),
        ],
    )
    def test_they_cannot_choose_each_other_for_a_kill(self, killer, action, phase):
        table = in_love(f"serial_killer witch vigilante {self.PLAYERS}", killer, "ada")
        table.skip_to(phase)
        assert table.targets(killer, action).endswith("cupid ben cy dee eve")

    def test_those_of_one_side_win_with_it(self):
        table = in_love(self.PLAYERS, "ada", "ben")
        table.eliminate("mafia")
        assert table.ending == ("town", "mafia_gone", f"cupid {TOWN}")

    @pytest.mark.parametrize("other", ["mafia", "serial_killer", "minion", "jester"])
    def test_those_of_different_sides_win_as_the_last_two(self, other):
        third = "ada" if other == "mafia" else "mafia"
        table = in_love(f"{other} cupid {third} ben", other, "cupid", "mafia kill ben")
        if not table.ending:
            table.eliminate(third)
        assert table.ending == ("lovers", "lovers_left", f"{other} cupid")

    def test_those_of_different_sides_share_neither_sides_win(self):
        table = in_love("mafia mafia2 cupid ada ben", "mafia", "ada", mafia_win="parity")
        table.eliminate("ada")
        table.night("mafia2 kill ben")
        assert table.ending == ("mafia", "parity", "mafia2")

    def test_their_win_ranks_after_the_jesters(self):
        table = in_love("mafia cupid jester ada", "mafia", "cupid", "mafia kill ada")
        table.eliminate("jester")
        assert table.ending[0] == "jester"

    def test_a_jester_in_love_wins_in_no_other_way(self):
        table = in_love(f"jester {self.PLAYERS}", "jester", "ada")
        table.eliminate("jester")
        assert (table.dead, table.ending) == ("jester ada", None)

    def test_one_in_the_mafia_counts_against_its_numbers_and_keeps_the_town_from_winning(self):
        players = "mafia mafia2 cupid ada ben"
        table = in_love(players, "mafia", "ada", "mafia kill ben", mafia_win="parity")
        assert table.ending is None
        table.eliminate("mafia2")
        assert table.ending is None

    def test_a_turning_can_bring_them_to_one_side(self):
        table = in_love(f"cursed {self.PLAYERS}", "mafia", "cursed", "mafia kill cursed")
        assert table.game.side(table.seat("cursed")) == "mafia"

    def test_a_turning_can_part_their_sides_and_neither_is_shown_it(self):
        table = in_love(f"cursed {self.PLAYERS}", "ada", "cursed", "mafia kill cursed")
        assert table.game.side(table.seat("ada")) == "lovers"
        assert (table.secrets("ada").side, table.secrets("cursed").side) == ("town", "mafia")
        assert not table.told("ada", facts.Turned)


class TestIdiot:
    def test_is_revealed_and_lives_and_the_day_has_no_other_elimination(self):
        table = village("idiot")
        table.ballot(ada="idiot", ben="idiot", cy="dee")
        assert (table.dead, table.phase) == ("", "night")
        assert table.board.unmasked == (facts.Identity(table.seat("idiot"), "idiot"),)

    @pytest.mark.parametrize("phase", ["anonymous_ballot", "open_ballot"])
    def test_never_votes_again(self, phase):
        table = village("idiot")
        table.eliminate("idiot")
        table.skip_to(phase)
        assert (table.moves("idiot"), table.awaited) == ((), f"mafia {TOWN}")

    def test_is_spared_by_a_runoff_too(self):
        table = village("idiot", ties="runoff")
        table.ballot(ada="idiot", ben="cy")
        table.ballot("runoff", ada="idiot")
        assert (table.dead, table.phase) == ("", "night")

    def test_a_second_verdict_eliminates_them(self):
        table = village("idiot")
        table.eliminate("idiot")
        table.ballot(ada="idiot")
        assert table.dead == "idiot"

    def test_is_not_spared_a_shot(self):
        table = village("idiot vigilante", first_phase="day")
        table.act("vigilante", "shoot", "idiot")
        assert table.dead == "idiot"


class TestCursed:
    def test_turns_in_secret_and_the_board_keeps_the_line_up_as_dealt(self):
        table, calm = village("cursed minion"), village("cursed minion")
        table.night("mafia kill cursed")
        calm.night()
        assert table.hearers(facts.Turned) == "mafia cursed"
        assert table.board == calm.board
        assert table.told(None, facts.Fact) == calm.told(None, facts.Fact)
        assert (table.secrets("cursed").side, calm.secrets("cursed").side) == ("mafia", "town")

    @pytest.mark.parametrize(
        ("choices", "dead"),
        [
            ("mafia kill cursed, doctor save cursed", ""),
            ("mafia kill cursed, bodyguard guard cursed", "bodyguard"),
            ("mafia kill cursed, witch cure cursed", ""),
            ("mafia kill cursed, roleblocker block mafia", ""),
            ("mafia kill cursed, witch poison cursed", "cursed"),
            ("serial_killer murder cursed", "cursed"),
        ],
    )
    def test_does_not_turn_when_protected_or_killed_by_another(self, choices, dead):
        table = village("cursed doctor bodyguard witch roleblocker serial_killer")
        table.night(*choices.split(", "))
        assert (table.dead, table.game.turned) == (dead, [])

    def test_turns_before_anyone_can_win(self):
        table = village("cursed witch")
        table.night("mafia kill cursed", "witch poison mafia")
        assert (table.dead, table.ending) == ("mafia", None)

    def test_then_looks_like_mafia_votes_on_the_kill_and_can_be_killed(self):
        table = village("cursed detective", reveal="role")
        table.night("mafia kill cursed", "detective investigate cursed")
        table.night("cursed kill cursed", "detective investigate cursed")
        assert [result.mafia for result in table.secrets("detective").results] == [False, True]
        assert table.board.deaths == (facts.Death(1, 2, "night", "mafia", "cursed"),)

    def test_then_talks_with_the_mafia_and_can_be_tracked_to_a_kill(self):
        table = village("cursed tracker")
        table.night("mafia kill cursed")
        table.skip_to("night")
        assert table.channels("cursed") == table.channels("mafia") == {"mafia": "mafia cursed"}
        table.night("cursed kill ada", "tracker track cursed")
        assert table.secrets("tracker").results[0].visited == table.seats("ada")

    def test_then_wins_with_the_mafia(self):
        table = Table("mafia cursed ada ben", mafia_win="parity")
        table.night("mafia kill cursed")
        assert table.ending == ("mafia", "parity", "mafia cursed")


class TestMinion:
    def test_knows_the_mafia_who_know_no_minion(self):
        table = village("godfather minion minion2")
        known = table.secrets("minion").teammates
        assert table.called(mate.seat for mate in known) == "mafia godfather"
        assert [mate.role for mate in table.secrets("mafia").teammates] == ["godfather"]

    def test_has_no_kill_and_no_team_chat(self):
        table = village("minion")
        table.act("mafia", "kill", "ada")
        assert (table.secrets("minion").tonight, table.channels("minion")) == (("suspect",), {})
        assert table.hearers(facts.Acted) == "mafia"

    @pytest.mark.parametrize("framed", ["ada", "minion"])
    def test_looks_innocent_unless_framed(self, framed):
        table = village("minion detective framer")
        table.night("detective investigate minion", f"framer frame {framed}")
        assert table.secrets("detective").results[0].mafia == (framed == "minion")

    def test_counts_for_neither_side_and_wins_with_the_mafia(self):
        table = Table("mafia minion ada ben cy", mafia_win="parity")
        table.night("mafia kill ada")
        assert table.ending is None
        table.eliminate("ben")
        assert table.ending == ("mafia", "parity", "mafia minion")

    def test_the_town_wins_when_every_killer_is_dead(self):
        table = village("minion")
        table.eliminate("mafia")
        assert table.ending == ("town", "mafia_gone", TOWN)

    def test_can_be_killed_by_the_mafia_and_the_witch_is_shown_it(self):
        table = village("minion witch", reveal="side")
        table.night("mafia kill minion")
        assert (shown(table), table.board.deaths[0].side) == ("minion", "mafia")

    def test_is_no_mafia_on_its_own(self):
        with pytest.raises(BadSetup, match="must be mafia"):
            Match("mafia", 6, roles={"minion": 1})


@pytest.mark.parametrize("players", range(6, 21))
def test_the_village_has_wolves_a_seer_and_a_witch_and_its_own_house_rules(players):
    options = Match("mafia", players, preset="village").options
    assert {"mafia", "detective", "witch"} <= options.lineup(players).keys()
    house_rules = options.theme, options.anonymous_ballot, options.ties, options.reveal
    assert house_rules == ("werewolf", False, "runoff", "role")
