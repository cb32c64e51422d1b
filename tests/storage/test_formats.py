"""What any release stored opens whole, and plays on."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.storage.make_format import FORMATS
from tests.support.clients import MafiaLines, Native, Shitlerd
from tests.support.server import Server
from turncoat.storage.sqlite.store import FILE, FORMAT


@pytest.fixture(scope="module", params=range(1, FORMAT + 1))
def opened(request, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("format"))
    server.data.mkdir()
    with closing(sqlite3.connect(server.data / FILE)) as db, db:
        db.executescript((FORMATS / f"sqlite-format-{request.param}.sql").read_text())
        for table in ("rooms", "replays"):
            db.execute(f"UPDATE {table} SET expires = strftime('%s') + 3600")
    with server:
        yield server, json.loads((FORMATS / f"sqlite-format-{request.param}.json").read_text())


def as_much_as(old, new):
    """Later releases may add fields."""
    if isinstance(old, dict):
        return {key: as_much_as(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [as_much_as(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_hosted_rooms_show_what_they_showed_and_play_to_the_end(opened):
    server, stored = opened
    for seats in stored["hosted"]:
        clients = [Native(server) for _ in seats]
        for client, seat in zip(clients, seats, strict=True):
            assert client.ask("resume", room=seat["room"], token=seat["token"]) is None
            shown = {part: getattr(client, part) for part in seat["saw"]}
            assert as_much_as(seat["saw"], shown) == seat["saw"]
        host = clients[0]
        while host.room["stage"] == "playing":
            assert host.ask("move_on", step=host.board["step"]) is None
        if host.board:
            playback = json.loads(server.get(f"/api/replays/{host.room['replay']}"))
            assert playback["frames"][-1]["board"] == host.board


def test_replays_are_kept(opened):
    server, stored = opened

    for id, recording in stored["replays"].items():
        assert as_much_as(recording, json.loads(server.get(f"/api/replays/{id}.json"))) == recording


def test_the_older_clients_get_their_seats_back(opened):
    server, stored = opened

    for game, name, token, role in stored["shitlerd"]:
        assert Shitlerd(server).join(game, name, token)["role"] == role
    for name, cookie, role in stored["mafia_lines"]:
        assert MafiaLines(server, name, cookie).until("#TYPE") == role
