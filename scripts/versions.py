"""Play games on the lowest versions that pyproject.toml allows, and on the newest Python in reach.

Arguments go to pytest in place of the usual few tests, as in `scripts/versions.py tests/api`.
"""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path(sys.prefix) / "versions"
UV = [sys.executable, "-m", "uv", "--quiet"]
TESTS = [
    "tests/server/test_whole_games.py::test_a_game_of_secret_hitler",
    "tests/server/test_whole_games.py::test_several_games_of_mafia_at_once",
    "tests/server/test_http.py",
    "tests/server/test_libraries.py",
]
TEST_TOOLS = ["hypothesis", "pytest", "pytest-asyncio", "pytest-timeout"]


def run(*command: str | Path) -> None:
    if code := subprocess.call(command, cwd=ROOT):
        sys.exit(code)


def fetch_python() -> None:
    """Into FOLDER, if this machine has a way to. If it has none, an installed one will do."""
    if any(FOLDER.glob("python/*/bin/python3")):
        return
    if shutil.which("micromamba"):
        place = FOLDER / "python" / "conda-forge"
        options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
        subprocess.call(["micromamba", "create", *options, "--prefix", place, "python"])
    else:
        subprocess.call([*UV, "python", "install", "--no-bin", "--install-dir", FOLDER / "python"])


def newest_python() -> str:
    fetch_python()
    path = os.pathsep.join([*map(str, FOLDER.glob("python/*/bin")), os.environ["PATH"]])
    listing = [*UV, "python", "list", "cpython", "--only-installed", "--output-format", "json"]
    found = json.loads(subprocess.check_output(listing, env=os.environ | {"PATH": path}))
    releases = [each for each in found if each["version"].replace(".", "").isdigit()]
    return max(releases, key=lambda each: [*map(int, each["version"].split("."))])["path"]


def test_on(title: str, python: str, *resolution: str) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = ",".join(name for name in project["optional-dependencies"] if name != "dev")
    run(*UV, "venv", "--clear", "--python", python, FOLDER / "venv")
    python = str(FOLDER / "venv" / "bin" / "python")
    install = [*UV, "pip", "install", "--python", python]
    run(*install, *resolution, "--editable", f".[{extras}]")
    run(*install, "--constraint", "constraints.txt", *TEST_TOOLS)
    version = subprocess.check_output([python, "--version"], text=True).strip()
    print(f"{title}, on {version}:", flush=True)
    run(python, "-m", "pytest", "--quiet", *(sys.argv[1:] or TESTS))


if __name__ == "__main__":
    test_on("The lowest versions allowed", sys.executable, "--resolution", "lowest-direct")
    newest = newest_python()
    test_on("The pinned versions", newest, "--constraint", "constraints.txt")
