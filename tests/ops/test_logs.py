import json
import logging
import re
import shlex
import socket
import sys
from urllib.error import HTTPError

import pytest

from tests.support.clients import MafiaLines, Native, Shitlerd, shitlerd_table
from tests.support.raw import Raw
from tests.support.server import Server
from turncoat.server.ops import logs

FAULTY = [sys.executable, "-m", "tests.ops.faulty_server"]
HOSTILE = 'x\nlevel=error message="forged" \r\x1b[2J\u2028\u202e %s {0} \\'
ROLES = r"liberal|fascist|(?<!secret-)\bhitler|citizen|victim|detective|mafioso"


@pytest.mark.parametrize("form", ["text", "json"])
def test_the_fullest_log_holds_no_token_role_name_or_chat_even_on_faults(tmp_path, form):
    options = ["-debug", "-wsDebug", "--log-format", form, "--mafia-players", 4]
    with Server(tmp_path, *options, command=FAULTY) as server:
        name, players = shitlerd_table(server)
        players[0].do("start")
        players[0].do("chat", message="whisper in the loop")
        players[0].until("chat")
        players[0].do("chat", message="whisper in the room")
        players[0].until("error")
        assert Shitlerd(server).join(name, "seat1", players[1].token)["success"]
        arrivals = [MafiaLines(server, f"seat{number}") for number in range(4)]
        arrivals[0].until("#TYPE")
        host = Native(server)
        host.ask("create", game="mafia", name="seat0", bots=5)
        host.ask("start")
        with pytest.raises(HTTPError, match="500"):
            server.get(f"/fault?token={host.token}")
        with socket.create_connection(("127.0.0.1", server.port)) as raw:
            raw.sendall(f"GET / HTTP/1.1\r\nCookie: {arrivals[0].cookie}\0\r\n\r\n".encode())
            assert b" 400 " in raw.recv(100)
        host.do("say", text="whisper for good")
        assert server.process.wait(20) == 1

    lines = server.log().splitlines()[4:]  # After the greeting.
    tokens = [client.token for client in [*players, host]]
    tokens += [arrival.cookie.rpartition(".")[2] for arrival in arrivals]
    assert not [token for token in tokens if token in server.log()]
    without_rooms = re.sub(r'room"?[=:] ?"?\w+', "", "\n".join(lines))
    assert not re.findall(rf"whisper|seat\d|{ROLES}", without_rooms, re.IGNORECASE)
    entries = [json.loads(line) if form == "json" else parsed(line) for line in lines]
    assert [(entry["message"], entry["error"]) for entry in entries if "error" in entry] == [
        ("A fault in the event loop", "ValueError"),
        ("A fault in a room", "ValueError"),
        ("Error handling request from %s", "ValueError"),
        ("The server stops after a fault", "ValueError"),
    ]
    fault = next(entry for entry in entries if entry["message"] == "A fault in a room")
    assert fault["room"] == name.lower()
    assert "faulty_say" in str(fault["stack"])
    assert {"Made a room", "A WebSocket opened"} <= {entry["message"] for entry in entries}


def parsed(line):
    return dict(field.split("=", 1) for field in shlex.split(line))


def test_any_text_stays_inside_its_own_field_of_one_line():
    record = logging.makeLogRecord({"name": "turncoat", "msg": "Made a room", "room": HOSTILE})

    text, as_json = logs.Logfmt().format(record), logs.JsonLines().format(record)

    assert all(line.isascii() and line.isprintable() for line in (text, as_json))
    assert list(parsed(text)) == ["time", "level", "message", "room"]
    assert json.loads(text.partition(" room=")[2]) == json.loads(as_json)["room"] == HOSTILE


def test_by_default_play_and_bad_requests_log_nothing(tmp_path):
    with Server(tmp_path) as server:
        shitlerd_table(server)
        for request in (
            b"\x16\x03\x01\r\n\r\n",
            b"GET /\xff HTTP/9\r\n\r\n",
            b"GET /play \r\n\r\n",
        ):
            with socket.create_connection(("127.0.0.1", server.port)) as raw:
                raw.sendall(request)
                assert b" 400 " in raw.recv(100)
        assert Raw(server).get("/", {"Expect": "\udcff"}) == 417
        assert server.stop() == 0
        assert len(server.log().splitlines()) == 4  # The greeting.
