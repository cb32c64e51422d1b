"""Rooms and sockets in all: newcomers are refused, and running games go on."""

import resource

from tests.support.clients import Native, shitlerd_table
from tests.support.inside import eventually
from tests.support.raw import Raw, message, opened
from tests.support.server import COMMAND, Server

FULL = "The server cannot take more players now."


def assert_no_new_rooms(server):
    refused = Raw(server)
    assert (refused.get("/create"), refused.body()) == (503, FULL)
    assert opened(server).ask("create", game="mafia", name="Ada")["reason"] == "server_full"
    assert Raw(server, "mafia").upgrade() == 503


def test_past_the_limit_on_rooms_none_is_made_but_those_there_are_fill_and_play(serve):
    server = serve("--max-rooms", 2)
    server.get("/create")
    name, players = shitlerd_table(server, 4)

    assert_no_new_rooms(server)

    fifth = opened(server)
    assert fifth.ask("join", room=name, name="fifth")["type"] == "seated"
    players[0].do("start")
    assert players[3].until("start")["role"]
    server.wait(10)  # The empty room leaves memory.
    assert Raw(server).get("/create") == 200


def test_a_stored_room_then_opens_only_for_a_seats_token(serve):
    server = serve("--max-rooms", 1)
    (host := Native(server)).ask("create", game="mafia", name="Ada")
    host.socket.close()
    eventually(lambda: server.wait(3) or not server.registry.tables)
    server.get("/create")

    stranger, name = opened(server), host.room["name"]

    assert [stranger.ask("watch", room=name).get("reason") for _ in range(2)] == ["server_full"] * 2
    assert Native(server).ask("resume", room=name, token=host.token) is None


def test_past_the_limit_on_sockets_only_those_with_a_seat_get_in(serve):
    server = serve("--max-sockets", 5)
    name, players = shitlerd_table(server)

    assert_no_new_rooms(server)
    assert opened(server).ask("watch", room=name)["reason"] == "server_full"
    (old := opened(server, "shitlerd")).send(message("join", game=name, name="sixth"))
    assert old.closing() == (1013, "server_full")

    back = opened(server, "shitlerd")
    assert back.ask("join", game=name, name="seat0", authtoken=players[0].token)["success"]
    back.send(message("start"))
    assert players[4].until("start")["role"]


def test_far_past_it_a_socket_is_refused_at_once_until_there_is_room(serve):
    server = serve("--max-sockets", 4)
    sockets = [opened(server) for _ in range(20)]

    refused = Raw(server)
    assert (refused.status(), refused.body()) == (503, FULL)

    sockets.clear()
    eventually(lambda: Raw(server).get("/create") == 200)


def test_the_open_file_limit_is_raised_and_bounds_the_sockets(tmp_path):
    command = ["prlimit", "--nofile=64:300", *COMMAND]
    with Server(tmp_path, "--max-sockets", 5000, command=command) as server:
        assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE) == (300, 300)
        assert 'lowers --max-sockets" sockets=160' in server.log()
        _, players = shitlerd_table(server)

        crowd = [Raw(server) for _ in range(240)]

        assert crowd[-1].status() == 503
        players[0].do("start")
        assert players[4].until("start")["role"]
