"""The moves that a seat may make. They follow from its own role and from what is public."""

from collections.abc import Sequence
from functools import lru_cache

from turncoat.games.events import Move, Seat
from turncoat.games.mafia import ballots
from turncoat.games.mafia.moves import Act, Done, Ready, Vote
from turncoat.games.mafia.role import OpenAction, others
from turncoat.games.mafia.state import BALLOTS, DAY_PHASES, State

NOTES = ("suspect", "trust")  # Choices without effect, for those with fewer night actions.


def night_choices(game: State, seat: Seat) -> tuple[str, ...]:
    own = tuple(action.name for action in game.role(seat).night)
    return own + NOTES[: game.choices_a_night - len(own)]


def or_nobody(game: State, targets: Sequence[Seat]) -> tuple[Seat | None, ...]:
    return (*targets, None) if game.options.abstain != "off" or not targets else tuple(targets)


@lru_cache(maxsize=512)
def acts(action: str, targets: tuple[Seat | None, ...]) -> tuple[Move, ...]:
    return tuple(Act(action, target) for target in targets)


@lru_cache(maxsize=512)
def votes(targets: tuple[Seat | None, ...]) -> tuple[Move, ...]:
    return tuple(Vote(target) for target in targets)


def night_moves(game: State, seat: Seat) -> tuple[Move, ...]:
    targets = {action.name: action.targets for action in game.role(seat).night}
    moves: tuple[Move, ...] = ()
    for name in night_choices(game, seat):
        moves += acts(name, or_nobody(game, targets.get(name, others)(game, seat)))
    return moves


def open_moves(game: State, seat: Seat, action: OpenAction) -> tuple[Move, ...]:
    return acts(action.name, tuple(others(game, seat)) if action.kills else (None,))


def phase_moves(game: State, seat: Seat) -> tuple[Move, ...]:
    phase, stepwise = game.phase, game.options.stepwise
    if phase == "night":
        return night_moves(game, seat)
    if phase in BALLOTS:
        if seat not in ballots.voters(game, phase) or (stepwise and seat in game.done):
            return ()
        choices = votes(or_nobody(game, ballots.candidates(game, phase)))
        return (*choices, Done()) if stepwise else choices
    if seat in game.done:
        return ()
    return (Ready(),) if phase == "intro" else (Done(),)


def legal_moves(game: State, seat: Seat) -> tuple[Move, ...]:
    if game.phase == "last_shot":
        action = game.role(seat).on_death if seat == game.dying[0] else None
        return open_moves(game, seat, action) if action else ()
    if game.phase == "over" or seat not in game.living:
        return ()
    moves, action = phase_moves(game, seat), game.role(seat).by_day
    if action and game.phase in DAY_PHASES and seat not in game.unmasked:
        moves += open_moves(game, seat, action)
    return moves
