"""A nomination and its vote."""

from turncoat.games.events import EVERYONE, Event, Events, Seat
from turncoat.games.secret_hitler.facts import BallotCast, BallotsRevealed, VoteOpened
from turncoat.games.secret_hitler.policies import advance_tracker
from turncoat.games.secret_hitler.rounds import end
from turncoat.games.secret_hitler.session import open_session
from turncoat.games.secret_hitler.state import Government, State, without
from turncoat.games.secret_hitler.terms import PLAYERS

# Most moves are votes, so their events are made once.
RECEIPTS = [[Event(BallotCast(ja), (seat,)) for ja in (False, True)] for seat in range(PLAYERS[-1])]


def nominate(game: State, chancellor: Seat) -> Events:
    game.chancellor = chancellor
    game.ballots = [None] * len(game.roles)
    game.begin("vote", game.living)
    return [Event(VoteOpened(game.president, chancellor), EVERYONE)]


def vote(game: State, seat: Seat, ja: bool) -> Events:
    receipt = RECEIPTS[seat][ja]
    game.ballots[seat] = ja
    game.waiting = without(game.waiting, seat)
    return [receipt] if game.waiting else [receipt, *count_ballots(game)]


def count_ballots(game: State) -> Events:
    assert game.chancellor is not None
    ballots, game.ballots = tuple(game.ballots), []
    elected = ballots.count(True) * 2 > len(game.living)
    revealed = BallotsRevealed(game.president, game.chancellor, ballots, elected)
    result = elect(game, game.chancellor) if elected else advance_tracker(game, veto=False)
    return [Event(revealed, EVERYONE), *result]


def hitler_can_be_elected(game: State) -> bool:
    return game.fascist >= game.options.hitler_threshold


def elect(game: State, chancellor: Seat) -> Events:
    if hitler_can_be_elected(game):
        if game.roles[chancellor] == "hitler":
            return end(game, "fascist", "hitler_elected")
        game.clear(chancellor)
    if game.options.tracker_reset == "elected":
        game.tracker = 0
    game.last_elected = Government(game.president, chancellor)
    return open_session(game)
