import json
import subprocess
import sys
import sysconfig
from pathlib import Path

from scripts.bundle import contents
from tests.support.server import Server
from turncoat.games.catalogue import BUILT_IN
from turncoat.server.http import static

ROOT = Path(__file__).parent.parent


def test_an_installed_copy_serves_the_whole_client_from_outside_the_checkout(tmp_path, monkeypatch):
    site = tmp_path / "site"
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--target",
        site,
        ROOT,
    ]
    subprocess.run(install, check=True)
    # With -S, no link to the checkout is followed.
    monkeypatch.setenv("PYTHONPATH", f"{site}:{sysconfig.get_path('purelib')}")
    monkeypatch.chdir(tmp_path)

    with Server(tmp_path, command=[sys.executable, "-S", str(site / "bin" / "turncoat")]) as server:
        games = json.loads(server.get("/api/games"))
        assert {game["name"] for game in games if "game.js" in game["web"]} >= set(BUILT_IN)
        assert server.get("/static/any/kit.js") == static.file("kit.js").plain.decode()
    assert contents(site / "turncoat" / "web") == contents(static.FOLDER)
    assert contents(site / "turncoat" / "bundle") == contents(static.BUNDLE)
