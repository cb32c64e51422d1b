from urllib.error import HTTPError

import psutil
import pytest

from tests.support.clients import Shitlerd, shitlerd_table
from tests.support.commands import scrape
from tests.support.server import Server, free_port


def listening(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    return {socket.laddr for socket in sockets if socket.status == psutil.CONN_LISTEN}


def test_there_are_no_metrics_unless_asked_for(tmp_path):
    with Server(tmp_path) as server:
        assert {port for _, port in listening(server)} == {server.port, server.mafia_port}
        with pytest.raises(HTTPError, match="404"):
            server.get("/metrics")


def test_metrics_count_play_on_a_loopback_port_of_their_own(tmp_path):
    port = free_port()
    with Server(tmp_path, "--metrics-port", port) as server:
        _, players = shitlerd_table(server)
        players[0].do("start")
        opening = players[0].until("president")
        president = next(player for player in players if player.name == opening["name"])
        other = next(player for player in players if player is not president)
        president.do("pickchancellor", name=other.name)
        other.until("startvote")
        Shitlerd(server).join("NoSuchRoom", "ada")

        figures = scrape(port)

        assert {address for address, _ in listening(server)} <= {"127.0.0.1", "::1"}
        with pytest.raises(HTTPError, match="404"):
            server.get("/metrics")
    expected = {
        "turncoat_rooms": 1,
        "turncoat_games": 1,
        "turncoat_players": 5,
        "turncoat_sockets": 6,
        "turncoat_moves_total": 1,
        "turncoat_rooms_made_total created": 1,
        "turncoat_refusals_total room_not_found": 1,
        "turncoat_faults_total": 0,
        "turncoat_stalled": 0,
    }
    assert {name: figures[name] for name in expected} == expected
    assert figures["turncoat_commit_seconds_count"] >= 8


def test_a_metrics_port_that_is_taken_is_an_error_of_one_line(tmp_path):
    server = Server(tmp_path)
    server.command += ["--metrics-port", str(server.port)]

    with pytest.raises(RuntimeError):
        server.start()

    assert server.log() == (
        f"Error: cannot listen on localhost:{server.port}: Address already in use\n"
    )
