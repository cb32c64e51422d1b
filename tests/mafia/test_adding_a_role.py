"""The example in docs/adding-a-role.md, run as it is printed."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.mafia.table import Table
from turncoat import bot_for, play
from turncoat.games.mafia.facts import Blocked
from turncoat.games.mafia.roles import ROLES

PAGE = Path(__file__).parents[2] / "docs" / "adding-a-role.md"
PLAYERS = "mafia jailer detective tracker ada ben"


@pytest.fixture(autouse=True)
def jailer(monkeypatch):
    [example] = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    module = {}
    exec(example, module)
    monkeypatch.setitem(ROLES, "jailer", module["JAILER"])


@pytest.mark.parametrize(("prisoner", "dead"), [("ada", ""), ("mafia", ""), ("ben", "ada")])
def test_a_prisoner_can_neither_kill_nor_be_killed(prisoner, dead):
    table = Table(PLAYERS)
    table.night("mafia kill ada", f"jailer jail {prisoner}")
    assert table.dead == dead


def test_the_other_roles_meet_it_unchanged():
    table = Table(PLAYERS)
    table.night("jailer jail detective", "detective investigate ada", "tracker track jailer")
    assert table.hearers(Blocked) == "detective"
    assert table.secrets("tracker").results[0].visited == table.seats("detective")


def test_the_bots_play_it_untaught():
    match = Table(PLAYERS).match
    play(match, [bot_for("mafia")(Random(seat)) for seat in match.seats])
    assert "jail" in {visit.action for visit in match.game.reveal().visits}
