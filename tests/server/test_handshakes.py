"""Handshakes, origins and plain HTTP."""

import gzip
import json
import re
from urllib.error import HTTPError
from urllib.request import Request

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.clients import MafiaLines, Native, Shitlerd
from tests.support.server import Server, open_url


def get(server, path, **headers):
    try:
        return open_url(Request(server.url + path, headers=headers))
    except HTTPError as error:
        return error


def test_create_gives_a_bare_name(server):
    assert re.fullmatch(r"([A-Z][a-z]+){3}", server.get("/create"))


@pytest.mark.parametrize("bots", ["10", "-1", "x", "%C2%B2"])
def test_create_refuses_an_impossible_number_of_bots(server, bots):
    reply = get(server, f"/create?bots={bots}")

    assert (reply.status, reply.read()) == (400, b"bots must be from 0 to 9.")


@pytest.mark.parametrize("client", [Shitlerd, Native])
def test_a_page_must_be_our_own_or_be_allowed(server, client):
    client(server, origin=server.url)
    client(server, origin="https://friend.test")
    for origin in ("https://stranger.test", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            client(server, origin=origin)


def test_only_an_allowed_origin_gets_the_cors_header(server):
    replies = [get(server, "/create", Origin=f"https://{o}.test") for o in ("friend", "stranger")]

    allowed = [reply.headers["Access-Control-Allow-Origin"] for reply in replies]
    assert allowed == ["https://friend.test", None]


def test_the_mafia_port_takes_a_page_from_the_same_host_on_any_port(server):
    client = MafiaLines(server, "same.host", origin="http://127.0.0.1:8080")

    assert client.socket.subprotocol == "same.host"
    assert "HttpOnly" in client.socket.response.headers["Set-Cookie"]
    with pytest.raises(InvalidStatus, match="403"):
        MafiaLines(server, "other", origin="http://stranger.test")


@pytest.mark.parametrize(("name", "reason"), [("Nobody", b"A name is"), ("TWIN", b"has that name")])
def test_the_mafia_port_refuses_a_name_in_the_handshake_with_the_reason(tmp_path, name, reason):
    with Server(tmp_path) as server:
        first = MafiaLines(server, "twin")
        with pytest.raises(InvalidStatus) as refusal:
            MafiaLines(server, name)
        first.socket.close()

    assert reason in refusal.value.response.body


def test_a_message_can_come_in_fragments_and_before_the_reply_to_a_join(server):
    game, client = server.get("/create"), Shitlerd(server)
    join = json.dumps({"type": "join", "game": game, "name": "eager"})

    client.socket.send([join[:9], join[9:20], join[20:]])
    client.do("chat", message="first!")

    assert client.receive()["success"]
    assert client.receive() == {"type": "chat", "sender": "eager", "message": "first!"}


def test_a_refused_socket_may_try_again(server):
    client = Shitlerd(server)

    assert client.join("NoSuchGame", "patient")["message"] == "gamenotfound"
    assert client.join(server.get("/create"), "patient")["success"]


@pytest.mark.parametrize("path", ["/", "/r/BraveTinyOtter", "/tv/x", "/replay/x"])
def test_every_screen_is_the_same_page_under_a_strict_policy(server, path):
    reply = get(server, path)

    assert reply.read().decode() == server.get("/")
    assert reply.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert reply.headers["Connection"] == "close"


def test_static_files_are_compressed_and_kept(server):
    path = re.search(r'src="(/static/\w+/app.js)"', server.get("/"))[1]

    reply = get(server, path, **{"Accept-Encoding": "gzip"})

    assert gzip.decompress(reply.read()).decode() == server.get(path)
    assert "immutable" in reply.headers["Cache-Control"]


@pytest.mark.parametrize("path", ["/static/x/../../__init__.py", "/api/replays/x", "/qr/a%20.svg"])
def test_nothing_else_is_served(server, path):
    assert get(server, path).status == 404


@pytest.mark.parametrize(
    ("arguments", "host", "link", "local_only"),
    [
        ([], "localhost", "http://127.0.0.1:{port}", True),
        ([], "games.test", "http://games.test:{port}", False),
        (["--public-url", " https://Party.test:443/"], "localhost", "https://party.test", False),
    ],
)
def test_a_rooms_link_is_one_that_friends_can_open(tmp_path, arguments, host, link, local_only):
    with Server(tmp_path, *arguments) as server:
        client = Native(server, host=host)
        client.ask("create", game="mafia", name="host")

    assert client.room["link"] == f"{link.format(port=server.port)}/r/{client.room['name']}"
    assert client.room["local_only"] == local_only


def test_a_finished_game_can_be_stepped_through_and_downloaded(server):
    host = Native(server)
    host.ask("create", game="secret-hitler", name="<host>", bots=4)
    host.ask("start")
    while not host.board["outcome"]:
        assert host.room["replay"] is None
        host.ask("move_on", step=host.board["step"])

    playback = json.loads(server.get(f"/api/replays/{host.room['replay']}"))
    download = get(server, f"/api/replays/{host.room['replay']}.json")

    assert playback["frames"][-1]["board"] == host.board
    assert playback["frames"][0]["reveal"]["roles"] == host.reveal["roles"]
    assert json.load(download)["players"][0] == "<host>"
    assert download.headers["Content-Disposition"].startswith("attachment")
