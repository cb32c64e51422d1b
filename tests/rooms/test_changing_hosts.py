"""The room stays its host's, unless those who were there before the host fell idle say so."""

import pytest

from tests.rooms.visitors import join, resume, watch
from tests.support.memory import party
from turncoat.rooms.handover import COUNTDOWN
from turncoat.rooms.hosting import HOST_AWAY


@pytest.mark.parametrize("start", [False, True])
def test_a_deputy_cannot_displace_the_host(start):
    venue, (host, deputy, other, *_) = party(start=start)
    host.drop()
    venue.wait(HOST_AWAY)
    assert (deputy.room["host"], deputy.room["away_host"]) == (deputy.player, host.player)

    assert deputy.do("remove", player=host.player) == "not_host"
    for heir in (deputy, other):
        assert deputy.do("make_host", player=heir.player) == "not_host"

    assert resume(venue, host.token).room["host"] == host.player


def test_a_deputy_cannot_displace_the_host_by_dealing_a_game_to_their_own_tabs():
    venue, (host, friend) = party(people=2, start=False)
    host.do("say", text="back soon")
    for peer in (host, friend):
        peer.drop()
    deputy, *_ = [join(venue, name) for name in "abcde"]
    venue.wait(HOST_AWAY)
    assert deputy.do("start") is None

    refusals = {
        deputy.do("call_vote", kind="remove", player=host.player),
        deputy.do("call_vote", kind="host", player=deputy.player),
        watch(venue).do("ask_seat", player=host.player, name="new"),
        watch(venue).do("ask_seat", player=host.player, name="p0"),
        watch(venue).do("ask_seat", player=friend.player, name="p1"),
    }

    assert refusals == {"too_few_voters"}


@pytest.fixture
def lobby():
    """The host last acted when five people were there."""
    venue, peers = party(start=False)
    peers[0].do("say", text="welcome")
    return venue, peers


def nominate(caller, *seconders):
    assert caller.do("call_vote", kind="host", player=caller.player) is None
    for peer in seconders:
        assert peer.do("answer_handover", agree=True) is None


@pytest.mark.parametrize(("seconders", "hosts"), [(1, 0), (2, 1)])
def test_more_than_half_of_the_others_can_change_an_idle_host(lobby, seconders, hosts):
    venue, peers = lobby

    nominate(*peers[1 : 2 + seconders])
    venue.wait(COUNTDOWN)

    assert (peers[0].room["host"], peers[0].gone) == (peers[hosts].player, None)


def test_one_other_cannot_change_the_host():
    _, (_, guest) = party(people=2, bots=3)

    assert guest.do("call_vote", kind="host", player=guest.player) == "too_few_voters"


def test_nobody_who_joined_since_the_host_last_acted_votes(lobby):
    venue, (host, *guests) = lobby
    late = [join(venue, name) for name in "abc"]
    resume(venue, host.token)

    nominate(late[0])

    assert late[1].do("answer_handover", agree=True) == "cannot_vote"
    vote = late[0].room["handover"]
    assert (vote["agreed"], vote["voters"]) == ([], [guest.player for guest in guests])


def test_a_deputy_gains_no_majority_by_clearing_the_lobby(lobby):
    venue, (host, deputy, _, *others) = lobby
    host.drop()
    venue.wait(HOST_AWAY)
    for other in others:
        assert deputy.do("remove", player=other.player) is None

    assert deputy.do("call_vote", kind="host", player=deputy.player) == "too_few_voters"


@pytest.mark.parametrize("act", ["say", "here", "add_bot", "lock", "start", "answer_handover"])
def test_any_act_of_the_hosts_cancels_the_vote(lobby, act):
    venue, (host, *guests) = lobby
    nominate(*guests)

    assert host.do(act, text="hey", locked=True, agree=True) is None

    assert host.room["last_handover"]["result"] == "cancelled"
    venue.wait(COUNTDOWN)
    assert host.room["host"] == host.player


def test_a_move_is_an_act_and_a_ping_is_none():
    venue, (host, *guests) = party()
    venue.room.move_on(venue.now)
    nominate(*guests)

    host.do("ping")
    assert host.room["handover"] is not None
    assert host.act() is None
    assert host.room["handover"] is None


def test_the_vote_ends_if_the_new_host_leaves(lobby):
    _, (host, heir, *others) = lobby
    nominate(heir, *others)

    heir.do("leave")

    assert host.room["last_handover"]["result"] == "overtaken"
