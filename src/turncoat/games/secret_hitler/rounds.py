"""How a round opens, and how the game ends."""

from functools import cache

from turncoat.games.events import EVERYONE, Event, Events, Seat
from turncoat.games.game import Outcome
from turncoat.games.secret_hitler.facts import Ended, NominationOpened
from turncoat.games.secret_hitler.state import Seats, State, without
from turncoat.games.secret_hitler.terms import Party, Reason, party_of


def few_alive(game: State) -> bool:
    return len(game.living) <= 5


def term_limited(game: State) -> Seats:
    if (last := game.last_elected) is None:
        return ()
    if few_alive(game):
        return (last.chancellor,)
    return (last.president, last.chancellor)


def eligible_chancellors(game: State) -> Seats:
    eligible = without(game.living, game.president)
    for seat in term_limited(game):
        eligible = without(eligible, seat)
    return eligible


def next_president(game: State) -> Seat:
    for seat in game.living:
        if seat > game.rotation:
            return seat
    return game.living[0]


@cache
def all_but(seats: Seats, players: int) -> Seats:
    return tuple(seat for seat in range(players) if seat not in seats)


def open_round(game: State, president: Seat) -> Events:
    game.round += 1
    game.president = president
    game.chancellor = None
    game.candidates = eligible_chancellors(game)
    game.begin("nomination", (president,))
    barred = all_but(game.candidates, len(game.roles))
    return [Event(NominationOpened(game.round, president, barred), EVERYONE)]


def next_round(game: State) -> Events:
    game.rotation = next_president(game)
    return open_round(game, game.rotation)


def end(game: State, winner: Party, reason: Reason) -> Events:
    winners = [seat for seat, role in enumerate(game.roles) if party_of(role) == winner]
    game.outcome = Outcome(winner, reason, tuple(winners))
    game.open_claims = ()
    game.begin("over", ())
    return [Event(Ended(winner, reason, game.roles), EVERYONE)]
