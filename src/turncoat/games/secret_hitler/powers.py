"""What a fascist policy makes its president do."""

from turncoat.games.events import EVERYONE, Event, Events, Seat
from turncoat.games.secret_hitler import facts
from turncoat.games.secret_hitler.claims import invite_claim
from turncoat.games.secret_hitler.rounds import end, next_round, open_round
from turncoat.games.secret_hitler.state import Investigation, Seats, State, without
from turncoat.games.secret_hitler.terms import HAND, Power, party_of


def targets(game: State, power: Power) -> Seats:
    others = without(game.living, game.president)
    if power == "investigation":
        for past in game.investigations:
            others = without(others, past.target)
    return others


def grant_power(game: State, power: Power) -> Events:
    due = Event(facts.PowerDue(game.president, power), EVERYONE)
    if power == "peek":
        return [due, *peek(game)]
    game.candidates = targets(game, power)
    game.begin(power, (game.president,))
    return [due]


def peek(game: State) -> Events:
    game.peeker, game.peeked = game.president, HAND
    invite_claim(game, game.president, "peek")
    return [Event(facts.Peeked(game.deck[:HAND]), (game.president,)), *next_round(game)]


def investigate(game: State, target: Seat) -> Events:
    party = party_of(game.roles[target])  # Never the role: Hitler must pass for any fascist.
    game.investigations += (Investigation(game.president, target),)
    invite_claim(game, game.president, "investigation")
    return [
        Event(facts.Investigated(game.president, target), EVERYONE),
        Event(facts.PartySeen(target, party), (game.president,)),
        *next_round(game),
    ]


def call_special_election(game: State, target: Seat) -> Events:
    called = facts.SpecialElectionCalled(game.president, target)
    return [Event(called, EVERYONE), *open_round(game, target)]


def execute(game: State, target: Seat) -> Events:
    executed = Event(facts.Executed(game.president, target), EVERYONE)
    game.living = without(game.living, target)
    if game.roles[target] == "hitler":
        return [executed, *end(game, "liberal", "hitler_executed")]
    game.clear(target)
    game.open_claims = tuple(claim for claim in game.open_claims if claim.seat != target)
    return [executed, *next_round(game)]
