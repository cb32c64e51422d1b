"""Starting and stopping."""

import os
import socket
import subprocess
from contextlib import ExitStack, suppress

import pytest

from tests.support.clients import Shitlerd
from tests.support.commands import turncoat
from tests.support.server import COMMAND, Server, free_port


def error_of(*arguments):
    usual = ["--address", "127.0.0.1", "--port", free_port(), "--mafia-port", 0]
    command = [*COMMAND, "serve", *map(str, [*usual, *arguments])]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    (line,) = ended.stderr.splitlines()
    return line


@pytest.mark.parametrize("option", ["--port", "--mafia-port"])
def test_a_port_that_is_taken_is_a_one_line_error(server, tmp_path, option):
    line = error_of("--data", tmp_path / "new", option, server.port)

    assert line == f"Error: cannot listen on 127.0.0.1:{server.port}: Address already in use"
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("url", ["192.168.1.5:29305", "https://games.test/party"])
def test_a_public_url_that_would_have_to_be_guessed_at_is_refused(url):
    ended = turncoat("serve", "--public-url", url)

    assert ended.exit_code == 2
    assert "http:// or https://" in ended.output


def test_a_folder_that_cannot_be_written_is_a_one_line_error(tmp_path):
    (tmp_path / "file").touch()

    assert "cannot keep games in" in error_of("--data", tmp_path / "file" / "data")


def test_a_second_server_on_the_same_folder_is_a_one_line_error(server):
    assert "another Turncoat server is using" in error_of("--data", server.data)
    assert server.get("/healthz") == "ok"


def test_the_rest_is_served_if_the_usual_mafia_port_is_taken(tmp_path):
    server = Server(tmp_path)
    place = server.command.index("--mafia-port")
    del server.command[place : place + 2]
    with ExitStack() as stack:
        with suppress(OSError):  # Then it is taken already.
            stack.enter_context(socket.create_server(("127.0.0.1", 7000)))
        stack.enter_context(server)

    assert "without the Mafia port" in server.log()


@pytest.mark.parametrize("trust", ["-trustOrigin", "-trustOrigin=true"])
def test_the_flags_of_shitlerd_work_as_typed(tmp_path, trust):
    server = Server(tmp_path)
    server.command += ["-address=127.0.0.1", "-port", str(server.port), trust, "-debug", "-wsDebug"]

    with server:
        client = Shitlerd(server, origin="https://anywhere.test")
        assert client.join(server.get("/create"), "seat0")["success"]


def test_an_option_can_come_from_the_environment(tmp_path, monkeypatch):
    monkeypatch.setitem(os.environ, "TURNCOAT_ALLOW_ORIGIN", "https://a.test https://b.test")

    with Server(tmp_path) as server:
        assert Shitlerd(server, origin="https://b.test").join("x", "x")["success"] is False


def test_a_signal_closes_the_sockets_and_ends_the_server_cleanly(tmp_path):
    with Server(tmp_path) as server:
        game, client = server.get("/create"), Shitlerd(server)
        client.join(game, "seat0")

        assert (server.stop(), client.close_code()) == (0, 1012)
        assert "Traceback" not in server.log()
        assert Shitlerd(server.start()).join(game, "seat0", client.token)["success"]
