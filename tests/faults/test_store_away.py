"""A full disk, a locked database and a disk that stalls."""

import resource
import threading
from contextlib import contextmanager

import pytest

from tests.faults.tables import assert_silent, database, resume, see_vote, vote, voting
from tests.support.clients import MafiaLines, Native, shitlerd_table
from tests.support.commands import scrape
from tests.support.inside import eventually
from tests.support.raw import Raw, handshake, message
from tests.support.server import Server, free_port

UNLIMITED = resource.RLIM_INFINITY


@contextmanager
def full_disk(server, free=4000):
    """The kernel refuses every write past that many bytes: any page, but not a short log."""
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (free, UNLIMITED))
    yield
    if server.process.poll() is None:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (UNLIMITED, UNLIMITED))


@contextmanager
def locked_database(server):
    with database(server) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def stalling_disk(server):
    """The store's thread hangs inside SQLite, where it would wait for the disk."""
    stalled, freed = threading.Event(), threading.Event()
    server.registry.store.db.set_trace_callback(
        lambda statement: statement.startswith("INSERT") and (stalled.set() or freed.wait())
    )
    try:
        yield stalled
    finally:
        freed.set()


@pytest.mark.parametrize("fault", [full_disk, locked_database])
def test_play_pauses_with_nothing_shown_and_then_goes_on_by_itself(tmp_path, fault):
    port = free_port()
    with Server(tmp_path, "--metrics-port", port) as server:
        (voter, other, *_), (_, (old,)) = voting(server), shitlerd_table(server, 1)

        with fault(server):
            vote(voter)
            old.do("chat", message="hello")
            assert voter.receive() == other.receive() == {"type": "stalled"}
            assert_silent(old)
            assert (Raw(server).get("/healthz"), Raw(server).get("/")) == (503, 200)
            assert scrape(port)["turncoat_stalled"] == 1
            eventually(lambda: scrape(port)["turncoat_store_errors_total"])

        see_vote(voter)
        assert old.receive()["message"] == "hello"
        assert server.get("/healthz") == "ok"
        assert server.log().count("Play is paused") == server.log().count("The store is back") == 1
        assert resume(server.restart(), voter)[0].secrets["ballot"] is True


@pytest.mark.parametrize("fault", [full_disk, locked_database])
def test_a_kill_in_the_pause_loses_only_the_move_that_nobody_saw(tmp_path, fault):
    with Server(tmp_path) as server:
        seen, unseen, *_ = voting(server)
        vote(seen)
        unseen.wait_for(lambda _: unseen.board["voted"])

        with fault(server):
            vote(unseen)
            assert unseen.receive() == {"type": "stalled"}
            server.kill()

        back, _ = resume(server.start(), unseen)
        assert (back.board, back.secrets) == (unseen.board, unseen.secrets)
        vote(back)
        see_vote(back)


def test_a_log_that_cannot_be_written_stops_nothing(tmp_path):
    with Server(tmp_path, "-debug", "-wsDebug") as server:
        voter, *_ = voting(server)

        with full_disk(server, free=0):
            vote(voter)
            assert Native(server).receive() == {"type": "stalled"}

        see_vote(voter)


def test_a_server_that_is_told_to_stop_in_the_pause_does(tmp_path):
    with Server(tmp_path) as server:
        voter, *_ = voting(server)

        with locked_database(server):
            vote(voter)
            voter.until("stalled")
            assert server.stop() == 0

        assert resume(server.start(), voter)[0].secrets["ballot"] is None


def test_a_stalling_disk_costs_no_socket_and_no_time_on_the_clock(server):
    voter, other, *_ = voting(server, vote_seconds=30)
    step, arrival = voter.board["step"], Raw(server, "mafia")
    seated = MafiaLines(server, "ada")

    with stalling_disk(server) as stalled:
        vote(voter)
        stalled.wait()
        arrival.send(handshake("mafia", "ben"))
        eventually(lambda: len(server.registry.arrivals.room.players) == 2)
        server.wait(300)
        assert [other.receive() for _ in range(299)] == [{"type": "stalled"}] * 299
        assert (Raw(server).get("/healthz"), Raw(server).get("/")) == (503, 200)
        assert seated.socket.ping().wait(20)

    see_vote(voter)
    assert arrival.status() == 101
    assert voter.ask("pause", paused=True) is None
    assert (voter.board["step"], voter.timer["seconds"]) == (step, 30)


def test_a_phase_that_opened_late_in_a_stall_starts_when_the_stall_ends(server):
    host, *_ = voting(server, nomination_seconds=30)
    (table,) = server.registry.tables.values()

    with stalling_disk(server) as stalled:
        vote(host)
        stalled.wait()
        server.wait(100)
        host.do("move_on", step=host.board["step"])
        eventually(lambda: table.room.game.phase == "nomination")
        server.wait(5)

    host.wait_for(lambda _: host.board["phase"] == "nomination")
    assert host.ask("pause", paused=True) is None
    assert host.timer == {"seconds": 30, "limit": 30}


def test_a_flood_of_moves_cannot_pile_up_while_the_disk_stalls(server):
    voter, *_ = voting(server)
    (table,) = server.registry.tables.values()
    votes = [message("act", step=voter.board["step"], move=move) for move in voter.prompt["moves"]]

    with stalling_disk(server) as stalled:
        voter.socket.socket.sendall(b"".join(votes) * 300)
        stalled.wait()
        server.wait(100)
        assert Raw(server).get("/") == 200
        assert len(table.room.news) < 100

    assert voter.ask("say", text="all read") is None


def test_someone_who_comes_back_in_the_pause_finds_the_move_that_waited(server):
    voter, *others = voting(server)

    with stalling_disk(server) as stalled:
        vote(voter)
        stalled.wait()
        for player in [voter, *others]:
            player.socket.close()
        eventually(lambda: not server.connections.sockets)
        server.wait(60)
        (back := Native(server)).do("resume", room=voter.room["name"], token=voter.token)

    back.wait_for(lambda _: back.secrets)
    assert back.secrets["ballot"] is True
