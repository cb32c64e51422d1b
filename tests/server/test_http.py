"""What RFC 9110 and its neighbours ask of a server."""

import gzip
import re
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.support.clients import PATIENCE
from tests.support.raw import DIALECTS, UPGRADE, Raw, handshake, request
from turncoat.server.http.routes import qr_code

LONGEST_HEAD = 32 * 1024


def ask(server, path, headers=None, method="GET", port=None):
    with closing(HTTPConnection("127.0.0.1", port or server.port, timeout=PATIENCE)) as connection:
        connection.request(method, path, headers=headers or {})
        reply = connection.getresponse()
        reply.body = reply.read()
    return reply


def status_of(server, head, dialect="native"):
    raw = Raw(server, dialect)
    raw.send(head)
    return raw.status()


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        ("POST", "/", "GET,HEAD"),
        ("HEAD", "/create", "GET"),
        ("POST", "/play", "GET"),
        ("DELETE", "/socket", "GET"),
    ],
)
def test_a_wrong_method_is_told_the_right_ones(server, method, path, allowed):
    reply = ask(server, path, method=method)

    assert (reply.status, reply.headers["Allow"]) == (405, allowed)


def test_the_mafia_port_names_its_method_too(server):
    reply = ask(server, "/", method="POST", port=server.mafia_port)

    assert (reply.status, reply.headers["Allow"]) == (405, "GET")


def test_a_client_of_another_websocket_version_is_told_ours(server):
    reply = ask(server, "/play", UPGRADE | {"Sec-WebSocket-Version": "8"})

    assert (reply.status, reply.headers["Sec-WebSocket-Version"]) == (400, "13")


@pytest.mark.parametrize("headers", [{}, {"Origin": "https://friend.test"}, {"Origin": "null"}])
def test_caches_are_told_what_a_reply_depends_on(server, headers):
    assert ask(server, "/api/games", headers).headers["Vary"] == "Accept-Encoding, Origin"
    assert ask(server, "/nothing", headers).headers["Vary"] == "Origin"


@pytest.mark.parametrize("path", ["/", "/api/games"])
@pytest.mark.parametrize("form", ["W/{}", "{}", '"other", W/{}', "*"])
def test_what_the_client_has_is_not_sent_again(server, path, form):
    first = ask(server, path)

    tag = first.headers["ETag"].removeprefix("W/")
    again = ask(server, path, {"If-None-Match": form.format(tag)})

    assert (again.status, again.body) == (304, b"")
    assert "Content-Type" not in again.headers  # A cache would overwrite the real one with it.
    for name in ("ETag", "Cache-Control", "Vary"):
        assert again.headers[name] == first.headers[name]


def test_what_has_changed_is_sent_again(server):
    other = ask(server, "/api/games").headers["ETag"]

    assert ask(server, "/", {"If-None-Match": other}).body.decode() == server.get("/")


@pytest.mark.parametrize(
    ("accepted", "compressed"),
    [
        ("gzip, deflate, br, zstd", True),
        ("GZIP ; Q=0.5", True),
        ("*", True),
        ("gzip;q=0", False),
        ("br, gzip; q=0.000", False),
        ("*, gzip;q=0", False),
        ("gzip;q=0.5, identity", False),
        ("notgzip", False),
        ("", False),
    ],
)
def test_a_reply_is_compressed_only_if_the_client_prefers_that(server, accepted, compressed):
    reply = ask(server, "/", {"Accept-Encoding": accepted})

    assert reply.headers["Content-Encoding"] == ("gzip" if compressed else None)
    assert (gzip.decompress(reply.body) if compressed else reply.body).decode() == server.get("/")


@pytest.mark.parametrize(
    ("origin", "host", "status"),
    [
        ("https://games.test", "games.test:443", 101),
        ("http://games.test", "Games.test:80", 101),
        ("https://games.test:443", "games.test", 101),
        ("http://games.test/", "games.test", 101),
        ("https://[2001:db8::1]", "[2001:db8::1]:443", 101),
        ("https://friend.test:443", "games.test", 101),
        ("http://games.test", "games.test:443", 403),
        ("https://games.test", "games.test:80", 403),
        ("https://games.test:8443", "games.test", 403),
        ("https://games.test", "games.test:4443", 403),
    ],
)
def test_a_default_port_is_the_same_as_none_in_the_origin_check(server, origin, host, status):
    assert Raw(server).upgrade(headers={"Origin": origin, "Host": host}) == status


def test_a_default_port_stays_out_of_a_qr_code(server):
    headers = {"Host": "games.test:443", "X-Forwarded-Proto": "HTTPS, http"}

    assert ask(server, "/qr/Room.svg", headers).body == qr_code("https://games.test/r/Room").plain


@pytest.mark.parametrize("dialect", [None, *DIALECTS])
def test_one_header_may_fill_the_head_up_to_its_limit(server, dialect):
    def head(size):
        cookie = {"Cookie": "@"}
        short = handshake(dialect, "big", cookie) if dialect else request("/", UPGRADE | cookie)
        return short.replace(b"@", b"x" * (size - len(short.rstrip()) + 1))

    assert status_of(server, head(LONGEST_HEAD), dialect) == (101 if dialect else 200)
    assert status_of(server, head(LONGEST_HEAD + 1), dialect) == 431


@pytest.mark.parametrize(("path", "status"), [("/", 200), ("/play", 101)])
def test_the_limits_on_lines_and_addresses_are_the_same_for_websockets(server, path, status):
    def headers(count):
        return UPGRADE | {f"X-{number}": "x" for number in range(count - len(UPGRADE))}

    assert status_of(server, request(path, headers(128))) == status
    assert status_of(server, request(path, headers(129))) == 431
    assert status_of(server, request(f"{path}?{'x' * 30_000}", UPGRADE)) == status
    assert status_of(server, request(f"{path}?{'x' * LONGEST_HEAD}", UPGRADE)) == 414


@pytest.mark.parametrize(
    "line",
    [b"No colon", b"Space : x", b" folded: x", b"X: a\nY: b", b"X: \0", b"Content-Length: 1"],
)
def test_a_malformed_handshake_is_refused(server, line):
    head = re.sub(rb"\r\n$", lambda _: line + b"\r\n\r\n", handshake("native"))

    assert status_of(server, head) == 400
