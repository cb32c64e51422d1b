"""One use of each library that whole games leave out, for `scripts/versions.py` to run."""

import subprocess
from contextlib import closing

import pytest

from tests.support.clients import PATIENCE, Native
from tests.support.commands import scrape, turncoat
from tests.support.server import COMMAND, Server, free_port
from turncoat.client.connection import ServerConnection
from turncoat.dialects.native.commands import Say
from turncoat.server.net import lan


@pytest.mark.parametrize("text", ["{", "[]", '{"type": "dance"}', '{"type": "say", "text": 1}'])
def test_a_spectators_bad_message_is_refused_and_the_room_goes_on(server, text):
    host, spectator = Native(server), Native(server)
    host.ask("create", game="mafia", name="host")
    spectator.ask("watch", room=host.room["name"])

    spectator.socket.send(text)

    assert spectator.until("refusal")["reason"] == "malformed"
    assert host.ask("say", text="still here") is None


def test_the_python_client_joins_and_is_refused_a_line_too_long(server):
    (host := Native(server)).ask("create", game="mafia", name="host")

    with closing(ServerConnection(host.room["link"], "script", None, PATIENCE)) as connection:
        assert connection.send(Say("x" * 501)).reason == "too_long"


def test_a_server_on_postgresql_seats_a_player_and_counts_them(tmp_path, database):
    port = free_port()
    with Server(tmp_path, "--database", database, "--metrics-port", port) as server:
        (host := Native(server)).ask("create", game="mafia", name="host")

        assert scrape(port)["turncoat_players"] == 1
        assert "<svg" in server.get(f"/qr/{host.room['name']}.svg")


def test_bots_play_offline_and_the_standings_are_drawn():
    shown = subprocess.check_output([*COMMAND, "arena", "mafia", "--games", "2"], text=True)

    assert "%" in shown


def test_a_bad_option_is_answered_with_the_reason():
    assert "is not an address such as" in turncoat("serve", "--node-address", "a b").output


def test_loopback_is_not_among_the_interfaces():
    assert "127.0.0.1" not in [interface.address for interface in lan.interfaces()]
