"""Sockets that never finish their handshake, never join, never answer or never read."""

import socket

import pytest
from websockets.frames import Opcode

from tests.support.clients import Native
from tests.support.inside import eventually
from tests.support.raw import DIALECTS, Raw, frame, handshake, message, opened

MIB = 2**20


def wait_awake(server, seconds, *sockets):
    for _ in range(seconds // 30):
        server.wait(30)
        assert all(raw.is_served() for raw in sockets)


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_handshake_has_10_seconds_however_it_trickles(server, dialect):
    slow, slower, silent = (Raw(server, dialect) for _ in range(3))
    eventually(lambda: len(server.connections.sockets) == 3)
    head = handshake(dialect)

    for byte in range(10):
        server.wait(1)
        for raw in (slow, slower):
            raw.send(head[byte : byte + 1])
    slow.send(head[10:])
    assert slow.status() == 101
    server.wait(1)

    assert slower.drain() == silent.drain() == b""
    assert slow.is_served()


def test_a_request_whose_body_never_comes_has_a_minute(server):
    raw = Raw(server)
    assert raw.get("/healthz", {"Content-Length": 1000}) == 200

    server.wait(61)

    assert raw.body() == "ok"


@pytest.mark.parametrize("dialect", ["shitlerd", "native"])
def test_a_socket_that_never_joins_has_10_minutes(server, dialect):
    name = server.get("/create")
    idle, player, watcher = opened(server, dialect), opened(server, dialect), opened(server)
    player.ask("join", game=name, room=name, name="ada")
    watcher.ask("watch", room=name)
    arrival = opened(server, "mafia")

    wait_awake(server, 600, idle, player, watcher, arrival)
    server.wait(1)

    assert idle.closing() == (1008, "never joined")
    wait_awake(server, 600, player, watcher, arrival)


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_silent_socket_is_pinged_after_20_seconds_and_dropped_after_45(server, dialect):
    alive, dead = opened(server, dialect), opened(server, dialect, "ben")

    server.wait(20)
    assert alive.next_frame().opcode is dead.next_frame().opcode is Opcode.PING
    assert alive.is_served()
    server.wait(25)
    assert len(server.connections.sockets) == 2
    server.wait(1)

    assert dead.drain() == b""
    assert alive.is_served()


def test_a_client_that_ignores_a_close_is_dropped_after_10_seconds(server):
    (raw := opened(server)).send(frame(b"junk") * 101)
    assert raw.closing()[0] == 1008

    server.wait(11)

    assert raw.drain() == b""


@pytest.mark.parametrize("dialect", ["shitlerd", "native"])
def test_a_client_that_does_not_read_is_dropped_at_1_mib_and_may_rejoin(server, dialect):
    name = server.get("/create")
    deaf, talker = opened(server, dialect), Native(server)
    seat = deaf.ask("join", game=name, room=name, name="deaf")
    (session,) = server.registry.tables[name.lower()].sessions()
    transport = session.driver.transport
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    talker.ask("join", room=name, name="talker")
    waiting = [0]

    while talker.room["players"][0]["here"] and len(waiting) < 500:
        waiting.append(server.call(transport.get_write_buffer_size))
        server.loop.now += 5
        for _ in range(9):
            talker.socket.send('{"type": "say", "text": "%s"}' % ("🎲" * 500))
        assert talker.ask("say", text="over") is None

    # The limit counts from the write on which it fell behind, and none here is over 25 kB.
    assert MIB - 25_000 < max(waiting) <= MIB + 25_000
    back = opened(server, dialect)
    if dialect == "native":
        back.send(message("resume", room=name, token=seat["token"]))
    else:
        back.send(message("join", game=name, name="deaf", authtoken=seat["authtoken"]))
    talker.wait_for(lambda _: talker.room["players"][0]["here"])
