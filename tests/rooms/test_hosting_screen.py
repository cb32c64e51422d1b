"""A shared screen makes a room and runs it, with no seat and no secrets."""

import pytest

from tests.rooms.visitors import KEY, OTHER_KEY, join, watch
from tests.support.memory import Venue, play


def gather(people=5):
    venue = Venue()
    screen = venue.native()
    assert screen.do("create", game="mafia", screen=True, browser=KEY) is None
    return venue, screen, [join(venue, f"p{number}") for number in range(people)]


def test_the_screen_runs_a_game_and_is_sent_no_more_of_it_than_any_spectator():
    venue, screen, peers = gather()
    other = watch(venue, key=OTHER_KEY, tv=True)
    assert screen.you == {"player": None, "seat": None, "asking": False, "screen": True}
    assert screen.do("configure", setup={"preset": "village"}) is None
    screen.lines(), other.lines()
    assert screen.do("start") is None
    play(peers)
    assert screen.room["stage"] == "over"

    def of_the_game(peer):
        return [{k: v for k, v in m.items() if k not in ("you", "spectators")} for m in peer.news()]

    assert of_the_game(screen) == of_the_game(other)
    assert screen.do("end") is None


@pytest.mark.parametrize("fields", [{"tv": True}, {"tv": True, "key": OTHER_KEY}, {"key": KEY}])
def test_no_other_spectator_hosts(fields):
    venue, _, _ = gather()
    assert watch(venue, **fields).do("start") == "not_seated"


def test_the_screen_hosts_again_after_a_restart_and_does_a_command_once():
    venue, screen, _ = gather()
    screen.drop()
    venue.room.record.locked = True
    screen = watch(venue, key=KEY, tv=True)
    screen.do("add_bot", id=7)
    venue.restart()
    screen = watch(venue, key=KEY, tv=True)
    assert screen.do("add_bot", id=7) is None
    assert len(screen.room["players"]) == 6


def test_the_first_player_hosts_too_but_cannot_send_the_screen_away():
    _, screen, (first, second, *_) = gather()
    assert first.do("add_bot") is None
    assert first.spectators == []
    assert first.do("remove_spectator", spectator=1) == "not_host"
    assert screen.do("remove", player=first.player) is None
    assert (first.gone, screen.room["host"]) == ("removed", second.player)


def test_the_screen_takes_no_seat_from_a_player_who_is_at_it():
    _, screen, peers = gather()
    screen.do("start")
    for command in ("remove", "stand_in"):
        assert screen.do(command, player=peers[1].player) == "player_is_here"
    assert screen.do("call_vote", kind="remove", player=peers[1].player) == "not_seated"
    peers[1].drop()
    assert screen.do("stand_in", player=peers[1].player) is None


def test_a_game_needs_a_person_and_a_screen_needs_a_key():
    venue, screen, _ = gather(people=0)
    for _ in range(5):
        screen.do("add_bot")
    assert screen.do("start") == "not_seated"
    assert venue.native().do("create", game="mafia", screen=True) == "malformed"
