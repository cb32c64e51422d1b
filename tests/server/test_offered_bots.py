"""`turncoat serve --bot`."""

import re
import subprocess

import psutil
import pytest

from tests.support.clients import Native
from tests.support.inside import eventually
from tests.support.memory import party, play
from tests.support.server import COMMAND, Server
from turncoat.rooms import stand_ins

BOTS = "tests.server.trial_bots"


def table(server, kind):
    """A Mafia lobby whose last bot is of that kind."""
    host = Native(server)
    assert host.ask("create", game="mafia", name="Ada", bots=2) is None
    assert host.ask("add_bot", kind=kind) is None
    return host


def kinds(host):
    return [player["kind"] for player in host.room["players"]]


def start_and_wait_for_bots(host):
    assert host.ask("start") is None
    host.wait_for(lambda host: host.board["awaited"] == [0])


def test_a_picked_bot_keeps_its_seat_and_the_default_plays_once_it_is_not_offered(tmp_path):
    with Server(tmp_path, "--bot", f" Greeter = {BOTS}:Greeter", "--bot", "Easy=Selfish") as server:
        first = table(server, " greeter")
        assert first.room["bots"] == [{"name": "Greeter"}, {"name": "Easy"}]
        assert first.ask("add_bot", kind=f"{BOTS}:Greeter") == "unknown_bot"
        server.restart()
        host = Native(server)
        assert host.ask("resume", room=first.room["name"], token=first.token) is None
        assert kinds(host) == [None, None, None, "Greeter"]
        start_and_wait_for_bots(host)
        assert [(said["seat"], said["speech"]["text"]) for said in host.chat] == [
            (3, "Hello from a greeter")
        ]
        assert host.ask("end") is None

    with Server(tmp_path) as server:
        host = Native(server)
        assert host.ask("resume", room=first.room["name"], token=first.token) is None
        assert (host.room["bots"], kinds(host)) == ([], [None] * 4)
        start_and_wait_for_bots(host)
        assert not host.chat


def test_the_default_bot_moves_for_one_that_crashes(tmp_path):
    with Server(tmp_path, "--bot", f"Exits={BOTS}:Exits") as server:
        start_and_wait_for_bots(table(server, "Exits"))

        assert 'why="its process ended"' in server.log()


def test_a_hung_bot_holds_up_neither_the_other_bots_nor_shutdown(tmp_path):
    with Server(tmp_path, "--bot", f"Hangs={BOTS}:Hangs") as server:
        host = table(server, "Hangs")
        assert host.ask("start") is None
        host.wait_for(lambda host: host.board["awaited"] == [0, 3])
        hung = psutil.Process(int(eventually(lambda: re.search(r"hanging (\d+)", server.log()))[1]))

        server.process.terminate()

        assert server.process.wait(30) == 0
        assert not hung.is_running()
        assert "took too long" not in server.log()


def test_a_bot_that_keeps_failing_loses_its_seat_for_the_rest_of_the_game():
    venue, (host,) = party("mafia", people=1, bots=6, start=False)
    venue.room.bot_menu = {"mafia": {"Broken": "broken:Bot"}}
    assert host.do("add_bot", kind="Broken") is None
    answer, failures = venue.answer, []

    def fail(call, task):
        if not task.bot:
            return answer(call, task)
        failures.append(task.turn.view.board.step)
        return stand_ins.hear(venue.room, call, task, None, venue.now)

    venue.answer = fail
    assert host.do("start") is None
    while not host.board["outcome"]:
        play([host])
        venue.wait(5)

    assert len(failures) == len(set(failures)) == stand_ins.MOST_FAILURES


@pytest.mark.parametrize(
    ("bots", "why"),
    [
        (["wary:Wary"], "write NAME=module:Class"),
        (["=wary:Wary"], "a name has 1 to 24 characters"),
        (["Wary=nowhere:Wary"], "No module named 'nowhere'"),
        (["Wary=wary.py:NoBot"], "is not a subclass of turncoat.Bot"),
        (["Wary=clever"], "there are: random"),
        (["Wary=wary:Wary", "WARY=random"], "two bots have that name"),
    ],
)
def test_a_bad_spec_stops_the_start_with_one_line(tmp_path, bots, why):
    (tmp_path / "wary.py").write_text("from turncoat import Bot\nclass Wary(Bot): ...\nNoBot = 1")
    command = [*COMMAND, "serve", "--data", "data", *(f"--bot={bot}" for bot in bots)]

    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)

    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert line.startswith(f"Error: --bot {bots[-1]!r}") and why in line
