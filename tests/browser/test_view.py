"""`turncoat view`, as a researcher runs it."""

import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request

import pytest
from playwright.sync_api import expect

from tests.support.commands import turncoat
from tests.support.server import open_url

FIXTURE = Path(__file__).parents[1] / "api" / "fixtures" / "format-2.jsonl"


@pytest.fixture(scope="module")
def link(tmp_path_factory):
    game = FIXTURE.read_text("utf-8").splitlines()[0].replace("Privately", "<b>Privately</b>")
    recording = json.loads(game)
    recording["notes"] = {"agents": [f"agent {name}" for name in recording["players"]]}
    next(entry for entry in recording["moves"] if "move" in entry)["notes"]["replaced"] = "invalid"
    game = json.dumps(recording)
    path = tmp_path_factory.mktemp("view") / "games.jsonl"
    path.write_text("\r\n".join([game] * 60 + [game[:300]]), "utf-8-sig")
    command = [sys.executable, "-m", "turncoat", "view", path.parent, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert "60 of 61" in process.stdout.readline()
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        finally:
            process.terminate()


def test_the_list_leads_to_a_game_with_its_private_reasoning(chromium, link):
    with chromium.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(link)
        page.get_by_role("button", name="Next page").click()
        page.get_by_text("61 · line 61: not a recording").wait_for()
        page.get_by_role("searchbox").fill(" 57 ADA ")
        expect(page.locator(".recordings li")).to_have_count(1)
        page.locator(".recordings a").click()
        page.locator(".happened").get_by_text("<b>Privately</b>: I am").first.wait_for()
        expect(page.locator(".happened")).to_contain_text(re.compile(r"(\w+) \(agent \1\)"))
        expect(page.locator(".happened")).to_contain_text("A stand-in played for")
        page.go_back()
        page.get_by_text("1–1 / 1").wait_for()
        assert errors == []


def test_a_page_under_another_name_cannot_read_the_games(link):
    with pytest.raises(HTTPError, match="403"):
        open_url(Request(f"{link}api/replays/1.json", headers={"Host": "other.test"}))


def test_a_file_without_a_good_game_is_refused_with_the_cause(tmp_path):
    (tmp_path / "games").write_text('{"game": "mafia"}')
    result = turncoat("view", tmp_path / "games")
    assert result.exit_code == 1 and "line 1: not a recording" in result.output
