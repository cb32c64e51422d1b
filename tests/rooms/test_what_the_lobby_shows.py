"""What a room says of itself: its line-up, whether it has a seat, and who holds up a night."""

import pytest

from tests.rooms.visitors import watch
from tests.support.memory import ROOM, party, play
from turncoat.games.mafia import RULES
from turncoat.games.rules import Setup
from turncoat.rooms.clock import PATIENCE


@pytest.mark.parametrize("players", RULES.players)
def test_a_fixed_count_leaves_the_other_roles_to_scale(players):
    usual = RULES.options(players, Setup("balanced")).roles
    changed = RULES.options(players, Setup("balanced", {"roles.doctor": 1}))
    assert changed.roles == usual | {"doctor": 1}


def test_an_entry_is_laid_over_a_whole_option_in_either_order():
    changes = {"roles.doctor": 1, "roles": {"mafia": 2}}
    assert RULES.options(7, Setup(None, changes)).roles == {"mafia": 2, "doctor": 1}


@pytest.mark.parametrize(
    "changes", [{"roles.mafia": 0, "roles.detective": 0}, {"ties.lot": 1}, {"roles.cook": 1}]
)
def test_no_roles_at_all_or_an_entry_that_is_not_there_is_refused(changes):
    _, (host, *_) = party("mafia", start=False)
    assert host.do("configure", setup={"changes": changes}) == "bad_setup"


def test_a_room_says_what_a_newcomer_would_be_told():
    venue, (host, *_) = party(people=5, bots=4, start=False)
    visitor = watch(venue)
    assert visitor.room["closed"] is None
    for command, fields, reason in (
        ("add_bot", {}, "room_full"),
        ("start", {}, "game_started"),
        ("lock", {"locked": True}, "room_locked"),
    ):
        host.do(command, **fields)
        assert visitor.room["closed"] == reason == visitor.do("join", room=ROOM, name="Zoe")


def night(seed):
    roles = {"mafia": 1, "detective": 1, "witch": 1, "cupid": 1}
    venue, peers = party("mafia", people=6, seed=seed, roles=roles)
    play(peers, until=lambda: venue.game.phase == "night")
    return venue, peers


@pytest.mark.parametrize("seed", range(6))
def test_after_a_minute_of_a_night_all_see_who_has_done_nothing_whatever_the_roles(seed):
    venue, peers = night(seed)
    tv = watch(venue, tv=True)
    for phase in ("night", "late_night"):
        assert venue.game.phase == phase
        peers[0].act()  # One of two choices, so they are still awaited.
        assert peers[0].prompt["awaited"]
        venue.wait(PATIENCE - 1)
        assert tv.room["idle"] == []
        venue.wait(1)
        assert all(peer.room["idle"] == [1, 2, 3, 4, 5] for peer in (tv, *peers))
        peers[3].act()
        assert tv.room["idle"] == [1, 2, 4, 5]
        play(peers, until=lambda phase=phase: venue.game.phase != phase)
        assert tv.room["idle"] == []


def test_a_pause_does_not_count_towards_the_minute():
    venue, (host, *_) = night(0)
    host.do("pause", paused=True)
    venue.wait(PATIENCE * 2)
    host.do("pause", paused=False)
    venue.wait(PATIENCE - 1)
    assert host.room["idle"] == []
    venue.wait(1)
    assert len(host.room["idle"]) == 6
