"""A corrupt room, and a fault in one. The others go on."""

import asyncio
import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.tables import database, resume, see_vote, vote, voting
from tests.support.clients import MafiaLines, Shitlerd, shitlerd_table
from tests.support.commands import turncoat
from tests.support.inside import Inside
from turncoat.dialects.native.session import NativeSession
from turncoat.rooms import deadlines, snapshot
from turncoat.rooms.room import Room

LAST_CHAPTER = "(SELECT last_chapter FROM rooms WHERE key = :key)"
DAMAGE = {
    "junk": "UPDATE rooms SET snapshot = x'c1c1c1' WHERE key = :key",
    "cut short": "UPDATE rooms SET snapshot = substr(snapshot, 1, 200) WHERE key = :key",
    "not bytes": "UPDATE rooms SET snapshot = 'text' WHERE key = :key",
    "no date": "UPDATE rooms SET expires = 'never' WHERE key = :key",
    "bad chapter": f"UPDATE chapters SET body = x'00' WHERE id = {LAST_CHAPTER}",
    "lost chapter": f"DELETE FROM chapters WHERE id = {LAST_CHAPTER}",
    "chapters in a ring": f"UPDATE chapters SET previous = id WHERE id = {LAST_CHAPTER}",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_corrupt_room_is_refused_for_now_and_is_left_as_it_is(server, caplog, damage):
    (victim, *_), (bystander, *_) = voting(server), voting(server)
    key = victim.room["name"].lower()
    server.kill()
    with database(server) as db:
        assert db.execute(DAMAGE[damage], {"key": key}).rowcount == 1
        row = db.execute("SELECT * FROM rooms WHERE key = ?", [key]).fetchone()
    server.start()

    assert resume(server, victim)[1] == "try_later"

    vote(back := resume(server, bystander)[0])
    see_vote(back)
    assert [(entry.message, entry.room) for entry in caplog.records] == [
        ("A stored room cannot be read", key)
    ]
    server.run(server.registry.purge())
    with database(server) as db:
        assert db.execute("SELECT * FROM rooms WHERE key = ?", [key]).fetchone() == row
    listed = turncoat("rooms", "--json", "--data", server.data).stdout.splitlines()
    assert [json.loads(line)["room"].lower() for line in listed] == [key, back.room["name"].lower()]
    assert turncoat("rooms", "close", key, "--data", server.data).exit_code == 0
    server.run(server.registry.purge())


def test_a_room_that_is_mended_is_back_without_a_restart(server):
    victim, *_ = voting(server)
    server.restart()
    with database(server) as db:
        sound = db.execute("SELECT snapshot FROM rooms").fetchone()
        db.execute("UPDATE rooms SET snapshot = x'c1'")
        assert resume(server, victim)[1] == "try_later"
        assert " unreadable " in turncoat("rooms", "--data", server.data).stdout

        db.execute("UPDATE rooms SET snapshot = ?", sound)

    assert resume(server, victim)[0].secrets == victim.secrets


def failing(monkeypatch, owner, name, room):
    """It does its work and then fails, but only for that room."""
    sound = getattr(owner, name)

    def faulty(first, *rest):
        result = sound(first, *rest)
        if getattr(first, "room", first) is room:
            raise RuntimeError
        return result

    monkeypatch.setattr(owner, name, faulty)


@pytest.mark.parametrize(
    ("owner", "name"),
    [(Room, "play"), (NativeSession, "tell"), (deadlines, "due"), (snapshot, "save")],
)
def test_after_a_fault_a_room_is_as_its_players_last_saw_it(server, monkeypatch, owner, name):
    (seen, unseen, *_), (bystander, *_) = voting(server), voting(server)
    vote(seen)
    unseen.wait_for(lambda _: unseen.board["voted"])
    failing(monkeypatch, owner, name, server.registry.tables[seen.room["name"].lower()].room)

    vote(unseen)
    vote(bystander)

    with pytest.raises(ConnectionClosed, match="1011"):
        unseen.receive()
    assert seen.close_code() == 1011
    see_vote(bystander)
    back, _ = resume(server, unseen)
    assert (back.board, back.secrets) == (unseen.board, unseen.secrets)
    vote(back)
    see_vote(back)


def test_clients_of_the_older_protocols_are_told_and_keep_their_seats(tmp_path, monkeypatch):
    with Inside(tmp_path, "--mafia-players", 4) as server:
        name, (old,) = shitlerd_table(server, 1)
        arrivals = [MafiaLines(server, f"seat{number}") for number in range(4)]
        role = arrivals[0].until("#TYPE")
        for table in server.registry.tables.values():
            failing(monkeypatch, deadlines, "due", table.room)

        old.do("chat", message="unseen")
        arrivals[0].socket.send("#DONE_VOTING")

        assert old.receive()["type"] == "error"
        assert old.close_code() == arrivals[0].close_code() == 1011
        assert Shitlerd(server).join(name, old.name, old.token)["success"]
        assert MafiaLines(server, "seat0", arrivals[0].cookie).until("#TYPE") == role


def test_a_fault_met_by_one_who_returns_does_not_hide_the_room_from_the_next(server):
    key = voting(server)[0].room["name"].lower()
    server.restart()

    async def meet_a_fault():
        server.registry.fault(await server.registry.table(key), RuntimeError())

    async def both():
        return await asyncio.gather(meet_a_fault(), server.registry.table(key))

    assert server.run(both())[1].key == key
