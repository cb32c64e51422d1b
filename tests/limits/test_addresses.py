"""What one address may ask. Every address in 127/8 is this machine, and each counts on its own."""

import pytest

from tests.support.clients import Native
from tests.support.inside import eventually
from tests.support.raw import DIALECTS, Raw, message, opened
from turncoat.server.http import replays
from turncoat.server.live import quotas
from turncoat.storage.store import Replay

NEIGHBOUR = "127.0.0.2"


def via(hops):
    return {"X-Forwarded-For": hops}


@pytest.mark.parametrize("proxied", [False, True])
def test_an_address_has_1000_sockets_of_whatever_kind(serve, proxied):
    server = serve(*["--trusted-proxy", "127.0.0.1"] * proxied)
    school = via("203.0.113.7")
    sockets = [opened(server, DIALECTS[number % 2], headers=school) for number in range(999)]
    sockets.append(opened(server, "mafia", headers=school))

    for dialect in DIALECTS:
        refused = Raw(server, dialect)
        assert refused.upgrade("ben", school) == 429
        assert refused.body() == "This address has too many connections."
    refused = Raw(server)
    assert refused.get("/", school) == 429
    assert refused.body() == "This address has too many connections."
    assert opened(server, source=NEIGHBOUR).is_served()
    sockets.pop().close()
    eventually(lambda: Raw(server).upgrade(headers=school) == 101)


def open_rooms(server, count):
    return [server.get("/create") for _ in range(count)]


def test_an_address_has_500_open_rooms_in_whatever_dialect(server):
    names, refused = open_rooms(server, 500), Raw(server)

    assert refused.get("/create") == 429
    assert refused.body() == "This address has too many rooms open."
    assert opened(server).ask("create", game="mafia", name="Ada")["reason"] == "too_many_rooms"
    assert Raw(server, "mafia").upgrade() == 429
    assert opened(server, "shitlerd").ask("join", game=names[0], name="ada")["success"]
    assert Raw(server, source=NEIGHBOUR).get("/create") == 200


def test_an_abandoned_room_counts_for_an_hour(server, monkeypatch):
    monkeypatch.setattr(quotas, "ROOMS_PER_ADDRESS", 2)
    open_rooms(server, 2)

    server.wait(3500)
    assert not server.registry.tables
    assert Raw(server).get("/create") == 429
    server.wait(200)
    assert Raw(server).get("/create") == 200


def test_a_finished_game_stops_counting_once_everyone_has_left(server, monkeypatch):
    monkeypatch.setattr(quotas, "ROOMS_PER_ADDRESS", 1)
    host = Native(server)
    host.ask("create", game="secret-hitler", name="Ada", bots=4)
    host.ask("start")
    while not host.board["outcome"]:
        host.ask("move_on", step=host.board["step"])
    assert Raw(server).get("/create") == 429

    host.socket.close()
    eventually(lambda: server.wait(1) or not server.registry.tables)

    assert Raw(server).get("/create") == 200


def fail(server, dialect, headers=None):
    if dialect == "mafia":
        assert Raw(server, dialect).upgrade("Nobody", headers) == 400
    else:
        raw = opened(server, dialect, headers=headers)
        reply = raw.ask("join", game="NoSuchRoom", room="NoSuchRoom", name="ada")
        assert reply.get("reason") == "room_not_found" or reply["message"] == "gamenotfound"


@pytest.mark.parametrize("dialect", DIALECTS)
def test_after_60_failed_joins_an_address_has_one_more_each_second(server, dialect):
    name = server.get("/create")
    for _ in range(60):
        fail(server, dialect)

    assert opened(server).ask("join", room=name, name="ada")["reason"] == "too_fast"
    (old := opened(server, "shitlerd")).send(message("join", game=name, name="ada"))
    assert old.closing() == (1013, "too_fast")
    assert Raw(server, "mafia").upgrade() == 429
    assert opened(server, source=NEIGHBOUR).ask("watch", room=name)["type"] == "update"
    server.wait(1)
    fail(server, dialect)
    assert opened(server).ask("watch", room=name)["reason"] == "too_fast"
    server.wait(1)
    assert opened(server).ask("watch", room=name)["type"] == "update"


def test_a_guesser_shuts_no_classmate_out_of_their_seat_and_learns_nothing_by_a_token(server):
    name = server.get("/create")
    token = opened(server).ask("join", room=name, name="ada")["token"]
    for _ in range(60):
        fail(server, "native")

    assert opened(server).ask("resume", room=name, token=token)["type"] == "seated"
    for room in (name, "NoSuchRoom"):
        assert opened(server).ask("resume", room=room, token="guess")["reason"] == "too_fast"


def test_an_address_has_100_drawings_and_then_20_a_second(server):
    assert [Raw(server).get("/qr/Room.svg") for _ in range(101)] == [200] * 100 + [429]
    assert Raw(server).get("/api/replays/any") == 429
    server.wait(1)
    assert Raw(server).get("/api/replays/any") == 404


def test_a_long_replay_counts_as_many_drawings_and_the_longest_only_download(server):
    recording = b" " * (replays.LONGEST_RECORDING + 1)
    server.run(server.registry.store.commit([], [Replay("long", 2**40, recording)]))

    assert Raw(server).get("/api/replays/long") == 422
    assert [Raw(server).get("/api/replays/long.json") for _ in range(2)] == [200, 429]


@pytest.mark.parametrize(
    ("trusted", "hops", "address"),
    [
        ([], "203.0.113.7", "127.0.0.1"),
        (["10.0.0.0/8"], "203.0.113.7", "127.0.0.1"),
        (["127.0.0.1"], "203.0.113.7", "203.0.113.7"),
        (["127.0.0.1"], "198.51.100.1, 203.0.113.7", "203.0.113.7"),
        (["127.0.0.1"], "127.0.0.1,203.0.113.7", "203.0.113.7"),
        (["127.0.0.1"], "203.0.113.7:4711", "203.0.113.7"),
        (["127.0.0.1", "10.0.0.0/8"], "203.0.113.7:4711, 10.0.0.1:80", "203.0.113.7"),
        (["127.0.0.1"], "[2001:db8::1]:4711", "2001:db8::/64"),
        (["127.0.0.1"], "[2001:db8::1]", "2001:db8::/64"),
        (["127.0.0.1"], "198.51.100.1\r\nX-Forwarded-For: 203.0.113.7", "203.0.113.7"),
        (["127.0.0.1", "10.0.0.0/8"], "198.51.100.1, 203.0.113.7, 10.1.2.3", "203.0.113.7"),
        (["127.0.0.1"], "203.0.113.7, unknown", "127.0.0.1"),
        (["127.0.0.1"], "::ffff:203.0.113.7", "203.0.113.7"),
        (["127.0.0.1"], "2001:DB8:0:1:aaaa::1", "2001:db8:0:1::/64"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_a_named_proxy(serve, trusted, hops, address):
    server = serve(*(word for proxy in trusted for word in ("--trusted-proxy", proxy)))

    sockets = [opened(server, dialect, headers=via(hops)) for dialect in DIALECTS]
    assert server.registry.quotas.sockets == {address: len(sockets)}
    assert Raw(server).get("/create", via(hops)) == 200
    assert server.registry.quotas.rooms == {address: 2}


def test_a_whole_64_is_one_address(serve):
    server = serve("--trusted-proxy", "127.0.0.1")
    for number in range(60):
        fail(server, "native", via(f"2001:db8:0:1::{number:x}"))

    def reason(hop):
        return opened(server, headers=via(hop)).ask("watch", room="NoSuchRoom")["reason"]

    assert reason("2001:db8:0:1:ffff::") == "too_fast"
    assert reason("2001:db8:0:2::") == "room_not_found"


def test_nothing_is_remembered_of_an_address_that_has_gone(server):
    fail(server, "native")
    Raw(server).get("/qr/Room.svg")
    open_rooms(server, 1)
    eventually(lambda: not server.connections.sockets)

    server.wait(3700)

    assert not any(
        value for name, value in vars(server.registry.quotas).items() if name != "settings"
    )
