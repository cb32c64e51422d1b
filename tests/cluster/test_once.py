"""An owner dies after a commit and before it has confirmed it. Nothing is done twice."""

from contextlib import contextmanager

import psycopg

from tests.support.clients import MafiaLines, Native, Shitlerd
from tests.support.inside import eventually
from tests.support.raw import Raw, handshake, message, opened

WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"


@contextmanager
def dying_in_the_next_commit(cluster, owner):
    """The commit waits for a lock, which is freed only once its sender is dead."""
    with psycopg.connect(cluster.database) as db:
        db.execute("SELECT FROM turncoat.rooms FOR UPDATE")
        yield
        eventually(lambda: cluster.sql(WAITING) == "1")
        owner.kill()


async def test_commands_that_were_stored_are_not_repeated_but_a_ping_is_answered(cluster):
    owner, relay, _ = cluster.nodes
    host = opened(relay)
    creator = Native(owner)
    creator.ask("create", game="secret-hitler", name="Ada")
    room = creator.room["name"]
    host.ask("resume", room=room, token=creator.token)
    host.send(message("ping"))
    host.until("pong")

    with dying_in_the_next_commit(cluster, owner):
        host.send(message("say", text="once") + message("add_bot") + message("ping"))
    host.until("pong")
    host.send(message("say", text="later") + message("ping"))
    host.until("pong")

    stored = await cluster.stored(room)
    assert [chat.said.speech.text for chat in stored.history.whole.chat] == ["once", "later"]
    assert [player.bot for player in stored.players] == [False, True]


async def test_a_join_that_was_stored_gets_its_seat_and_leaves_no_ghost(cluster):
    owner, relay, _ = cluster.nodes
    game, client = owner.get("/create"), Shitlerd(relay)

    with dying_in_the_next_commit(cluster, owner):
        client.do("join", game=game, name="Ada")
    reply = client.receive()

    assert (reply["success"], reply["players"]) == (True, {"Ada": True})
    assert Shitlerd(relay).join(game, "Ada", reply["authtoken"])["success"]


async def test_the_arrival_that_started_a_mafia_game_is_not_seated_at_the_next_table(cluster):
    owner, relay, _ = cluster.nodes
    cluster.sql("DELETE FROM shared WHERE name = 'filling'")
    first = MafiaLines(owner, "seat0")
    others = [MafiaLines(relay, f"seat{number}") for number in range(1, 4)]
    last = Raw(relay, "mafia")

    with dying_in_the_next_commit(cluster, owner):
        last.send(handshake("mafia", "last"))

    assert last.status() == 101
    assert f"{first.cookie.partition('=')[2].partition('.')[0]}." in last.head.decode()
    assert last.next_frame().data.decode() == others[0].until("#NAMES")


def test_one_create_sent_to_two_nodes_at_once_costs_neither_its_rooms(cluster):
    leases = cluster.sql("SELECT sum(epoch) FROM turncoat.leases")
    order = {"game": "mafia", "name": "Ada", "key": "k" * 22}
    clients = [Native(node) for node in cluster.nodes[:2]]

    with psycopg.connect(cluster.database) as db:
        db.execute("LOCK turncoat.rooms IN SHARE MODE")  # Both find the code free, and then wait.
        for client in clients:
            client.do("create", **order)
        eventually(lambda: cluster.sql(WAITING) == "2")
    first, second = (client.until("seated")["room"] for client in clients)
    (again := Native(cluster.nodes[0])).do("create", **order)

    assert again.until("seated")["room"] == first != second
    assert cluster.sql("SELECT sum(epoch) FROM turncoat.leases") == leases
