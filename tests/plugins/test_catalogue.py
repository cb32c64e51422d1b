"""Installed games, sound and broken, as Python and HTTP show them."""

import json
import re
import shutil
import subprocess
import sys
from urllib.error import HTTPError

import pytest

from tests.faults.tables import resume
from tests.plugins.sites import EXAMPLE
from tests.support.clients import Native
from tests.support.server import Server


def python(*arguments, **how):
    ran = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **how)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def test_the_example_passes_the_shared_suite_away_from_the_checkout(tmp_path):
    shutil.copytree(EXAMPLE / "tests", tmp_path / "tests")
    passed = re.search(r"(\d+) passed", python("-m", "pytest", "-q", cwd=tmp_path))
    assert int(passed[1]) > 15


def test_a_broken_game_is_left_out_with_its_cause_and_the_rest_are_listed(server):
    games = {game["name"]: game for game in json.loads(server.get("/api/games"))}
    installed = ["bare", "clumsy", "garbled", "lighthouse", "partless"]
    assert list(games) == ["secret-hitler", "mafia", *installed]
    assert "balanced" in games["mafia"]["presets"]
    for name in ("absent", "quitter", "rules-only", "misnamed", "mafia", "presetless", "factless"):
        assert f"Left out the game {name}" in server.log()
    assert "No module named 'nowhere'" in server.log()


def test_a_games_messages_fall_back_on_english_and_never_change_the_shared_ones(server):
    def messages(folder):
        return json.loads(server.get(f"/static/any/{folder}locales/de.json"))

    assert messages("games/lighthouse/")["lighthouse.role.keeper"] == "Keeper"
    assert messages("games/bare/")["bare.option.nights"] == "Nights"
    shared = messages("")
    assert (shared["garbled.name"], shared["menu"]) == ("Wirr", "Menü")
    assert "lighthouse.role.keeper" not in shared


@pytest.mark.parametrize(
    ("game", "bot", "move"),
    [("lighthouse", "Sleuth", "Watch Ben."), ("partless", "RandomBot", '"type":"watch"')],
)
def test_a_game_has_its_own_bots_and_wording_or_else_the_plain_ones(game, bot, move):
    told = python(
        "-c",
        f"import turncoat as t; match, bot = t.Match({game!r}, 5), t.bot_for({game!r});"
        "print(bot.__name__, t.render(match.turn(0))); t.play(match, [bot()] * 5)",
    )
    assert told.startswith(bot) and move in told


def test_the_arena_plays_an_installed_game():
    arena = ("arena", "lighthouse", "--games", "2", "--jobs", "1", "--team", "keeper=random")
    assert "wrecker" in python("-m", "turncoat", *arena).lower()


def test_the_server_imports_no_games_wording_or_encoding():
    modules = python(
        "-c",
        "import sys, turncoat.server.app, turncoat.server.http.static as static;"
        "static.game_list(); static.files(); print(*sys.modules)",
    ).split()
    heavy = r"numpy|pettingzoo|pytest|turncoat\.(envs|text)|lighthouse\.(bots|wording)"
    assert "lighthouse.game" in modules
    assert not [module for module in modules if re.match(heavy, module)]


def test_what_a_game_stored_outlasts_a_time_without_it(tmp_path, monkeypatch):
    with Server(tmp_path) as server:
        host = Native(server)
        host.ask("create", game="lighthouse", name="Ada", bots=3)
        host.ask("start")
        while not host.board["outcome"]:
            host.ask("move_on", step=host.board["step"])
        replay = f"/api/replays/{host.room['replay']}"

        with monkeypatch.context() as without:
            without.delenv("PYTHONPATH")
            server.restart()
        assert "lighthouse" not in server.get("/api/games")
        assert resume(server, host)[1] == "try_later"
        with pytest.raises(HTTPError, match="404"):
            server.get(replay)

        back, refusal = resume(server.restart(), host)
        assert (refusal, back.board) == (None, host.board)
        assert json.loads(server.get(replay))["game"] == "lighthouse"
