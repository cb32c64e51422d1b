"""Strange requests, handshakes and frames, over real sockets."""

import socket
from contextlib import suppress
from random import Random

import pytest
from websockets.frames import Opcode

from tests.fuzz.effort import seeds
from tests.fuzz.mutations import TEXTS, any_message, garbled
from tests.support.clients import Native
from tests.support.inside import Inside, eventually
from tests.support.raw import DIALECTS, UPGRADE, Raw, frame, handshake, message, request
from turncoat.server.ops import logs

PATHS = ["/", "/create?bots=", "/r/", "/static/x/", "/qr/Room.svg?", "/api/replays/", "/play?"]
HEADERS = [
    *UPGRADE,
    *("Origin", "Cookie", "X-Forwarded-For", "X-Forwarded-Proto", "Sec-WebSocket-Protocol"),
    *("Sec-WebSocket-Extensions", "Content-Length", "Transfer-Encoding", "Expect"),
    *("Accept-Encoding", "Content-Encoding", "If-None-Match"),
]
WORDS = [
    *(text for text in TEXTS if text != "\ud800"),
    *("\udcff", "x" * 5000, "[::1", "::1%x", "10.0.0.1, ", "chunked", "gzip", "100-continue"),
    *("ada", "turncoat-ada=.", "turncoat-ada=Room.token", "null", "-1"),
]


def any_headers(rng):
    headers = {name: rng.choice(WORDS) for name in rng.sample(HEADERS, rng.randint(0, 2))}
    if rng.random() < 0.2:
        host = f"games{rng.choice(WORDS)}.test"
        headers |= {"Host": host, "Origin": f"http://{host}"}
    return headers


def any_frame(rng, dialect):
    data = any_message(rng, dialect)
    if rng.random() < 0.8:
        return frame(data)
    if rng.random() < 0.5:
        return frame(data[:5], fin=False) + frame(data[5:], Opcode.CONT)
    header = bytes([rng.randrange(256), rng.choice([0, 128]) + len(data[:125])])
    return rng.choice([header + bytes(4) + data[:125], garbled(rng, frame(data))])


def any_visit(rng, room):
    dialect = rng.choice(DIALECTS)
    if rng.random() < 0.25:
        path = rng.choice(PATHS) + rng.choice(["", rng.choice(WORDS)])
        head = request(path, {"Host": "games.test"} | any_headers(rng))
    else:
        head = handshake(dialect, f"ada{rng.randrange(9)}", any_headers(rng))
    entrance = rng.choice(
        [
            b"",
            message("watch", room=room),
            message("join", room=room, game=room, name=f"ada{rng.randrange(9)}"),
            message("create", game="mafia", name="ada") + message("move_device"),
        ]
    )
    frames = b"".join(any_frame(rng, dialect) for _ in range(rng.randrange(12)))
    return dialect, [garbled(rng, head) if rng.random() < 0.2 else head, entrance, frames]


@pytest.mark.parametrize("seed", seeds(3))
def test_no_bytes_cause_a_fault_or_leave_anything_behind(tmp_path, caplog, seed):
    rng = Random(seed)
    with Inside(tmp_path, "--trusted-proxy", "127.0.0.1", "--mafia-players", 4) as server:
        name, bystander = server.get("/create"), Native(server)
        bystander.ask("join", room=name, name="bystander")

        for _ in range(30):
            visits = [any_visit(rng, name) for _ in range(12)]
            sockets = [Raw(server, dialect) for dialect, _ in visits]
            for part in range(3):
                for raw, (_, parts) in zip(sockets, visits, strict=True):
                    with suppress(ConnectionError):
                        raw.send(parts[part])
                if rng.random() < 0.8:
                    server.settle()
            for raw in sockets[::2]:  # The rest leave with input unread, which resets them.
                with suppress(OSError):
                    raw.socket.shutdown(socket.SHUT_WR)
            server.settle()
            for raw in sockets:
                raw.close()
            server.wait(5)
            assert bystander.ask("say", text="still here") is None

        eventually(lambda: len(server.connections.sockets) == 1)
        assert server.registry.quotas.sockets == {"127.0.0.1": 1}
        assert sum(len(table.sessions()) for table in server.registry.tables.values()) == 1
    assert not [logs.fields(entry) for entry in caplog.records if logs.is_ours_to_fix(entry)]
