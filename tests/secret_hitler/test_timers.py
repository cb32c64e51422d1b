from tests.secret_hitler.table import ADA, BEN, CY, Table
from turncoat.games.chance import Chance
from turncoat.games.events import Event
from turncoat.games.secret_hitler import facts
from turncoat.games.secret_hitler.game import unchosen
from turncoat.games.secret_hitler.moves import JA, AskVeto, Discard


def limits(table):
    """The time limit of each phase of a round that ends in an execution."""
    seen = [table.game.time_limit()]
    table.nominate(CY)
    seen.append(table.game.time_limit())
    table.vote(ja=7)
    for _ in range(2):
        seen.append(table.game.time_limit())
        table.move_on()
    return [*seen, table.game.time_limit()]


def test_no_phase_is_timed_by_default():
    assert limits(Table(fascist=3, deck="FFF")) == [None] * 5


def test_each_phase_has_its_own_timer():
    timers = {"nomination_seconds": 1, "vote_seconds": 2, "session_seconds": 3, "power_seconds": 4}

    assert limits(Table(fascist=3, deck="FFF", **timers)) == [1, 2, 3, 3, 4]


def test_missing_ballots_count_as_nein():
    table = Table(5)
    table.nominate(CY)
    table.play(JA, BEN)

    table.move_on()

    assert table.told()[0].ballots == (False, True, False, False, False)


def test_an_unanswered_veto_is_refused():
    table = Table(fascist=5)
    table.pass_on(CY)
    table.play(AskVeto())

    table.move_on()

    assert table.told() == [facts.VetoRefused(ADA, CY, moved_on=True)]


def test_a_chancellor_who_lets_the_clock_run_out_proves_nothing():
    enacted = set()
    for seed in range(20):
        table = Table(deck="LFF", veto_threshold=1, fascist=1)
        table.pass_on(CY)
        table.game.chance = Chance(bytes([seed]))
        by_hand = [table.game.copy().apply(CY, Discard(index)) for index in (0, 1)]

        table.move_on()

        told = [Event(unchosen(e.fact, ()), e.audience) for e in by_hand[0] + by_hand[1]]
        assert table.last in (told[: len(by_hand[0])], told[len(by_hand[0]) :])
        assert table.game.claims(CY)
        enacted.add(table.told()[0].policy)
    assert enacted == {"liberal", "fascist"}
