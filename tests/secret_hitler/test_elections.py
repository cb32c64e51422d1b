import pytest

from tests.secret_hitler.table import ADA, BEN, CY, DEE, EVE, FAY, GUS, Table
from turncoat.games.game import IllegalMove
from turncoat.games.secret_hitler import facts
from turncoat.games.secret_hitler.moves import JA, NEIN, Discard, Execute, Nominate
from turncoat.games.secret_hitler.views import TermLimit


def test_the_president_nominates_anyone_else():
    assert Table(5).targets == [BEN, CY, DEE, EVE]


@pytest.mark.parametrize(
    ("seat", "move"),
    [
        (ADA, Nominate(ADA)),
        (ADA, Nominate(7)),
        (ADA, Nominate(-1)),
        (BEN, Nominate(CY)),
        (ADA, JA),
        (ADA, Discard(0)),
        (ADA, Execute(BEN)),
        (-7, Nominate(CY)),
    ],
)
def test_an_illegal_move_changes_nothing(seat, move):
    game = Table().game
    before = game.copy()

    with pytest.raises(IllegalMove):
        game.apply(seat, move)

    assert game == before


def test_the_presidency_passes_round_the_table():
    table = Table(5, deck="LL")

    table.vote_down(times=6)

    assert [fact.president for fact in table.facts(facts.NominationOpened)] == [0, 1, 2, 3, 4, 0, 1]


def test_the_last_elected_president_and_chancellor_are_barred():
    table = Table(6, deck="L")

    table.govern(DEE)

    assert table.targets == [CY, EVE, FAY]
    assert table.told()[-1] == facts.NominationOpened(2, BEN, barred=(ADA, BEN, DEE))
    assert table.board.term_limits == (
        TermLimit(ADA, "last_president"),
        TermLimit(DEE, "last_chancellor"),
    )


def test_with_five_players_only_the_last_chancellor_is_barred():
    table = Table(5, deck="L")

    table.govern(DEE)

    assert table.targets == [ADA, CY, EVE]


def test_when_executions_leave_five_only_the_last_chancellor_is_barred_and_the_board_says_why():
    table = Table(7, fascist=3, deck="FFF FFF")
    table.govern(CY)
    table.play(Execute(FAY))
    assert not table.board.few_alive

    table.govern(DEE)
    table.play(Execute(EVE))

    assert table.targets == [ADA, BEN, GUS]
    assert table.board.few_alive
    assert table.board.term_limits == (TermLimit(DEE, "last_chancellor"),)


def test_a_government_that_is_voted_down_bars_nobody_and_frees_nobody():
    table = Table(deck="L")
    table.govern(DEE)

    table.vote_down(EVE)

    assert table.targets == [BEN, EVE, FAY, GUS]


@pytest.mark.parametrize(
    ("players", "ja", "elected"), [(7, 4, True), (7, 3, False), (6, 4, True), (6, 3, False)]
)
def test_a_majority_elects_and_a_tie_fails(players, ja, elected):
    table = Table(players)

    table.nominate(BEN)
    table.vote(ja=ja)

    assert table.told()[0].elected == elected
    assert table.board.phase == ("president_discard" if elected else "nomination")


def test_a_vote_can_be_changed_until_the_last_is_in():
    table = Table(5)
    table.nominate(BEN)
    for seat, vote in [(ADA, JA), (BEN, JA), (CY, JA), (DEE, NEIN), (ADA, NEIN), (EVE, NEIN)]:
        table.play(vote, seat)

    assert table.told()[0] == facts.BallotsRevealed(
        ADA, BEN, (False, True, True, False, False), elected=False
    )
    assert table.game.legal_moves(ADA) == ()


def test_until_then_others_see_only_who_has_voted():
    table = Table(5)
    table.nominate(BEN)

    table.play(NEIN, CY)

    assert table.told(CY) == [facts.BallotCast(ja=False)]
    assert table.told(ADA) == table.told() == []
    assert table.game.secrets(CY).ballot is False
    assert (table.board.voted, table.board.awaited) == ((CY,), (ADA, BEN, DEE, EVE))


def test_fascists_win_by_electing_hitler_after_three_fascist_policies_before_any_card_is_drawn():
    table = Table(hitler=BEN, fascist=3)
    deck = table.game.deck

    table.nominate(BEN)
    table.vote(ja=4)

    assert table.ending == ("fascist", "hitler_elected")
    assert table.game.outcome.winners == (BEN, EVE, FAY)
    assert table.game.deck == deck
    assert table.told()[1:] == [facts.Ended("fascist", "hitler_elected", table.game.roles)]


def test_electing_hitler_sooner_shows_nothing():
    table = Table(hitler=BEN, fascist=2)

    table.elect(BEN)

    assert (table.ending, table.board.cleared) == (None, ())


def test_hitler_may_preside_and_be_voted_down_at_any_time():
    table = Table(hitler=ADA, fascist=3, deck="L")
    table.govern(CY)
    table.govern(DEE)
    assert table.ending is None

    table = Table(hitler=BEN, fascist=3)
    table.vote_down(BEN)
    assert table.ending is None


def test_a_chancellor_elected_after_three_fascist_policies_is_cleared():
    table = Table(fascist=3)

    table.elect(FAY)

    assert table.board.cleared == (FAY,)


def test_a_failed_vote_advances_the_tracker():
    table = Table()

    table.vote_down(times=2)

    assert table.board.tracker == 2
    assert table.facts(facts.GovernmentFailed) == [
        facts.GovernmentFailed(1, veto=False),
        facts.GovernmentFailed(2, veto=False),
    ]


def test_an_enacted_policy_resets_the_tracker():
    table = Table()
    table.vote_down(times=2)

    table.govern()

    assert table.board.tracker == 0


def test_the_third_failure_enacts_the_top_policy_and_clears_the_term_limits():
    table = Table(deck="FFF L")
    table.govern(DEE)

    table.vote_down(times=3)

    assert table.told()[1:] == [
        facts.PolicyForced("liberal"),
        facts.Counted(deck=13, discarded=2, liberal=1, fascist=1),
        facts.NominationOpened(5, EVE, barred=(EVE,)),
    ]
    assert table.board.tracker == 0


def test_a_forced_policy_grants_no_power():
    table = Table(fascist=3, deck="F")

    table.vote_down(times=3)

    assert (table.board.fascist, table.board.phase) == (4, "nomination")
    assert table.facts(facts.PowerDue) == []


def test_a_forced_policy_can_win_the_game():
    table = Table(liberal=4, deck="L")

    table.vote_down(times=3)

    assert table.ending == ("liberal", "liberal_policies")
