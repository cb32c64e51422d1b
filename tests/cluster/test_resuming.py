"""A new session carries on where an old one stopped. This needs no socket and no store."""

from copy import deepcopy

import pytest

from tests.support.memory import ROOM, Venue
from turncoat.dialects import cursors
from turncoat.dialects.mafia_lines.session import BANNER, LOADING
from turncoat.rooms import seating
from turncoat.rooms.history import CHAT_KEPT


def marks(venue, peers):
    return [deepcopy(cursors.place(peer.session, venue.table)) for peer in peers]


def pick_up(venue, peer, mark):
    """The same client, with a new session."""
    peer.closed, peer.session = None, type(peer.session)(peer)
    peer.lines()
    cursors.pick_up(peer.session, venue.table, mark, venue.now)
    venue.settle()


def lobby():
    venue = Venue().create()
    peers = [venue.shitlerd() for _ in range(5)]
    for seat, peer in enumerate(peers):
        peer.do("join", game=ROOM, name=f"seat{seat}")
    return venue, peers


def test_a_client_that_missed_nothing_is_told_nothing():
    venue, peers = lobby()
    peers[0].do("start")
    mark, *_ = marks(venue, peers)
    venue.restart()

    pick_up(venue, peers[0], mark)

    assert peers[0].news() == []


def test_what_was_stored_but_never_sent_is_sent_and_only_to_its_audience():
    venue, peers = lobby()
    before = marks(venue, peers)
    for peer in peers:
        peer.lines()
    peers[0].do("start")
    peers[1].do("chat", message="hello")
    lost = [peer.news() for peer in peers]
    venue.restart()

    for peer, mark, missed in zip(peers, before, lost, strict=True):
        pick_up(venue, peer, mark)
        assert peer.news() == missed


def test_a_client_hears_of_those_who_joined_meanwhile():
    venue, peers = lobby()
    mark, *_ = marks(venue, peers)
    venue.restart()
    venue.shitlerd().do("join", game=ROOM, name="late")

    pick_up(venue, peers[0], mark)

    assert peers[0].news() == [{"type": "join", "name": "late"}]


def test_a_cursor_yields_to_a_socket_that_has_reclaimed_the_seat():
    venue, peers = lobby()
    token, (mark, *_) = peers[0].news()[0]["authtoken"], marks(venue, peers)
    venue.restart()
    (newer := venue.shitlerd()).do("join", game=ROOM, name="seat0", authtoken=token)

    pick_up(venue, peers[0], mark)

    assert (peers[0].news(), newer.closed) == (["connected-other"], None)


def test_a_cursor_opens_no_seat_that_was_given_up_or_moved_to_another_device():
    venue, peers = lobby()
    before = marks(venue, peers)
    venue.restart()
    seating.issue_token(venue.room, venue.room.players[0])
    seating.remove(venue.room, venue.room.players[1])

    for peer, mark in zip(peers[:2], before, strict=False):
        pick_up(venue, peer, mark)

    assert [peer.closed for peer in peers[:2]] == [(1000, "displaced"), (1000, "removed")]


def test_a_move_that_answers_an_earlier_step_is_not_made_in_a_later_one():
    venue, peers = lobby()
    peers[0].do("start")
    peers[0].session.answering = venue.game.step
    venue.room.move_on(venue.now)

    assert peers[0].do("vote", vote="ja") == "too_late"
    assert peers[1].do("vote", vote="ja") is None


def test_a_mafia_line_that_was_waiting_for_a_banner_still_comes_after_it():
    venue = Venue()
    peers = [venue.arrive(f"p{seat}") for seat in range(6)]
    venue.wait(LOADING)
    while not venue.game.discussing():
        venue.room.move_on(venue.now)
        venue.settle()
    peer = peers[0]
    [mark] = marks(venue, [peer])
    venue.restart()

    pick_up(venue, peer, mark)
    assert peer.lines() == []
    venue.wait(BANNER)

    assert [line.partition(":")[0] for line in peer.lines()] == ["#DISCUSSION"]


def test_chat_that_was_missed_is_sent_though_the_history_was_trimmed_meanwhile():
    venue, (listener, talker, *_) = lobby()
    for number in range(3 * CHAT_KEPT):
        [mark] = marks(venue, [listener])
        kept = len(venue.room.history.whole.chat)
        venue.wait(1)
        assert talker.do("chat", message=str(number)) is None
        if len(venue.room.history.whole.chat) <= kept:
            break
    else:
        pytest.fail("it was never trimmed")
    venue.restart()

    pick_up(venue, listener, mark)

    assert [news["message"] for news in listener.news()] == [str(number)]
