"""The record says what was claimed against what was seen, and what no player chose."""

from random import Random
from typing import get_args

import pytest

from tests.secret_hitler.table import ADA, BEN, CY, Table, policies
from turncoat.games.secret_hitler import RULES, facts
from turncoat.games.secret_hitler.moves import ClaimHand, ClaimParty, ClaimPeek, Investigate, Vote
from turncoat.offline.match import Match
from turncoat.text.story import story


def test_a_hand_is_judged_whatever_order_it_was_drawn_in():
    table = Table(deck="LFF")
    table.govern(CY)
    table.play(ClaimHand(1, policies("FFL")), ADA)
    table.play(ClaimHand(1, policies("LL")), CY)

    president, chancellor = RULES.judge(table.events)

    assert (president.seat, president.honest) == (ADA, True)
    assert (chancellor.honest, chancellor.truth.cards) == (False, policies("FL"))


@pytest.mark.parametrize(("claimed", "honest"), [("LFF", True), ("FFL", False)])
def test_a_peek_is_judged_in_its_order(claimed, honest):
    table = Table(5, deck="FFF LFF", fascist=2)
    table.govern(CY)
    table.play(ClaimPeek(1, policies(claimed)), ADA)

    assert [judgement.honest for judgement in RULES.judge(table.events)] == [honest]


def test_a_finding_is_judged_by_the_party_that_was_seen():
    table = Table(deck="FFF", fascist=1)
    table.govern(CY)
    table.play(Investigate(BEN))
    table.play(ClaimParty(1, BEN, "fascist"), ADA)

    [judgement] = RULES.judge(table.events)

    assert (judgement.honest, judgement.truth.party) == (False, "liberal")


def test_a_missing_ballot_is_told_apart_from_a_nein():
    table = Table(5)
    table.nominate(CY)
    table.play(Vote(False), ADA)
    table.play(Vote(True), BEN)

    table.move_on()

    assert table.facts(facts.BallotsRevealed)[0].absent == (2, 3, 4)


def test_every_choice_that_was_moved_on_says_so_and_no_other_does():
    rng, told = Random(0), set()
    for seed in range(40):
        match = Match("secret-hitler", 7, seed=seed, veto_threshold=1)
        while not match.outcome:
            seat = match.awaited()[0]
            moves = match.legal_moves(seat)
            move = moves[0] if match.game.phase == "vote" else rng.choice(moves)
            late = rng.random() < 0.3 and match.game.phase != "vote"
            events = match.move_on() if late else match.apply(seat, move)
            decided = [e.fact for e in events if isinstance(e.fact, facts.Decision)]
            assert len(decided) == 1 or not late
            assert all(fact.moved_on == late for fact in decided)
            told |= {type(fact) for fact in decided if late}
        moved_on = sum(getattr(event.fact, "moved_on", False) for event in match.events)
        lines = story(match.recording())
        assert sum(" in time" in line or "A lot" in line for line in lines) == moved_on
    kinds = get_args(match.rules.fact)
    assert told == {kind for kind in kinds if issubclass(kind, facts.Decision)}
