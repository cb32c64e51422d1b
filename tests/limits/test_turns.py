"""What one address can have done between two commits, and can leave unread."""

import json
import socket
from collections import Counter

import pytest

from tests.limits.crowds import LONG_LINE, chatty_lobby, voting
from tests.support.clients import Native
from tests.support.inside import eventually
from tests.support.raw import Raw, message, opened
from turncoat.dialects.native.updates import Bulletin
from turncoat.server.live import accounts, unread
from turncoat.server.net import limits
from turncoat.server.net.connection import Connection
from turncoat.storage.store import Replay

MIB = 2**20


def by_turn(server, monkeypatch, owner, method, weigh):
    """Add up, for each turn, the weight of the calls of a method."""
    totals, original = Counter(), getattr(owner, method)

    def counted(self, argument, *more):
        totals[server.registry.outbox.turn] += weigh(argument)
        return original(self, argument, *more)

    monkeypatch.setattr(owner, method, counted)
    return totals


def narrow(server, raw):
    """Keep the kernel from taking much of the output to this client. Return the server's end."""
    raw.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)

    def find():
        ends = (each.transport for each in server.connections.sockets)
        return [end for end in ends if end.get_extra_info("peername") == raw.socket.getsockname()]

    (end,) = eventually(lambda: server.call(find))
    end.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return end


@pytest.mark.parametrize("addresses", [1, 40])
def test_a_storm_of_deals_sends_a_few_mib_a_turn_and_spectators_miss_nothing(
    server, monkeypatch, addresses
):
    host = chatty_lobby(server)
    sources = ((f"127.0.1.{1 + number % addresses}", 0) for number in range(40))
    watchers = [Native(server, source_address=source) for source in sources]
    for watcher in watchers:
        watcher.ask("watch", room=host.room["name"])
    sent = by_turn(server, monkeypatch, Connection, "deliver", len)

    host.socket.socket.sendall((message("start") + message("end")) * 3 + message("start"))
    host.ask("lock", locked=True)

    for watcher in watchers:
        watcher.wait_for(lambda watcher: watcher.room["locked"])
        assert (len(watcher.chat), watcher.board) == (190, host.board)
    assert max(sent.values()) < 12 * MIB


def test_a_ping_is_answered_after_the_catch_up_even_if_its_address_must_wait(server):
    name = chatty_lobby(server).room["name"]
    watchers = [opened(server) for _ in range(30)]

    for watcher in watchers:
        watcher.send(message("watch", room=name) + message("ping"))

    for watcher in watchers:
        assert len(watcher.receive()["chat"]) == 190
        watcher.until("pong")


def test_a_ping_in_a_quiet_room_does_not_go_through_everyone(server, monkeypatch):
    name = server.get("/create")
    watchers = [opened(server) for _ in range(20)]
    for watcher in watchers:
        watcher.ask("watch", room=name)
    server.settle()
    updates = by_turn(server, monkeypatch, Bulletin, "update", lambda _: 1)

    assert watchers[0].ask("ping") == {"type": "pong"}

    assert updates.total() < 5


def test_the_sockets_of_an_address_share_one_turn_and_lose_no_move(server, monkeypatch):
    voters = [voting(server)[1] for _ in range(15)]
    (session, *_) = next(iter(server.registry.tables.values())).sessions()
    moves = by_turn(server, monkeypatch, type(session), "receive", lambda _: 1)
    flood = (message("vote", vote="ja") + message("vote", vote="nein")) * 200

    for voter in voters:
        voter.socket.socket.sendall(flood)

    eventually(lambda: moves.total() == 15 * 400)
    assert max(moves.values()) < 700


def test_a_move_that_waited_for_its_turn_does_not_count_in_a_later_phase(server):
    voting(server)
    (table,) = server.registry.tables.values()
    driver, game = table.sessions()[0].driver, table.room.game

    def vote_as_the_next_election_opens():
        driver.charge(3 * accounts.TURN_WORK)
        driver.account.turn = server.registry.outbox.turn
        driver.receive(b'{"type": "vote", "vote": "ja"}')
        for _ in range(2):
            table.room.move_on(server.loop.now)

    server.call(vote_as_the_next_election_opens)

    eventually(lambda: driver.entry is None)
    assert (game.phase, len(game.awaited())) == ("vote", 5)


def test_an_address_may_have_only_so_much_input_waiting(server, monkeypatch):
    monkeypatch.setattr(limits, "UNPARSED_BYTES", 10_000)
    first, second = (voting(server)[1] for _ in range(2))
    flood = (message("vote", vote="ja") + message("vote", vote="nein")) * 2000
    (account,) = server.registry.outbox.accounts.by_address.values()

    server.call(lambda: [voter.socket.socket.sendall(flood[:60_000]) for voter in (first, second)])

    eventually(lambda: len(server.connections.sockets) == 9)
    eventually(lambda: account.unparsed == 0)


def test_a_history_of_any_length_can_be_resumed(server):
    host = chatty_lobby(server)
    (table,) = server.registry.tables.values()
    table.room.history.whole.chat *= 6
    end = narrow(server, back := opened(server))

    back.send(message("resume", room=host.room["name"], token=host.token))

    eventually(lambda: server.call(end.get_write_buffer_size) > 1.5 * MIB)
    assert [line["speech"]["text"] for line in back.until("update")["chat"]] == [LONG_LINE] * 1140


def test_the_sockets_that_fell_behind_first_go_when_an_address_has_too_much_unread(
    server, monkeypatch
):
    monkeypatch.setattr(unread, "ADDRESS_BYTES", MIB)
    name, ends = chatty_lobby(server).room["name"], []
    watchers = [opened(server, source=f"127.0.0.{source}") for source in [3] + [2] * 8]

    for watcher in watchers:
        ends.append(narrow(server, watcher))
        watcher.send(message("watch", room=name))
        eventually(lambda: server.call(ends[-1].get_write_buffer_size))

    assert [end.is_closing() for end in ends[:2]] == [False, True]
    assert sum(end.get_write_buffer_size() for end in ends[1:] if not end.is_closing()) <= MIB
    assert len(watchers[-1].receive()["chat"]) == 190


def test_unread_http_replies_count_too(server, monkeypatch):
    monkeypatch.setattr(unread, "ADDRESS_BYTES", MIB)
    server.run(server.registry.store.commit([], [Replay("long", 2**40, b" " * 800_000)]))
    first, second = Raw(server), Raw(server)
    ends = [narrow(server, raw) for raw in (first, second)]

    assert first.get("/api/replays/long.json") == second.get("/api/replays/long.json") == 200

    eventually(ends[0].is_closing)
    assert len(second.rest + second.drain()) == 800_001


def test_a_replay_has_a_frame_for_each_phase_however_many_moves_it_took(server):
    host = Native(server)
    host.ask("create", game="secret-hitler", name="host", bots=4)
    host.ask("start")
    while not host.board["outcome"]:
        if host.board["phase"] == "vote":
            for move in host.prompt["moves"] * 5:
                host.ask("act", step=host.board["step"], move=move)
        host.ask("move_on", step=host.board["step"])

    frames = json.loads(server.get(f"/api/replays/{host.room['replay']}"))["frames"]

    steps = [frame["board"]["step"] for frame in frames]
    assert steps[:-1] == sorted(set(steps[:-1]))
    assert frames[-1]["board"] == host.board
    told = iter(fact for frame in frames for fact in frame["log"])
    assert all(fact in told for fact in host.log)
