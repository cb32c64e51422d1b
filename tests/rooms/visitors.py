"""More sockets for a room in memory."""

from tests.support.memory import ROOM

KEY, OTHER_KEY = "k" * 24, "o" * 24


def resume(venue, token):
    peer = venue.native()
    assert peer.do("resume", room=ROOM, token=token) is None
    return peer


def watch(venue, **fields):
    peer = venue.native()
    assert peer.do("watch", room=ROOM, **fields) is None
    return peer


def join(venue, name, **fields):
    peer = venue.native()
    assert peer.do("join", room=ROOM, name=name, **fields) is None
    return peer


def opens(venue, token):
    return venue.native().do("resume", room=ROOM, token=token) != "bad_token"
