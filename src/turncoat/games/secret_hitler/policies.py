"""The deck, the two tracks and the election tracker."""

from turncoat.games.events import EVERYONE, Event, Events, Fact
from turncoat.games.rules import BadSetup
from turncoat.games.secret_hitler.facts import Counted, GovernmentFailed, PolicyForced, Reshuffled
from turncoat.games.secret_hitler.rounds import end, next_round
from turncoat.games.secret_hitler.state import State
from turncoat.games.secret_hitler.terms import (
    FASCIST_GOAL,
    HAND,
    LIBERAL_GOAL,
    TRACKER_LIMIT,
    VETOES_IN_A_ROW,
    Cards,
    Policy,
    cards,
)


def counted(game: State) -> Event[Fact]:
    return Event(Counted(len(game.deck), len(game.discards), game.liberal, game.fascist), EVERYONE)


def shuffle(game: State, pile: Cards) -> None:
    """Make a deck of the pile, under whatever cards the deal puts on top."""
    top = game.given_decks[0] if game.given_decks else ()
    liberal, fascist = pile.count("liberal"), pile.count("fascist")
    rest = cards(liberal - top.count("liberal"), fascist - top.count("fascist"))
    if len(top) + len(rest) != len(pile):
        text = f"a given deck cannot be made of {liberal} liberal and {fascist} fascist policies"
        raise BadSetup("bad_deck", text, liberal=liberal, fascist=fascist)
    game.deck = (*top, *game.chance.shuffled(rest))
    game.given_decks = game.given_decks[1:]
    game.discards = ()
    game.peeked = 0


def draw(game: State, count: int) -> Cards:
    drawn, game.deck = game.deck[:count], game.deck[count:]
    if game.peeked:
        game.peeked = max(game.peeked - count, 0)
    return drawn


def restock(game: State) -> Events:
    if len(game.deck) >= HAND:
        return [counted(game)]
    shuffle(game, game.deck + game.discards)
    return [Event(Reshuffled(), EVERYONE), counted(game)]


def enact(game: State, policy: Policy) -> Events:
    game.tracker = 0
    if game.vetoes_left is not None:
        game.vetoes_left = VETOES_IN_A_ROW
    if policy == "liberal":
        game.liberal += 1
    else:
        game.fascist += 1
    if game.liberal == LIBERAL_GOAL:
        return [counted(game), *end(game, "liberal", "liberal_policies")]
    if game.fascist == FASCIST_GOAL:
        return [counted(game), *end(game, "fascist", "fascist_policies")]
    return restock(game)


def advance_tracker(game: State, veto: bool) -> Events:
    game.tracker += 1
    if game.tracker < TRACKER_LIMIT:
        return [Event(GovernmentFailed(game.tracker, veto), EVERYONE), *next_round(game)]
    (policy,) = draw(game, 1)
    game.last_elected = None
    events: Events = [Event(PolicyForced(policy), EVERYONE), *enact(game, policy)]
    return events if game.outcome else events + next_round(game)
