"""The date jumps, or the whole machine stands still."""

import signal
import time

import pytest

from tests.faults.tables import resume, see_vote, vote, voting
from tests.support.server import Server

DAY = 24 * 60 * 60
YEAR = 365 * DAY


@pytest.fixture
def jump(monkeypatch):
    real = time.time
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: real() + seconds)


@pytest.mark.parametrize("seconds", [YEAR, -YEAR])
def test_a_jump_of_the_date_ends_no_phase_and_expires_no_room(server, jump, seconds):
    stored, *_ = voting(server)
    server.restart()
    voter, *_ = voting(server, vote_seconds=30)
    step = voter.board["step"]

    jump(seconds)
    server.run(server.registry.purge())
    vote(voter)
    see_vote(voter)

    voter.ask("pause", paused=True)
    assert (voter.board["step"], voter.timer["seconds"]) == (step, 30)
    assert resume(server, stored)[1] is None
    jump(0)
    server.run(server.restart().registry.purge())
    assert resume(server, voter)[0].secrets["ballot"] is True


def test_a_start_with_the_wrong_date_deletes_nothing(server, jump, monkeypatch):
    voter, *_ = voting(server)
    server.kill()
    jump(YEAR)
    monkeypatch.setattr("turncoat.server.live.calendar._STARTED", time.time() - time.monotonic())

    assert resume(server.start(), voter)[1] == "try_later"
    server.run(server.registry.purge())

    jump(0)
    server.run(server.registry.purge())
    assert resume(server, voter)[1] is None


def test_nor_does_it_if_nobody_comes_for_their_room(server, jump, monkeypatch):
    voter, *_ = voting(server)
    server.kill()
    jump(YEAR)
    monkeypatch.setattr("turncoat.server.live.calendar._STARTED", time.time() - time.monotonic())

    server.start()
    voting(server)
    server.run(server.registry.purge())

    jump(0)
    assert resume(server, voter)[1] is None


def test_a_server_that_runs_one_evening_a_month_still_deletes_old_rooms(server, jump, monkeypatch):
    first, *_ = voting(server)
    for month in (1, 2):
        server.kill()
        jump(month * 30 * DAY)
        started = time.time() - time.monotonic()
        monkeypatch.setattr("turncoat.server.live.calendar._STARTED", started)
        server.start()
        voting(server)
        server.run(server.registry.purge())

    assert resume(server, first)[1] == "room_not_found"


def test_time_that_really_passes_does_expire_a_room(server, jump, monkeypatch):
    voter, *_ = voting(server)
    jump(8 * DAY)
    monkeypatch.setattr("turncoat.server.live.calendar._STARTED", time.time() - time.monotonic())

    server.run(server.registry.purge())

    assert voter.until("gone")["reason"] == "closed"
    jump(0)
    assert resume(server, voter)[1] == "room_not_found"


def test_time_in_which_the_machine_stood_still_is_given_back(tmp_path):
    with Server(tmp_path) as server:
        host, *_ = voting(server, vote_seconds=600)
        began = time.monotonic()
        host.ask("pause", paused=True)
        host.ask("pause", paused=False)
        before = host.timer["seconds"]

        server.process.send_signal(signal.SIGSTOP)
        time.sleep(3)
        server.process.send_signal(signal.SIGCONT)

        host.until("update")
        assert host.timer["seconds"] > before - (time.monotonic() - began) + 1.9
