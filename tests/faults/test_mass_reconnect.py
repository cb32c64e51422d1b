"""Everyone comes back at once after a kill. Set RECONNECTS for a larger crowd."""

import os

import psutil

from tests.support.raw import Raw, handshake, message, opened
from tests.support.server import Server
from turncoat.server.net import open_files

TABLES = int(os.environ.get("RECONNECTS", 500)) // 10


def seated_table(server, number):
    """What each player sends to come back, from where, and the role that they were told."""
    source = f"127.0.{number // 200}.{number % 200 + 1}"
    maker = Raw(server, source=source)
    maker.get("/create")
    game, names = maker.body(), [f"seat{seat}" for seat in range(10)]
    players = [opened(server, "shitlerd", source=source) for _ in names]
    for name, player in zip(names, players, strict=True):
        player.send(message("join", game=game, name=name))
    tokens = [player.receive()["authtoken"] for player in players]
    players[0].send(message("start"))
    for seat, (name, token, player) in enumerate(zip(names, tokens, players, strict=True)):
        if seat % 2:
            dialect, words = "native", message("resume", room=game, token=token)
        else:
            dialect, words = "shitlerd", message("join", game=game, name=name, authtoken=token)
        yield dialect, handshake(dialect) + words, source, player.until("start")["role"]


def role_of(raw):
    assert raw.status() == 101
    if raw.dialect == "native":
        return raw.until("update")["secrets"]["role"]
    return raw.receive()["role"]


def test_every_player_gets_their_own_seat_back(tmp_path):
    open_files.raise_limit()
    with Server(tmp_path) as server:
        seats = [seat for number in range(TABLES) for seat in seated_table(server, number)]
        server.restart()

        process = psutil.Process(server.process.pid)
        before = sum(process.cpu_times()[:2])
        crowd = [Raw(server, dialect, source) for dialect, _, source, _ in seats]
        for raw, (_, words, _, _) in zip(crowd, seats, strict=True):
            raw.send(words)

        assert [role_of(raw) for raw in crowd] == [role for *_, role in seats]
        print(f"{len(crowd)} came back for {sum(process.cpu_times()[:2]) - before:.1f} s of CPU")
        assert server.get("/healthz") == "ok"
        assert "level=error" not in server.log()
