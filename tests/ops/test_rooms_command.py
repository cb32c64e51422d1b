import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.clients import MafiaLines, Native, Shitlerd, shitlerd_table
from tests.support.commands import turncoat
from tests.support.inside import Inside
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rooms")) as server:
        yield server


def listed(server):
    lines = turncoat("rooms", "--json", "--data", server.data).stdout.splitlines()
    return {row["room"]: row for row in map(json.loads, lines)}


def test_rooms_are_listed_while_serving_with_public_facts_only(server):
    host = Native(server)
    host.ask("create", game="secret-hitler", name="Ada", bots=4)
    host.ask("start")
    name, empty = host.room["name"], server.get("/create")

    rows = listed(server)
    assert rows[name] | {"active": None} == {
        "room": name,
        "game": "secret-hitler",
        "manners": "hosted",
        "stage": "playing",
        "people": 1,
        "bots": 4,
        "active": None,
    }
    assert (rows[empty]["stage"], rows[empty]["people"]) == ("lobby", 0)
    table = turncoat("rooms", "--data", server.data).stdout
    assert [name, "secret-hitler", "hosted", "playing", "1", "4", rows[name]["active"]] in [
        line.split() for line in table.splitlines()
    ]


def test_closing_a_room_sends_its_players_away_for_good_and_leaves_the_others(server):
    name, (player,) = shitlerd_table(server, 1)
    _, (bystander,) = shitlerd_table(server, 1)
    watcher = Native(server)
    watcher.ask("watch", room=name)

    result = turncoat("rooms", "close", f" {server.url}/r/{name.upper()} ", "--data", server.data)

    assert result.exit_code == 0
    assert watcher.until("gone")["reason"] == "closed"
    assert player.close_code() == 1000
    bystander.do("chat", message="still here")
    assert bystander.until("chat")["message"] == "still here"
    assert name not in listed(server)
    server.restart()
    assert Shitlerd(server).join(name, player.name, player.token)["message"] == "gamenotfound"


def test_a_room_that_was_closed_with_no_server_running_is_deleted_by_the_next_purge(tmp_path):
    with Inside(tmp_path) as server:
        closed, kept = server.get("/create"), server.get("/create")

    assert turncoat("rooms", "close", closed, "--data", server.data).exit_code == 0

    with server, closing(sqlite3.connect(server.data / "turncoat.sqlite3")) as db:
        server.run(server.registry.purge())
        assert db.execute("SELECT key FROM rooms").fetchall() == [(kept.lower(),)]


def test_the_next_arrival_gets_a_new_table_when_the_filling_one_is_closed(server):
    first = MafiaLines(server, "ada")
    name = first.cookie.partition("=")[2].partition(".")[0]

    turncoat("rooms", "close", name, "--data", server.data)

    assert first.close_code() == 1000
    assert name not in MafiaLines(server, "ada").cookie


def test_an_unknown_room_is_named_and_the_rest_are_still_closed(server):
    name = server.get("/create")

    result = turncoat("rooms", "close", "no'such\x1b[2J", name, "--data", server.data)

    assert result.exit_code == 1
    assert 'there is no room "no\'such\\x1b[2J"' in result.stderr
    assert name not in listed(server)


@pytest.mark.parametrize("arguments", [["close"], ["list", "BraveTinyOtter"], ["BraveTinyOtter"]])
def test_nothing_is_closed_unless_asked_for_by_name(server, arguments):
    assert turncoat("rooms", *arguments, "--data", server.data).exit_code == 2


def test_a_wrong_data_folder_is_named_and_not_made(tmp_path):
    result = turncoat("rooms", "--data", tmp_path / "typo")

    assert result.exit_code == 1
    assert f"no games are stored in {tmp_path / 'typo'}" in result.stderr
    assert not (tmp_path / "typo").exists()
