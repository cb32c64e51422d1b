import pytest

from tests.secret_hitler.table import ADA, BEN, CY, DEE, Table, policies
from turncoat.games.game import IllegalMove
from turncoat.games.secret_hitler import facts
from turncoat.games.secret_hitler.moves import (
    AGREE,
    AskVeto,
    ClaimHand,
    ClaimParty,
    ClaimPeek,
    Execute,
    Investigate,
)


def claimants(table):
    return [seat for seat in range(len(table.game.roles)) if table.game.claims(seat)]


def test_a_government_may_claim_any_hands_once_its_session_is_over():
    table = Table(deck="LLL")
    table.pass_on(CY)
    assert claimants(table) == []

    table.move_on()

    assert claimants(table) == [ADA, CY]
    assert table.game.claims(ADA) == [
        ClaimHand(1, policies(hand)) for hand in ("FFF", "FFL", "FLL", "LLL")
    ]
    assert table.game.claims(CY) == [ClaimHand(1, policies(hand)) for hand in ("FF", "FL", "LL")]


def test_a_claim_is_public_is_made_once_and_opens_no_phase():
    table = Table(deck="LLL")
    table.govern(CY)
    board = table.board

    table.play(ClaimHand(1, policies("FFF")), ADA)

    assert table.told() == [facts.HandClaimed(ADA, 1, policies("FFF"))]
    assert claimants(table) == [CY]
    assert table.board == board


def test_a_vetoed_hand_can_be_claimed():
    table = Table(fascist=5)
    table.pass_on(CY)
    table.play(AskVeto())

    table.play(AGREE)

    assert claimants(table) == [ADA, CY]


def test_claims_last_until_the_next_session_opens():
    table = Table(deck="LLL")
    table.govern(CY)

    table.vote_down()
    assert claimants(table) == [ADA, CY]
    table.elect()
    assert claimants(table) == []


def test_a_late_claim_cannot_land_on_a_later_government():
    table = Table(deck="LLL LLL FFF")
    for chancellor in DEE, CY, DEE:
        table.govern(chancellor)

    with pytest.raises(IllegalMove):
        table.play(ClaimHand(1, policies("LL")), DEE)


def test_a_peek_is_claimed_apart_from_the_hand():
    table = Table(5, fascist=2, deck="FFF")
    table.govern(CY)

    table.play(ClaimPeek(1, policies("LFL")), ADA)

    assert table.told() == [facts.PeekClaimed(ADA, 1, policies("LFL"))]
    assert {type(claim) for claim in table.game.claims(ADA)} == {ClaimHand}


def test_an_investigation_can_be_claimed_either_way():
    table = Table(fascist=1, deck="FFF")
    table.govern(CY)
    table.play(Investigate(BEN))
    assert ClaimParty(1, BEN, "liberal") in table.game.claims(ADA)

    table.play(ClaimParty(1, BEN, "fascist"), ADA)

    assert table.told() == [facts.PartyClaimed(ADA, 1, BEN, "fascist")]


def test_the_executed_claim_nothing():
    table = Table(fascist=3, deck="FFF")
    table.govern(CY)

    table.play(Execute(CY))

    assert claimants(table) == [ADA]


def test_claims_can_be_turned_off():
    table = Table(5, fascist=2, deck="FFF", claims=False)

    table.govern(CY)

    assert claimants(table) == []
