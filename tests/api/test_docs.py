"""The examples in the docs run as they are printed."""

import json
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = ["docs/python-api.md", "docs/arena.md", "docs/recordings.md", "docs/options.md"]


def blocks(page, language, section=""):
    text = (ROOT / page).read_text("utf-8")
    text = text[text.index(section) :]
    return re.findall(f"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def examples(language):
    found = [(page, n, code) for page in PAGES for n, code in enumerate(blocks(page, language), 1)]
    return pytest.mark.parametrize(
        "code", [pytest.param(code, id=f"{page}-{n}") for page, n, code in found]
    )


def shell(line):
    return subprocess.check_output([sys.executable, "-m", *shlex.split(line)], encoding="utf-8")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_options_page_is_what_the_declarations_give():
    script = runpy.run_path(str(ROOT / "scripts" / "options_doc.py"))
    assert script["PAGE"].read_text("utf-8") == script["page"](), "run scripts/options_doc.py"


def test_the_readmes_bot_does_better_than_the_selfish_one():
    Path("wary.py").write_text(blocks("README.md", "python", "## Write a bot")[0], "utf-8")
    command = blocks("README.md", "sh", "## Write a bot")[0] + " --games 200 --seed 1 --json"
    wary, selfish = (
        json.loads(shell(f"{command} {team}"))["wins"]["liberal"]
        for team in ("", "--team liberal=selfish")
    )
    assert wary > selfish


def test_the_arena_prints_what_its_page_shows():
    printed = shell(blocks("docs/arena.md", "sh")[0])
    assert printed.split() == blocks("docs/arena.md", "text")[0].split()


@examples("python")
def test_a_python_example_runs(code):
    exec(code, {"__name__": "example"})


@examples("sh")
def test_a_command_runs(code):
    for line in code.splitlines():
        assert shell(re.sub(r"--games \d\d+", "--games 4", line))


@examples("json")
def test_a_recording_follows_the_rules(code):
    Path("game.json").write_text(code, "utf-8")
    assert shell("turncoat replay game.json").endswith("1 game follows the rules.\n")
