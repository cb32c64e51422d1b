"""Mafia's bots on a deciding day, where only one mafioso was dealt."""

import pytest

from scripts.hunt.mafia import QUARRY
from scripts.hunt.tells import tells
from tests.mafia.bots import bot, favourite, games, name_as_mafia, suspicion, turn
from tests.mafia.table import Table
from tests.mafia.test_bot_claims import claimed
from turncoat.bots.mafia.mind import Mind
from turncoat.bots.mafia.talk import answer
from turncoat.games.mafia.moves import ClaimResult, ClaimRole
from turncoat.games.speech import Phrase, Speech


def next_to_go(who="ada", accused=True):
    """A table at which the day's lots fall on this player."""
    names = ["mafia", "detective", "ada", "ben", "cy"]
    for turned in range(len(names)):
        for victim in ("ben", "cy"):
            table = Table(" ".join(names[turned:] + names[:turned]), reveal="role")
            table.night(f"mafia kill {victim}")
            if accused:
                table.ballot("anonymous_ballot", detective=who)
            if Mind(turn(table, who), b"").front_runner == table.seat(who):
                return table
    raise AssertionError("The lots fall on another seat at every such table")


def bystander(table):
    return "cy" if table.dead == "ben" else "ben"


def clear(table, name, target):
    table.play(name, ClaimResult(table.seat(target), mafia=False))


def test_a_mafioso_on_whom_the_lots_fall_does_not_always_pose():
    claims = claimed(next_to_go("mafia", accused=False), "mafia", 400)
    assert claims == pytest.approx({"detective": 0.85, None: 0.15}, abs=0.05)


def test_a_citizen_does_not_pose_while_the_detective_may_yet_speak():
    table = next_to_go()
    assert claimed(table, "ada") == {"citizen": 1}
    table.play("detective", ClaimRole("detective"))
    assert claimed(table, "ada") == {"citizen": 1}


def test_a_citizen_whom_the_detectives_result_leaves_next_to_go_may_pose():
    table = next_to_go()
    clear(table, "detective", bystander(table))
    assert claimed(table, "ada", 400)["detective"] == pytest.approx(0.75, abs=0.06)
    assert claimed(table, bystander(table)) == {None: 1}


@pytest.mark.parametrize(("target", "mafia"), [("ada", False), ("mafia", True)])
def test_a_citizen_whom_a_result_has_saved_does_not_pose(target, mafia):
    table = next_to_go()
    table.play("detective", ClaimResult(table.seat(target), mafia=mafia))
    table.skip_to("open_ballot")
    assert "detective" not in claimed(table, "ada")


def test_a_framed_citizen_leaves_the_answer_to_the_detective():
    table = next_to_go()
    name_as_mafia(table, "mafia", "ada")
    assert claimed(table, "ada") == {"citizen": 1}


@pytest.mark.parametrize("name", ["ada", "mafia"])
def test_one_who_has_claimed_to_be_a_citizen_keeps_to_it(name):
    table = next_to_go(name)
    table.play(name, ClaimRole("citizen"))
    clear(table, "detective", bystander(table))
    assert claimed(table, name) == {None: 1}


def test_a_detective_is_not_sure_of_a_cornered_impostor():
    table = next_to_go()
    clear(table, "detective", bystander(table))
    table.play("ada", ClaimRole("detective"))
    assert 0.5 < suspicion(table, "detective", of="ada") < 0.9


def ask_why(table, name):
    why = Phrase("mafia.why", (table.seat(name),))
    table.match.say(table.seat("detective"), Speech("Why?", phrase=why))


@pytest.mark.parametrize(("result", "suspect"), [(False, "detective"), (True, "mafia")])
def test_a_posing_citizen_votes_and_argues_by_its_own_tale(result, suspect):
    table = next_to_go()
    clear(table, "detective", bystander(table))
    table.play("ada", ClaimResult(table.seat("mafia"), mafia=result))
    table.skip_to("open_ballot")
    ask_why(table, "ada")
    assert favourite(table, "ada")[0] == suspect
    assert answer(Mind(turn(table, "ada"), b"")).seats == table.seats(suspect)


def test_a_bystander_keeps_its_reason_until_it_is_asked():
    table = next_to_go()
    name_as_mafia(table, "detective", "mafia")
    name = bystander(table)
    said = {bot(seed).speak(turn(table, name)).phrase.key for seed in range(60)}
    assert said == {"mafia.suspect", "mafia.uneasy", "mafia.vote_for"}
    ask_why(table, name)
    reason = Phrase("mafia.why_named", table.seats("mafia detective"))
    assert bot().speak(turn(table, name)).phrase == reason


@pytest.mark.parametrize("players", [4, 5])
def test_no_common_sign_is_nearly_sure_of_a_role(players):
    found = tells(QUARRY, games(500, players), fewest=60)
    assert len(found) > 15
    assert found[0].share <= 0.9, found[0]
