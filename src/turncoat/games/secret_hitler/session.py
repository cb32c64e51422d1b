"""The legislative session: two discards, or a veto."""

from turncoat.games.events import EVERYONE, Event, Events, Seat
from turncoat.games.secret_hitler import facts
from turncoat.games.secret_hitler.claims import invite_claim
from turncoat.games.secret_hitler.policies import advance_tracker, counted, draw, enact, restock
from turncoat.games.secret_hitler.powers import grant_power
from turncoat.games.secret_hitler.rounds import next_round
from turncoat.games.secret_hitler.state import State
from turncoat.games.secret_hitler.terms import HAND, SESSION


def chancellor_of(game: State) -> Seat:
    assert game.chancellor is not None
    return game.chancellor


def hand_holder(game: State) -> Seat | None:
    if game.phase not in SESSION:
        return None
    return game.president if game.phase == "president_discard" else game.chancellor


def may_ask_veto(game: State) -> bool:
    unlocked = game.fascist >= game.options.veto_threshold
    return unlocked and not game.veto_asked and game.vetoes_left != 0


def open_session(game: State) -> Events:
    game.open_claims = ()
    game.hand = draw(game, HAND)
    game.begin("president_discard", (game.president,))
    return [
        Event(facts.PresidentDiscarding(game.president), EVERYONE),
        counted(game),
        Event(facts.HandDealt(game.hand), (game.president,)),
    ]


def discard(game: State, seat: Seat, index: int) -> Events:
    kept = list(game.hand)
    policy = kept.pop(index)
    kept.sort()  # The order in which they were drawn could betray the discard.
    game.hand = tuple(kept)
    game.discards += (policy,)
    result = pass_hand(game) if seat == game.president else enact_hand(game)
    return [Event(facts.Discarded(policy), (seat,)), *result]


def pass_hand(game: State) -> Events:
    chancellor = chancellor_of(game)
    game.begin("chancellor_discard", (chancellor,))
    return [
        counted(game),
        Event(facts.ChancellorDiscarding(chancellor), EVERYONE),
        Event(facts.HandDealt(game.hand), (chancellor,)),
    ]


def close_session(game: State) -> None:
    game.hand = ()
    game.veto_asked = False
    invite_claim(game, game.president, "president_hand")
    invite_claim(game, chancellor_of(game), "chancellor_hand")


def enact_hand(game: State) -> Events:
    (policy,) = game.hand
    close_session(game)
    enacted = facts.Enacted(game.president, chancellor_of(game), policy)
    events: Events = [Event(enacted, EVERYONE), *enact(game, policy)]
    if game.outcome:
        return events
    power = game.options.power(len(game.roles), game.fascist) if policy == "fascist" else None
    return events + (grant_power(game, power) if power else next_round(game))


def ask_veto(game: State) -> Events:
    game.veto_asked = True
    game.begin("veto", (game.president,))
    return [Event(facts.VetoAsked(game.president, chancellor_of(game)), EVERYONE)]


def refuse_veto(game: State) -> Events:
    chancellor = chancellor_of(game)
    game.begin("chancellor_discard", (chancellor,))
    return [Event(facts.VetoRefused(game.president, chancellor), EVERYONE)]


def agree_veto(game: State) -> Events:
    agreed = facts.VetoAgreed(game.president, chancellor_of(game))
    game.discards += game.hand
    if game.vetoes_left:
        game.vetoes_left -= 1
    close_session(game)
    return [Event(agreed, EVERYONE), *restock(game), *advance_tracker(game, veto=True)]
