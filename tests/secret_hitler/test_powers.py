import pytest

from tests.secret_hitler.table import ADA, BEN, CY, DEE, EVE, FAY, GUS, Table, policies
from turncoat.games.game import TABLE, IllegalMove
from turncoat.games.secret_hitler import facts
from turncoat.games.secret_hitler.moves import CallSpecialElection, Execute, Investigate
from turncoat.games.secret_hitler.views import Finding

SMALL = (None, None, "peek", "execution", "execution")
MEDIUM = (None, "investigation", "special_election", "execution", "execution")
LARGE = ("investigation", "investigation", "special_election", "execution", "execution")


def empowered(players, nth, deck="", **setup):
    """Ada's government, with Cy, has just enacted the nth fascist policy."""
    table = Table(players, fascist=nth - 1, deck="FFF" + deck, **setup)
    table.govern(CY)
    return table


@pytest.mark.parametrize(
    ("players", "track"),
    [(5, SMALL), (6, SMALL), (7, MEDIUM), (8, MEDIUM), (9, LARGE), (10, LARGE)],
)
def test_each_fascist_policy_grants_the_power_printed_for_the_table_size(players, track):
    assert Table(players).board.powers == (*track, None)
    for nth, power in enumerate(track, 1):
        due = empowered(players, nth).facts(facts.PowerDue)
        assert due == ([facts.PowerDue(ADA, power)] if power else [])


def test_a_liberal_policy_grants_no_power():
    table = Table(fascist=2, deck="L")

    table.govern()

    assert table.facts(facts.PowerDue) == []


def test_a_peek_shows_the_president_the_top_three_and_needs_no_answer():
    table = empowered(5, 3, deck="LFL")

    assert table.facts(facts.Peeked, ADA) == [facts.Peeked(policies("LFL"))]
    assert table.facts(facts.Peeked, BEN) == []
    assert (table.board.phase, table.board.president) == ("nomination", BEN)


def test_a_peek_holds_until_its_cards_are_drawn():
    table = empowered(5, 3, deck="LFL")
    assert table.game.secrets(ADA).peek == policies("LFL")

    table.vote_down(times=3)
    assert table.game.secrets(ADA).peek == policies("FL")

    table.elect()
    assert table.game.secrets(ADA).peek == ()


def test_a_peek_comes_after_the_reshuffle_and_ends_with_the_next():
    table = Table(5, fascist=2, deck="FFF")
    table.thin_deck(to=4)
    table.game.given_decks = (policies("LLL"),)
    table.govern(CY)
    assert table.game.secrets(ADA).peek == policies("LLL")

    table.thin_deck(to=3)
    table.vote_down(times=3)

    assert table.game.secrets(ADA).peek == ()


@pytest.mark.parametrize(
    ("target", "party"), [(BEN, "liberal"), (FAY, "fascist"), (GUS, "fascist")]
)
def test_an_investigation_shows_the_president_the_party_and_never_the_role(target, party):
    table = empowered(7, 2, hitler=GUS)

    table.play(Investigate(target))

    assert table.told(ADA)[:2] == [facts.Investigated(ADA, target), facts.PartySeen(target, party)]
    assert table.facts(facts.PartySeen, target) == []
    assert table.game.secrets(ADA).findings == (Finding(target, party),)


def test_nobody_is_investigated_twice():
    table = empowered(9, 1, deck="F")
    table.play(Investigate(EVE))

    table.govern()

    assert table.targets == [ADA, CY, DEE, FAY, GUS, 7, 8]


@pytest.mark.parametrize(
    ("nth", "power"), [(2, Investigate), (3, CallSpecialElection), (4, Execute)]
)
def test_a_president_cannot_use_a_power_on_themselves(nth, power):
    with pytest.raises(IllegalMove):
        empowered(7, nth).play(power(ADA))


@pytest.mark.parametrize("chosen", [BEN, CY, GUS])
def test_after_a_special_election_the_rotation_resumes_after_its_caller(chosen):
    table = empowered(7, 3)

    table.play(CallSpecialElection(chosen))
    assert (table.board.president, table.board.special_election) == (chosen, True)

    table.vote_down()
    assert (table.board.president, table.board.special_election) == (BEN, False)


def test_a_special_election_can_go_to_the_first_seat():
    table = Table(fascist=2, deck="F")
    table.vote_down(times=2)
    table.govern(BEN)

    table.play(CallSpecialElection(ADA))
    table.vote_down()

    assert [fact.president for fact in table.facts(facts.NominationOpened)][2:] == [CY, ADA, DEE]


def test_the_rotation_resumes_even_if_the_caller_is_executed():
    table = empowered(7, 3, deck="F")
    table.play(CallSpecialElection(EVE))
    table.govern(DEE)

    table.play(Execute(ADA))

    assert table.board.president == BEN


def test_liberals_win_by_executing_hitler():
    table = empowered(7, 4, hitler=BEN)

    table.play(Execute(BEN))

    assert table.ending == ("liberal", "hitler_executed")


def test_any_other_executed_role_stays_hidden():
    liberal, fascist = empowered(7, 4), empowered(7, 4)
    fascist.game.roles = (*reversed(fascist.game.roles[:-1]), "hitler")
    assert (liberal.game.roles[BEN], fascist.game.roles[BEN]) == ("liberal", "fascist")

    for table in liberal, fascist:
        table.play(Execute(BEN))

    assert (liberal.told(), liberal.board) == (fascist.told(), fascist.board)


def test_the_executed_neither_hold_office_nor_vote_nor_count():
    table = empowered(7, 4)
    table.play(Execute(BEN))
    assert table.board.president == CY
    assert BEN not in table.targets

    table.nominate()
    assert table.game.legal_moves(BEN) == ()
    table.vote(ja=3)

    assert table.told()[0].ballots == (True, None, True, True, False, False, False)
    assert not table.told()[0].elected


def test_the_executed_do_not_chat_until_the_game_is_over():
    table = empowered(7, 4)
    table.play(Execute(BEN))
    assert TABLE not in table.game.channels(BEN)

    table.elect(GUS)

    assert TABLE in table.game.channels(BEN)
