from itertools import product

import msgspec
import pytest

from tests.secret_hitler.table import ADA, BEN, CY, DEE, EVE, FAY, GUS, Table, policies
from turncoat import Match
from turncoat.games.secret_hitler import facts
from turncoat.games.secret_hitler.moves import AGREE, JA, REFUSE, AskVeto, Discard


def veto(table, chancellor=None):
    table.pass_on(chancellor)
    table.play(AskVeto())
    table.play(AGREE)


def test_the_president_draws_three_and_the_chancellor_enacts_one_of_two():
    table = Table(deck="LFF")

    table.elect(CY)
    assert table.told(ADA)[1:] == [
        facts.PresidentDiscarding(ADA),
        facts.Counted(14, 0, 0, 0),
        facts.HandDealt(policies("LFF")),
    ]
    table.play(Discard(1), ADA)
    assert table.told(CY) == [
        facts.Counted(14, 1, 0, 0),
        facts.ChancellorDiscarding(CY),
        facts.HandDealt(policies("FL")),
    ]
    table.play(Discard(0), CY)
    assert table.told(CY)[:3] == [
        facts.Discarded("fascist"),
        facts.Enacted(ADA, CY, "liberal"),
        facts.Counted(14, 2, 1, 0),
    ]


def test_only_its_holder_sees_a_hand():
    table = Table(deck="LFF")

    table.elect(CY)
    assert [seat for seat in range(7) if table.game.secrets(seat).hand] == [ADA]
    table.play(Discard(1))
    assert [seat for seat in range(7) if table.game.secrets(seat).hand] == [CY]


def test_the_order_of_the_chancellors_hand_says_nothing_of_the_discard():
    for drawn, index in product(map("".join, product("LF", repeat=3)), range(3)):
        table = Table(deck=drawn)
        table.elect(CY)

        table.play(Discard(index))

        assert table.game.secrets(CY).hand != policies("LF")


def test_liberals_win_with_five_liberal_policies():
    table = Table(liberal=4, deck="L")

    table.govern()

    assert table.ending == ("liberal", "liberal_policies")
    assert table.game.outcome.winners == (ADA, BEN, CY, DEE)


def test_fascists_win_with_six_fascist_policies():
    table = Table(fascist=5, deck="F")

    table.govern()

    assert table.ending == ("fascist", "fascist_policies")
    assert not any(table.game.legal_moves(seat) for seat in range(7))


def test_there_is_no_veto_before_five_fascist_policies():
    table = Table(fascist=4)

    table.pass_on(CY)

    assert AskVeto() not in table.game.legal_moves(CY)


def test_an_agreed_veto_discards_both_policies_and_advances_the_tracker():
    table = Table(fascist=5)

    veto(table, CY)

    assert table.told()[:3] == [
        facts.VetoAgreed(ADA, CY),
        facts.Counted(deck=9, discarded=3, liberal=0, fascist=5),
        facts.GovernmentFailed(1, veto=True),
    ]


def test_a_government_that_vetoes_was_elected_and_is_barred():
    table = Table(fascist=5)

    veto(table, CY)

    assert table.targets == [DEE, EVE, FAY, GUS]


def test_after_a_refused_veto_the_chancellor_must_enact():
    table = Table(fascist=5)
    table.pass_on(CY)
    table.play(AskVeto())

    table.play(REFUSE, ADA)

    assert table.game.awaited() == (CY,)
    assert table.game.legal_moves(CY) == (Discard(0), Discard(1))


def test_each_session_has_its_own_veto():
    table = Table(fascist=5, deck="LLL")
    table.pass_on(CY)
    for move in AskVeto(), REFUSE, Discard(0):
        table.play(move)

    table.pass_on(DEE)

    assert AskVeto() in table.game.legal_moves(DEE)


def test_the_chancellor_can_withdraw_a_veto_by_enacting():
    table = Table(fascist=5, deck="LLL")
    table.pass_on(CY)
    table.play(AskVeto())
    assert (table.game.awaited(), table.game.fallback()) == ((ADA,), CY)

    table.play(Discard(0), CY)

    assert (table.board.liberal, table.board.phase) == (1, "nomination")


def test_a_veto_after_two_failed_votes_is_the_third_failure():
    table = Table(fascist=5, deck="FFF L")
    table.vote_down(times=2)

    veto(table)

    assert table.facts(facts.PolicyForced) == [facts.PolicyForced("liberal")]
    assert table.board.term_limits == ()


def test_where_an_election_resets_the_tracker_that_veto_is_the_first_failure():
    table = Table(fascist=5, tracker_reset="elected")
    table.vote_down(times=2)

    veto(table)

    assert table.facts(facts.GovernmentFailed)[-1] == facts.GovernmentFailed(1, veto=True)


def test_after_ten_vetoes_in_a_row_none_is_offered_until_a_policy_is_enacted():
    table = Table(fascist=1, veto_threshold=1, hitler_threshold=5, tracker_reset="elected")

    for _ in range(2):
        for _ in range(10):
            veto(table)
        table.pass_on()
        assert AskVeto() not in table.game.legal_moves(table.board.chancellor)
        while table.board.phase != "nomination":
            table.move_on()


def test_a_game_stored_before_the_limit_on_vetoes_has_none():
    table = Table(fascist=1, veto_threshold=1, tracker_reset="elected")
    stored = msgspec.to_builtins(table.game)
    del stored["vetoes_left"]
    table.game = msgspec.convert(stored, type(table.game))

    for _ in range(12):
        veto(table)

    assert len(table.facts(facts.VetoAgreed)) == 12


def test_a_recording_may_have_more_than_ten_vetoes_in_a_row():
    match = Match("secret-hitler", 7, fascist_start=1, veto_threshold=1, tracker_reset="elected")
    match.game.lift_limits()
    while sum(isinstance(event.fact, facts.VetoAgreed) for event in match.events) < 12:
        legal = match.legal_moves(seat := match.awaited()[0])
        match.apply(seat, next((m for m in (JA, AskVeto(), AGREE) if m in legal), legal[0]))

    assert Match.from_recording(match.recording()).game == match.game


def test_vetoes_on_a_nearly_empty_deck_make_one_reshuffle_and_then_one_forced_policy():
    table = Table(fascist=5)
    table.thin_deck(to=9)
    table.game.given_decks = (policies("L"),)

    for _ in range(3):
        veto(table)

    assert table.told() == [
        facts.VetoAgreed(CY, ADA),
        facts.Reshuffled(),
        facts.Counted(deck=12, discarded=0, liberal=0, fascist=5),
        facts.PolicyForced("liberal"),
        facts.Counted(deck=11, discarded=0, liberal=1, fascist=5),
        facts.NominationOpened(4, DEE, barred=(DEE,)),
    ]
    assert len(table.facts(facts.Reshuffled)) == 1


@pytest.mark.parametrize(("left", "deck", "discarded"), [(3, 3, 13), (2, 16, 0), (0, 16, 0)])
def test_a_session_that_leaves_fewer_than_three_cards_ends_with_a_reshuffle(left, deck, discarded):
    table = Table()
    table.thin_deck(to=left + 3)

    table.govern()

    assert (table.board.deck, table.board.discarded) == (deck, discarded)


def test_a_forced_policy_that_leaves_two_cards_is_followed_by_a_reshuffle():
    table = Table()
    table.thin_deck(to=3)

    table.vote_down(times=3)

    assert (table.board.deck, table.board.discarded) == (16, 0)
