"""The moves that a seat may make. They follow from its own role and from what is public."""

from collections.abc import Sequence
from functools import lru_cache

from turncoat.games.events import Move, Seat
from turncoat.games.mafia import ballots
from turncoat.games.mafia.facts import Ballot
from turncoat.games.mafia.moves import Act, Done, Ready, Vote
from turncoat.games.mafia.role import NightAction, OpenAction, Stage, others
from turncoat.games.mafia.state import BALLOTS, DAY_PHASES, NIGHT_STEPS, State

NOTES = ("suspect", "trust")  # Choices without effect, for those with fewer night actions.


def night_choices(game: State, seat: Seat) -> tuple[str, ...]:
    own = tuple(action.name for action in game.due(game.role(seat)))
    return own + NOTES[: game.choices_a_night - len(own)]


def or_nobody(game: State, targets: Sequence[Seat], *, free: bool) -> tuple[Seat | None, ...]:
    """With `free`, nobody is a choice whatever the house rule on abstaining."""
    allowed = free or game.options.abstain != "off" or not targets
    return (*targets, None) if allowed else tuple(targets)


def sparing_lover(game: State, seat: Seat, targets: Sequence[Seat]) -> Sequence[Seat]:
    lover = game.lover(seat)
    return targets if lover is None else [target for target in targets if target != lover]


@lru_cache(maxsize=512)
def acts(action: str, targets: tuple[Seat | None, ...]) -> tuple[Move, ...]:
    return tuple(Act(action, target) for target in targets)


@lru_cache(maxsize=512)
def votes(targets: tuple[Seat | None, ...]) -> tuple[Move, ...]:
    return tuple(Vote(target) for target in targets)


def night_targets(game: State, seat: Seat, action: NightAction) -> Sequence[Seat]:
    if action.once and action.name in game.spent(seat):
        return ()
    targets = action.targets(game, seat)
    return sparing_lover(game, seat, targets) if action.stage is Stage.KILL else targets


def night_moves(game: State, seat: Seat) -> tuple[Move, ...]:
    own = {action.name: action for action in game.role(seat).night}
    moves: tuple[Move, ...] = ()
    for name in night_choices(game, seat):
        action = own.get(name)
        targets = night_targets(game, seat, action) if action else others(game, seat)
        binding = action is not None and action.stage is Stage.BIND
        free = game.phase == "late_night" or (game.romance and not binding)
        moves += acts(name, or_nobody(game, targets, free=free))
    return moves


def ballot_moves(game: State, seat: Seat, ballot: Ballot) -> tuple[Move, ...]:
    targets = sparing_lover(game, seat, ballots.candidates(game, ballot))
    if not game.options.self_vote and ballot in DAY_PHASES:
        targets = [target for target in targets if target != seat]
    # If only lovers could abstain, an abstention would give them away.
    return votes(or_nobody(game, targets, free=game.romance))


def open_moves(game: State, seat: Seat, action: OpenAction) -> tuple[Move, ...]:
    if not action.kills:
        return acts(action.name, (None,))
    targets = tuple(sparing_lover(game, seat, others(game, seat)))
    may_hold = game.phase == "last_shot" and game.options.hold_fire
    return acts(action.name, (*targets, None) if may_hold else targets)


def phase_moves(game: State, seat: Seat) -> tuple[Move, ...]:
    phase, stepwise = game.phase, game.options.stepwise
    if phase in NIGHT_STEPS:
        return night_moves(game, seat)
    if phase in BALLOTS:
        if seat not in ballots.voters(game, phase) or (stepwise and seat in game.done):
            return ()
        choices = ballot_moves(game, seat, phase)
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
