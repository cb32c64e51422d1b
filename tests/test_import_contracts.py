"""`lint-imports` can fail: each of these plants a forbidden import in a copy of the source."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FOR_TYPES = "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    "
CIRCLES, PRIVATE = "No import circles BROKEN", "Private names stay in their package BROKEN"


@pytest.fixture
def lint(tmp_path):
    def lint(planted):
        copy = tmp_path / "turncoat"
        shutil.copytree(ROOT / "src/turncoat", copy, ignore=shutil.ignore_patterns("web", "*.pyc"))
        for name, code in planted.items():
            with (copy / name).open("a") as file:
                file.write(f"\n{code}\n")
        command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
        environment = os.environ | {"PYTHONPATH": str(tmp_path), "COLUMNS": "200"}
        return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)

    return lint


@pytest.mark.parametrize(
    ("file", "code", "verdict"),
    [
        ("rooms/record.py", f"{FOR_TYPES}from turncoat.rooms.room import Room", CIRCLES),
        ("rooms/record.py", "def late():\n    import turncoat.rooms.room", CIRCLES),
        ("bots/mafia/bayes.py", "from turncoat.bots.mafia import BOTS", CIRCLES),
        ("server/app.py", "from turncoat.rooms.snapshot import _encode", PRIVATE),
        ("server/app.py", "import aiohttp._websocket.reader", PRIVATE),
        ("server/ops/faults.py", "import turncoat.server.http.static", "server/ BROKEN"),
        ("stray.py", "", "One way through BROKEN"),
    ],
)
def test_a_planted_import_fails(lint, file, code, verdict):
    linted = lint({file: code})
    assert linted.returncode == 1 and verdict in linted.stdout, linted.stdout + linted.stderr


def test_a_games_rules_may_form_a_circle_and_a_package_may_use_its_own_private_names(lint):
    linted = lint(
        {
            "games/mafia/moves.py": f"{FOR_TYPES}from turncoat.games.mafia.game import Mafia",
            "rooms/own.py": "from turncoat.rooms.snapshot import _encode",
        }
    )
    assert linted.returncode == 0, linted.stdout + linted.stderr
