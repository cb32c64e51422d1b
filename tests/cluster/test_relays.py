"""Any node serves any client."""

import json
import socket
import ssl
from contextlib import suppress

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.clients import MafiaLines, Native, Shitlerd
from tests.support.commands import scrape, turncoat
from tests.support.raw import message, opened
from turncoat.server.cluster import trust
from turncoat.server.live.quotas import FAILED_JOINS


def coming_from(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


def test_a_socket_that_is_refused_at_one_room_may_join_another_nodes(cluster):
    first, second, relay = cluster.nodes
    one, other, client = first.get("/create"), second.get("/create"), Shitlerd(relay)

    for game, name in [("NoSuchRoom", "ada"), (one, "?"), (other, "?"), (one, "ada")]:
        client.do("join", game=game, name=name)
    client.do("part")
    client.do("join", game=other, name="ada")

    heard = [client.receive() for _ in range(6)]
    assert [m.get("message") for m in heard[:3]] == ["gamenotfound", "invalidname", "invalidname"]
    assert [m.get("game") for m in heard[3:]] == [one, None, other]
    assert (cluster.owner(one), cluster.owner(other)) == (first, second)


def test_a_token_displaces_a_socket_at_another_node(cluster):
    game = cluster.nodes[0].get("/create")
    old, new = map(Shitlerd, cluster.nodes[1:])
    old.join(game, "ada")

    assert new.join(game, "ada", old.token)["success"]
    assert (old.receive(), old.close_code()) == ("connected-other", 1000)


def test_the_table_hears_when_a_relayed_socket_closes(cluster):
    game = cluster.nodes[0].get("/create")
    ada, ben = map(Shitlerd, cluster.nodes[1:])
    ada.join(game, "ada")
    ben.join(game, "ben")

    ben.socket.close()

    assert ada.until("disconnected")["name"] == "ben"


def refusals(client, times, type, **fields):
    for _ in range(times):
        client.do(type, **fields)
    return [client.until("refusal")["reason"] for _ in range(times)]


def test_the_owner_limits_the_clients_own_address_and_not_the_relays(cluster):
    owner, relay, _ = cluster.nodes
    game, guesser = owner.get("/create"), Native(relay, **coming_from("203.0.113.1"))

    reasons = refusals(guesser, FAILED_JOINS.burst + 10, "join", room=game, name="")

    assert set(reasons) == {"bad_name", "too_fast"}
    assert Native(relay, **coming_from("203.0.113.2")).ask("join", room=game, name="Ada") is None


def test_a_guesser_past_its_limit_gets_no_fresh_start_at_another_nodes_room(cluster):
    owner, relay, _ = cluster.nodes
    game, guesser = owner.get("/create"), Native(relay, **coming_from("203.0.113.3"))
    seated = Native(relay)
    seated.ask("join", room=game, name="Ada")
    refusals(guesser, FAILED_JOINS.burst, "resume", room="NoSuchRoom", token="guess")

    assert "too_fast" in refusals(guesser, 20, "resume", room=game, token="guess")
    assert guesser.ask("resume", room=game, token=seated.token) is None


def test_a_flood_of_messages_through_a_relay_is_cut_off(cluster):
    client = opened(cluster.nodes[1])
    client.ask("join", room=cluster.nodes[0].get("/create"), name="Ada")

    # In one write: sent one by one, they race the server's close and the refill of the allowance.
    client.send(message("ping") * 150)

    assert client.closing() == (1008, "too many messages")


@pytest.mark.parametrize("key", ["none", "another cluster's", "this cluster's"])
def test_a_node_talks_only_to_holders_of_the_clusters_key(cluster, key):
    if key == "this cluster's":
        identity = cluster.sql("SELECT value FROM shared WHERE name = 'identity'")
    else:
        identity = trust.new_identity()
    tls = ssl.create_default_context() if key == "none" else trust.context(identity, server=False)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    heard = b""

    plain = socket.create_connection(("127.0.0.1", cluster.nodes[0].node_port), timeout=20)
    with suppress(ssl.SSLError, ConnectionError), tls.wrap_socket(plain) as link:
        heard = link.recv(100)  # A link between nodes carries something every second.

    assert bool(heard) == (key == "this cluster's")


def test_a_spectator_keeps_watching_when_the_owner_drains(cluster):
    owner, relay, other = cluster.nodes
    game, watcher, ada = owner.get("/create"), Native(relay), Native(other)
    watcher.ask("watch", room=game)
    ada.ask("join", room=game, name="Ada")
    ada.ask("say", text="before")

    owner.stop()
    ada.ask("say", text="after")

    watcher.ask("ping")
    assert [line["speech"]["text"] for line in watcher.chat] == ["before", "after"]


def test_a_start_that_waited_for_a_new_owner_leaves_nobody_out(cluster):
    owner, *relays = cluster.nodes
    game, clients = owner.get("/create"), [Shitlerd(relays[seat // 5]) for seat in range(7)]
    for seat, client in enumerate(clients):
        client.join(game, f"seat{seat}")

    owner.kill()
    clients[0].do("start")

    assert [len(client.until("start")["players"]) for client in clients] == [7] * 7


def test_rooms_are_listed_and_closed_whichever_node_owns_them(cluster):
    owner, relay, _ = cluster.nodes
    game, client = owner.get("/create"), Native(relay)
    client.ask("join", room=game, name="Ada")

    listed = turncoat("rooms", "--json", "--database", cluster.database).output.splitlines()
    assert {row["room"]: row["people"] for row in map(json.loads, listed)}[game] == 1
    assert turncoat("rooms", "close", game, "--database", cluster.database).exit_code == 0

    assert client.until("gone")["reason"] == "closed"
    assert Native(relay).ask("watch", room=game) == "room_not_found"


def test_a_socket_counts_at_its_relay_and_a_player_at_the_owner(cluster):
    owner, relay, _ = cluster.nodes
    game, client = owner.restart().get("/create"), Native(relay.restart())
    client.ask("join", room=game, name="Ada")

    figures = [scrape(node.metrics_port) for node in (owner, relay)]

    assert [(f["turncoat_players"], f["turncoat_sockets"]) for f in figures] == [(1, 0), (0, 1)]


def arrive(nodes, *names):
    return [MafiaLines(nodes[number % len(nodes)], name) for number, name in enumerate(names)]


def table_of(client):
    return set(client.until("#NAMES").removeprefix("#NAMES:").split(","))


def room_of(client):
    return client.cookie.partition("=")[2].partition(".")[0]


def test_mafia_tables_fill_from_arrivals_at_different_nodes(cluster):
    clients = arrive(cluster.nodes, *"abcdefghij")

    assert [table_of(client) for client in clients] == [set("abcde")] * 5 + [set("fghij")] * 5


def test_a_mafia_name_is_refused_at_every_node_and_its_cookie_works_at_any(cluster):
    ada, *_ = others = arrive(cluster.nodes, *"abc")
    for node in cluster.nodes:
        with pytest.raises(InvalidStatus, match="409"):
            MafiaLines(node, "A")
    others += arrive(cluster.nodes, *"de")

    for node in cluster.nodes:
        assert table_of(MafiaLines(node, "a", ada.cookie)) == set("abcde")


def test_a_mafia_cookie_for_another_nodes_room_that_opens_no_seat_is_a_new_arrival(cluster):
    clients = [
        MafiaLines(cluster.nodes[0], name, f"turncoat-{name}={node.get('/create')}.stale")
        for name, node in zip("abc", cluster.nodes, strict=True)
    ]
    clients += arrive(cluster.nodes, *"de")

    assert table_of(clients[0]) == set("abcde")


def test_a_filling_mafia_table_outlives_its_owner_less_those_who_went_with_it(cluster):
    waiting = arrive(cluster.nodes, *"abc")
    owner = cluster.owner(room_of(waiting[0]))
    del waiting[cluster.nodes.index(owner)]

    owner.stop()
    waiting += arrive([node for node in cluster.nodes if node is not owner], *"xyz")

    assert [table_of(client) for client in waiting] == [{c.name for c in waiting}] * 5


def test_mafia_clients_hear_each_line_once_when_the_owner_is_killed(cluster):
    earlier = arrive(cluster.nodes, *"vwxyz")
    owner = cluster.owner(room_of(earlier[0]))
    clients = arrive([node for node in cluster.nodes if node is not owner], *"abcde")
    roles = {client: client.until("#TYPE").removeprefix("#TYPE:") for client in clients}
    assert cluster.owner(room_of(clients[0])) is owner

    owner.kill()
    for client, role in roles.items():
        if role != "Victim":
            client.socket.send(f"#LOADED_{role.upper()}_JS")

    mafioso = next(client for client, role in roles.items() if role == "Mafia")
    assert mafioso.receive().startswith("#MAFIA_NAMES:")
    assert mafioso.receive() == "#MAFIA_VOTE"
    mafioso.socket.send("#VOTE:a")
    assert mafioso.receive() == f"#VOTE:{mafioso.name}:a"
