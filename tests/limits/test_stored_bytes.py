"""What one address can have the server write, and keep."""

from tests.limits.crowds import chatty_lobby
from tests.support.clients import Native
from tests.support.inside import eventually
from tests.support.memory import party, play
from tests.support.raw import Raw, opened
from turncoat.rooms import room
from turncoat.rooms.rates import Rate
from turncoat.server.live import bills, quotas, registry

NEIGHBOUR = "127.0.0.2"


def finish_a_game(host):
    assert host.ask("start") is None
    while not host.board["outcome"]:
        host.ask("move_on", step=host.board["step"])


def everyone_leaves(server, *clients):
    for client in clients:
        client.socket.close()
    eventually(lambda: server.wait(1) or not server.registry.tables)


def test_a_changed_vote_writes_little_however_long_the_chat_and_loads_as_it_was(server):
    host, store, written = chatty_lobby(server), server.registry.store, []
    host.ask("start")
    while host.board["phase"] != "vote":
        host.ask("move_on", step=host.board["step"])
    commit = store.commit
    store.commit = lambda writes, replays: written.extend(writes) or commit(writes, replays)

    for move in (host.prompt["moves"] * 200)[1:]:
        assert host.ask("act", step=host.board["step"], move=move) is None

    assert sum(len(write.chunk or b"") for write in written) < 400 * 100
    (table,) = server.registry.tables.values()
    before = table.room.history.whole
    everyone_leaves(server, host)
    after = server.run(server.registry.table(table.key)).room.history.whole
    assert (after.events, after.plays, after.chat) == (before.events, before.plays, before.chat)


def test_erased_votes_do_not_pile_up_in_the_store(server):
    host = Native(server)
    host.ask("create", game="secret-hitler", name="host", bots=4)
    host.ask("start")
    host.ask("move_on", step=host.board["step"])

    for move in host.prompt["moves"] * 400:
        assert host.ask("act", step=host.board["step"], move=move) is None

    assert len(server.run(server.registry.store.load(host.room["name"].lower())).chunks) < 550


def test_in_a_very_long_game_no_move_is_repeated_after_100_in_a_phase(monkeypatch):
    monkeypatch.setattr(room, "LONG_GAME", 50)
    venue, peers = party("mafia", people=20, first_phase="day")
    play(peers, until=lambda: venue.game.phase == "anonymous_ballot")

    refusals = (venue.rng.choice(peers[1:]).act() for _ in range(300))

    assert next(filter(None, refusals)) == "too_fast"
    play(peers, until=lambda: venue.game.phase != "anonymous_ballot")


def test_games_past_an_addresss_replays_are_played_but_not_kept(server, monkeypatch):
    monkeypatch.setattr(quotas, "REPLAYS", Rate(burst=2, per_second=0.1))
    host, kept = Native(server), []
    host.ask("create", game="mafia", name="host", bots=3)

    for seconds in (0, 0, 0, 10):
        server.wait(seconds)
        finish_a_game(host)
        kept.append(host.room["replay"] is not None)

    assert kept == [True, True, False, True]


def test_chat_is_refused_while_an_addresss_rooms_hold_too_much(server, monkeypatch):
    big, small, other = chatty_lobby(server), Native(server), opened(server, source=NEIGHBOUR)
    monkeypatch.setattr(bills, "HISTORY_BYTES", 300_000)
    small.ask("create", game="mafia", name="Ada", bots=3)
    other.ask("create", game="mafia", name="Ben")
    other.until("update")

    assert small.ask("say", text="hello") == "too_fast"
    assert other.ask("say", text="hello")["chat"]
    finish_a_game(small)
    big.socket.close()
    eventually(lambda: server.wait(1) or len(server.registry.tables) == 2)
    assert small.ask("say", text="hello") is None


def test_an_address_cannot_load_rooms_without_end(server, monkeypatch):
    monkeypatch.setattr(registry, "MOST_HISTORY_BYTES", 300_000)
    hosts = [chatty_lobby(server) for _ in range(2)]
    first, second = (host.room["name"] for host in hosts)
    everyone_leaves(server, *hosts)

    assert (watcher := Native(server)).ask("watch", room=first) is None
    assert opened(server).ask("watch", room=second)["reason"] == "too_fast"
    assert len(opened(server, source=NEIGHBOUR).ask("watch", room=second)["chat"]) == 190
    assert len(watcher.chat) == 190


def test_a_finished_room_goes_on_counting_by_its_bytes(server, monkeypatch):
    monkeypatch.setattr(quotas, "STORED_BYTES", Rate(burst=300_000, per_second=1000))
    finish_a_game(host := chatty_lobby(server))

    everyone_leaves(server, host)

    assert Raw(server).get("/create") == 429
    assert Raw(server, source=NEIGHBOUR).get("/create") == 200
    server.wait(200)
    assert Raw(server).get("/create") == 200
