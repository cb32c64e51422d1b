from collections import Counter

import msgspec
import pytest

from tests.secret_hitler.harness import VALUES
from tests.secret_hitler.table import ADA, BEN, CY, DEE, EVE, Table
from turncoat.games.rules import BadSetup, Setup
from turncoat.games.secret_hitler import RULES, Deal, Options, facts
from turncoat.games.secret_hitler.moves import AskVeto, CallSpecialElection


def test_every_option_is_described_and_drawn_by_the_harness():
    fields = msgspec.json.schema(Options)["$defs"]["Options"]["properties"]

    assert fields.keys() == VALUES.keys()
    for field in fields.values():
        assert field.keys() >= {"title", "description", "group", "default"}


@pytest.mark.parametrize(
    ("players", "down", "in_deck"),
    [(5, 0, 11), (6, 1, 10), (7, 0, 10), (8, 0, 11), (9, 0, 10), (10, 0, 11)],
)
def test_rebalancing_helps_the_fascists_at_six_and_the_liberals_at_seven_and_nine(
    players, down, in_deck
):
    game, _ = RULES.start(players, RULES.playable(players, Setup("rebalanced")), Deal())

    assert game.board().fascist == down
    assert Counter(game.deck) == {"liberal": 6, "fascist": in_deck}


def test_the_deck_can_be_changed():
    table = Table(liberal_policies=8, fascist_policies=7)

    assert Counter(table.game.deck) == {"liberal": 8, "fascist": 7}


def test_a_power_can_be_added_or_removed_and_the_rest_stay_as_printed():
    table = Table(deck="F", power_1="execution", power_3="none")

    table.govern()

    assert table.board.powers == (
        "execution",
        "investigation",
        None,
        "execution",
        "execution",
        None,
    )
    assert table.board.phase == "execution"


def test_special_elections_in_a_row_cost_nobody_a_turn():
    table = Table(deck="FFF FFF", power_1="special_election", power_2="special_election")
    for chosen in DEE, EVE:
        table.govern()
        table.play(CallSpecialElection(chosen))

    table.vote_down()

    assert table.board.president == BEN


@pytest.mark.parametrize(("fascist", "wins"), [(3, False), (4, True)])
def test_the_hitler_threshold_can_be_moved(fascist, wins):
    table = Table(hitler=BEN, fascist=fascist, hitler_threshold=4)

    table.elect(BEN)

    assert bool(table.ending) == wins


@pytest.mark.parametrize(
    ("threshold", "fascist", "may"), [(2, 1, False), (2, 2, True), (2, 3, True), (6, 5, False)]
)
def test_the_veto_threshold_can_be_moved_out_of_reach(threshold, fascist, may):
    table = Table(fascist=fascist, veto_threshold=threshold)

    table.pass_on(CY)

    assert (AskVeto() in table.game.legal_moves(CY)) == may


def test_hitler_can_be_told_the_fascists_at_any_table_or_at_none():
    told = Table(9, hitler=ADA, hitler_knows="always")
    alone = Table(5, hitler=ADA, hitler_knows="never")

    assert told.facts(facts.RoleDealt, ADA)[0].known == told.game.roles
    assert told.game.secrets(ADA).insight == "hitler_house_rule"
    assert alone.facts(facts.RoleDealt, ADA)[0].known == ("hitler", None, None, None, None)


@pytest.mark.parametrize("silent", [True, False])
def test_a_silent_session_closes_the_chat_until_it_is_over(silent):
    table = Table(silent_sessions=silent)

    table.elect(CY)
    for _ in range(2):
        assert [bool(table.game.channels(seat)) for seat in range(7)] == [not silent] * 7
        table.move_on()

    assert all(table.game.channels(seat) for seat in range(7))


@pytest.mark.parametrize(
    ("players", "changes", "code"),
    [
        (7, {"liberal_policies": 5, "fascist_policies": 6}, "deck_too_small"),
        (5, {"power_1": "execution"}, "too_many_executions"),
        (5, {f"power_{nth}": "investigation" for nth in (1, 2, 3)}, "too_many_investigations"),
        (7, {"liberal_policies": 4}, "bad_option"),
        (7, {"power_1": "coup"}, "bad_option"),
        (7, {"vote_seconds": -1}, "bad_option"),
        (7, {"liberals": 3}, "bad_option"),
    ],
)
def test_an_impossible_setup_is_refused_with_its_reason(players, changes, code):
    with pytest.raises(BadSetup) as refusal:
        RULES.playable(players, Setup(changes=changes))

    assert refusal.value.problem.code == code
