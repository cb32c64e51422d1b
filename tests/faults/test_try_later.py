"""A room is stored but cannot be used for a while, as after a rollback to an older release."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from msgspec import msgpack
from websockets.exceptions import InvalidStatus

from tests.faults.tables import database, resume, voting
from tests.support.clients import MafiaLines, Native, Shitlerd, shitlerd_table
from tests.support.inside import eventually
from turncoat import Client
from turncoat.bots.bot import RandomBot
from turncoat.rooms import snapshot
from turncoat.server.live.quotas import FAILED_JOINS


@contextmanager
def rolled_back(server):
    """Every snapshot is of a later version, and must be found as it was left."""
    server.kill()
    with database(server) as db:
        sound = db.execute("SELECT snapshot, key FROM rooms").fetchall()
        later = [
            (msgpack.encode([*msgpack.decode(body)[:2], snapshot.VERSION + 1]), key)
            for body, key in sound
        ]
        db.executemany("UPDATE rooms SET snapshot = ? WHERE key = ?", later)
        server.start()
        yield
        server.run(server.registry.purge())
        assert db.execute("SELECT snapshot, key FROM rooms").fetchall() == later
        db.executemany("UPDATE rooms SET snapshot = ? WHERE key = ?", sound)


def test_a_native_client_may_keep_trying_and_gets_its_seat_back(server):
    player, *_ = voting(server)
    with rolled_back(server):
        for _ in range(FAILED_JOINS.burst + 1):
            client = Native(server)
            client.do("resume", room=player.room["name"], token=player.token)
            assert (client.receive()["reason"], client.close_code()) == ("try_later", 1013)

    assert resume(server, player)[0].secrets == player.secrets


def test_a_shitlerd_client_is_not_told_that_the_game_is_gone(server):
    game, (player,) = shitlerd_table(server, 1)
    with rolled_back(server):
        client = Shitlerd(server)
        client.do("join", game=game, name=player.name, authtoken=player.token)
        assert client.close_code() == 1013

    assert Shitlerd(server).join(game, player.name, player.token)["success"]


def test_a_mafia_client_keeps_its_cookie_instead_of_joining_another_table(server):
    player, *_ = [MafiaLines(server, f"seat{number}") for number in range(6)]
    role = player.until("#TYPE")
    with rolled_back(server), pytest.raises(InvalidStatus, match="503"):
        MafiaLines(server, player.name, player.cookie)

    assert MafiaLines(server, player.name, player.cookie).until("#TYPE") == role


def test_the_python_client_waits_for_the_room(server, caplog):
    player, *_ = voting(server)
    link = f"{server.url}/r/{player.room['name']}"
    with ThreadPoolExecutor() as thread:
        with rolled_back(server):
            coming = thread.submit(Client, link, RandomBot(), token=player.token, patience=20)
            eventually(lambda: "trying again" in caplog.text)

        with coming.result() as client:
            assert client.token == player.token
