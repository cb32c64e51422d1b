"""Tables to which faults happen."""

import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Native


def voting(server, **changes):
    """Five people, about to vote on the first government."""
    host, *guests = players = [Native(server) for _ in range(5)]
    host.ask("create", game="secret-hitler", name="host", setup={"changes": changes})
    for number, guest in enumerate(guests):
        guest.ask("join", room=host.room["name"], name=f"guest{number}")
    host.ask("start")
    host.ask("move_on", step=host.board["step"])
    for guest in guests:
        guest.do("ping")
        guest.until("pong")
    assert host.board["phase"] == "vote"
    return players


def vote(player):
    player.do("act", step=player.board["step"], move={"type": "vote", "ja": True})


def see_vote(player):
    player.wait_for(lambda _: player.secrets["ballot"])


def resume(server, player):
    """The new client, and why it was refused, if it was."""
    back = Native(server)
    try:
        return back, back.ask("resume", room=player.room["name"], token=player.token)
    except ConnectionClosed as closed:  # After `try_later`, the socket closes with that reason.
        return back, closed.rcvd.reason


def assert_silent(client):
    with pytest.raises(TimeoutError):
        client.socket.recv(0.1)


def database(server):
    return closing(sqlite3.connect(server.data / "turncoat.sqlite3", isolation_level=None))
