"""As much of Windows as can be imitated elsewhere."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.clients import PATIENCE, Native, Shitlerd
from tests.support.commands import scrape
from tests.support.inside import eventually
from tests.support.server import COMMAND, Server, free_port

AS_ON_WINDOWS = [sys.executable, str(Path(__file__).with_name("as_on_windows.py"))]
CP1252 = ["env", "PYTHONIOENCODING=cp1252", *COMMAND]


@pytest.mark.parametrize("command", [COMMAND, AS_ON_WINDOWS], ids=["uvloop", "windows"])
def test_ctrl_c_runs_the_clean_shutdown(tmp_path, command):
    with Server(tmp_path, command=command) as server:
        client = Shitlerd(server)
        client.join(server.get("/create"), "seat0")

        server.process.send_signal(signal.SIGINT)

        assert (client.close_code(), server.process.wait(PATIENCE)) == (1012, 0)
        assert "level=" not in server.log()


def test_a_connection_that_is_reset_as_it_is_accepted_leaves_every_port_open(tmp_path):
    metrics = free_port()
    with Server(tmp_path, "--metrics-port", metrics, command=AS_ON_WINDOWS) as server:
        for _ in range(3):
            assert server.get("/healthz") == "ok"
            assert scrape(metrics)["turncoat_stalled"] == 0

    assert "level=" not in server.log()


@pytest.mark.parametrize(("command", "ink"), [(COMMAND, "█"), (CP1252, "\x1b[7m")])
def test_the_qr_code_is_drawn_with_what_the_output_can_encode(tmp_path, command, ink):
    with Server(tmp_path, "--public-url", "http://party.test", command=command) as server:
        eventually(lambda: ink in server.log())

        assert server.stop() == 0


def test_a_name_that_the_output_cannot_encode_is_escaped(server):
    host = Native(server)
    host.ask("create", game="secret-hitler", name="玩家", bots=4)
    host.ask("start")
    while not host.board["outcome"]:
        host.ask("move_on", step=host.board["step"])
    recording = server.get(f"/api/replays/{host.room['replay']}.json").encode()

    told = subprocess.run([*CP1252, "replay", "-"], input=recording, capture_output=True)

    assert (told.returncode, told.stderr) == (0, b"")
    assert rb"\u73a9\u5bb6" in told.stdout
