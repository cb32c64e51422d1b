"""The classic rules, sentence by sentence."""

from collections import Counter

import pytest

from tests.mafia.table import Table
from turncoat import IllegalMove, Match
from turncoat.games.mafia.facts import Accused, Acted, Dawn, Death, Detected, Eliminated, Voted
from turncoat.games.mafia.moves import Done, Ready, Vote

SEVEN = "mafia mafia2 detective detective2 ada ben cy"


@pytest.mark.parametrize(
    ("players", "mafia", "detectives"),
    [(4, 1, 1), (5, 1, 1), (6, 2, 2), (8, 2, 2), (9, 3, 3), (12, 4, 3), (20, 6, 3)],
)
def test_a_third_are_mafia_and_as_many_are_detectives_up_to_three(players, mafia, detectives):
    citizens = players - mafia - detectives
    roles = Counter(Match("mafia", players).game.roles)
    assert roles == {"mafia": mafia, "detective": detectives, "citizen": citizens}


def test_mafia_know_each_other_and_so_do_detectives():
    table = Table(SEVEN)
    known = [table.called(m.seat for m in table.secrets(name).teammates) for name in table.names]
    assert known == ["mafia2", "mafia", "detective2", "detective", "", "", ""]


def test_the_first_night_waits_until_everyone_has_seen_their_role():
    table = Table(SEVEN, begin=False)
    for name in table.names:
        assert table.phase == "intro"
        table.play(name, Ready())
    assert (table.phase, table.board.day) == ("night", 1)


def test_a_cycle_is_night_anonymous_ballot_discussion_and_open_ballot():
    table, cycle = Table(SEVEN), []
    for _ in range(5):
        cycle.append((table.board.day, table.phase))
        table.move_on()
    day = ["night", "anonymous_ballot", "discussion", "open_ballot"]
    assert cycle == [*((1, phase) for phase in day), (2, "night")]


@pytest.mark.parametrize(("role", "action"), [("mafia", "kill"), ("detective", "investigate")])
def test_a_night_ballot_is_open_among_its_voters_alone(role, action):
    table = Table(SEVEN)
    table.act(role, action, "ada")
    assert table.hearers(Acted) == f"{role} {role}2"
    assert [name for name in table.names if table.secrets(name).team_choices] == [f"{role}2"]


@pytest.mark.parametrize(("target", "mafia"), [("mafia2", True), ("ada", False)])
def test_detectives_learn_whether_their_choice_is_mafia(target, mafia):
    table = Table(SEVEN)
    table.night(f"detective investigate {target}")
    assert table.hearers(Detected) == "detective detective2"
    assert table.secrets("detective2").results == (Detected(1, table.seat(target), mafia),)


def test_tonights_victim_still_takes_part_in_the_detectives_ballot():
    table = Table(SEVEN)
    table.night("mafia kill detective", "detective investigate mafia")
    assert table.told("detective2", Detected) == [Detected(1, table.seat("mafia"), True)]


def test_dawn_announces_the_victim_and_not_their_role():
    table = Table(SEVEN)
    table.night("mafia kill detective")
    assert table.told(None, Dawn) == [Dawn((Death(2, 1, "night", None, None),), moved_on=True)]


def test_the_two_with_most_anonymous_votes_are_accused_most_votes_first():
    table = Table(SEVEN)
    table.ballot(
        "anonymous_ballot", mafia="cy", mafia2="cy", ada="cy", ben="ada", cy="ada", detective="ben"
    )
    assert table.told(None, Accused) == [Accused(table.seats("cy ada"), absent=(3,))]


def test_nobody_else_learns_an_anonymous_vote():
    table = Table(SEVEN)
    table.skip_to("anonymous_ballot")
    table.vote(mafia="ada")
    assert table.hearers(Voted) == "mafia"
    assert (table.board.voted, table.board.votes) == (table.seats("mafia"), ())


@pytest.mark.parametrize("votes", [{}, {"ada": "ben"}])
def test_two_are_always_accused_by_lot_if_need_be(votes):
    seconds = set()
    for seed in range(60):
        table = Table(SEVEN, seed=seed)
        table.ballot("anonymous_ballot", **votes)
        first, second = table.board.accused
        assert first != second
        assert not votes or first == table.seat("ben")
        seconds.add(second)
    assert len(seconds) == 7 - len(votes)


def test_the_discussion_lasts_until_everyone_is_done():
    table = Table(SEVEN)
    table.skip_to("discussion")
    for name in table.names:
        assert table.game.discussing()
        table.play(name, Done())
    assert table.phase == "open_ballot"


def test_the_open_ballot_is_seen_by_all_and_may_eliminate_one_who_was_not_accused():
    table = Table(SEVEN, lots=[(1, "accuse", "ada ben")])
    table.ballot(ada="cy", ben="cy", cy="ada")
    assert len(table.told(None, Voted)) == 3
    assert table.dead == "cy"


@pytest.mark.parametrize(("name", "side"), [("mafia", "mafia"), ("detective", "town")])
def test_everyone_learns_whether_the_eliminated_was_mafia_and_no_more(name, side):
    table = Table(SEVEN)
    table.eliminate(name)
    assert table.told(None, Eliminated)[0].death == Death(table.seat(name), 1, "vote", side, None)


def test_a_voters_latest_choice_counts_by_night_and_by_day():
    table = Table(SEVEN)
    table.night("mafia kill ada", "mafia kill ben")
    table.skip_to("open_ballot")
    table.vote(ada="cy")
    table.ballot(ada="mafia")
    assert table.dead == "ben mafia"


def test_a_repeated_choice_is_not_news():
    table = Table(SEVEN)
    table.night("mafia kill ada", "mafia kill ada")
    table.skip_to("open_ballot")
    table.vote(ben="cy")
    table.vote(ben="cy")
    assert len(table.told("mafia", Acted | Voted)) == 2


def test_any_living_player_may_be_chosen_even_oneself_or_a_teammate():
    table = Table(SEVEN)
    assert table.targets("mafia", "kill") == table.targets("detective", "investigate") == SEVEN
    table.night("mafia kill cy")
    for phase in ("anonymous_ballot", "open_ballot"):
        table.skip_to(phase)
        assert table.moves("ada") == tuple(Vote(seat) for seat in range(6))


def test_the_dead_neither_vote_nor_can_be_chosen():
    table = Table(SEVEN)
    table.night("mafia kill cy")
    for votes in ({"cy": "ada"}, {"ada": "cy"}):
        with pytest.raises(IllegalMove):
            table.vote(**votes)
    assert "cy" not in table.awaited


def test_a_tie_at_night_is_drawn_by_lot():
    victims = Counter()
    for seed in range(200):
        table = Table(SEVEN, seed=seed)
        table.night("mafia kill ada", "mafia2 kill ben")
        victims[table.dead] += 1
    assert set(victims) == {"ada", "ben"}
    assert min(victims.values()) > 75


def test_no_votes_at_all_means_nobody():
    table = Table(SEVEN)
    table.night()
    table.ballot()
    assert table.dead == ""
    assert table.told("detective", Detected) == [Detected(1, None, False)]
    verdict = Eliminated(None, (), absent=tuple(table.game.living))
    assert table.told(None, Dawn | Eliminated) == [Dawn((), moved_on=True), verdict]


def test_citizens_win_when_no_mafia_is_left_and_their_dead_win_too():
    table = Table("mafia detective ada ben cy")
    table.night("mafia kill ada")
    table.eliminate("mafia")
    assert table.ending == ("town", "mafia_gone", "detective ada ben cy")


def test_citizens_can_win_at_dawn():
    table = Table("mafia detective ada ben")
    table.night("mafia kill mafia")
    assert table.ending[0] == "town"


def test_mafia_win_only_by_strictly_outnumbering_the_rest_and_at_dawn_too():
    table = Table("mafia mafia2 ada ben cy")
    table.eliminate("ada")
    assert table.ending is None
    table.night("mafia kill ben")
    assert table.ending == ("mafia", "outnumbered", "mafia mafia2")


def test_teams_talk_among_themselves_at_night_and_the_dead_only_to_the_dead():
    table = Table(SEVEN)
    assert table.channels("mafia") == {"mafia": "mafia mafia2"}
    assert table.channels("detective") == {"detectives": "detective detective2"}
    assert table.channels("ada") == {}
    table.night("mafia kill ada")
    assert table.channels("mafia") == table.channels("ben") == {"table": "everyone"}
    assert table.channels("ada") == {"dead": "ada"}
