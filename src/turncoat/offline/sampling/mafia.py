"""A past for a turn of Mafia, found by trial: roles that fit, and then each phase until it fits.

The rules judge every trial, so a wrong guess here costs time but never gives a wrong past.
"""

from collections import Counter
from random import Random

from turncoat.bots.bot import Turn
from turncoat.games.chance import SEED_BYTES
from turncoat.games.events import Move, Play, Seat
from turncoat.games.mafia import facts
from turncoat.games.mafia.deal import MafiaDeal
from turncoat.games.mafia.game import start
from turncoat.games.mafia.options import MafiaOptions
from turncoat.games.mafia.role import MAFIA, Role
from turncoat.games.mafia.roles import ROLES
from turncoat.games.mafia.views import MafiaBoard
from turncoat.offline.sampling.mafia_trial import Trial

DEALS = 2000


def possible_roles(turn: Turn, board: MafiaBoard) -> list[set[str]]:
    """By seat, the roles that nothing in the log rules out at a glance."""
    roles = [ROLES[name] for name in board.lineup]
    possible = [set(board.lineup) for _ in turn.names]

    def keep(seat: Seat, fitting: list[Role]) -> None:
        possible[seat] &= {role.name for role in fitting}

    named = list(board.unmasked)
    for fact in turn.log:
        match fact:
            case facts.RoleDealt():
                keep(fact.seat, [r for r in roles if (r.believes or r.name) == fact.role])
                named += fact.team
            case facts.Turned():
                named += fact.team
            case facts.Ended():
                named += [facts.Identity(*pair) for pair in enumerate(fact.roles)]
            case facts.Detected(_, int(seat), mafia) if not (mafia and "framer" in board.lineup):
                alike = [r for r in roles if ((r.shows_as or r.side) == MAFIA) == mafia]
                keep(seat, alike + [r for r in roles if r.turns])
    for one in named:
        keep(one.seat, [ROLES[one.role]])
    for death in board.deaths:
        keep(death.seat, [r for r in roles if death.role in (None, r.name)])
        keep(death.seat, [r for r in roles if death.side in (None, r.side) or r.turns])
    return possible


def draw_roles(possible: list[set[str]], lineup: dict[str, int], rng: Random) -> tuple[str, ...]:
    """The seats with the fewest possible roles draw first. Empty if one is left with none."""
    left, roles = list(Counter(lineup).elements()), [""] * len(possible)
    for seat in sorted(range(len(possible)), key=lambda seat: (len(possible[seat]), rng.random())):
        if not (fitting := [role for role in left if role in possible[seat]]):
            return ()
        roles[seat] = rng.choice(fitting)
        left.remove(roles[seat])
    return tuple(roles)


def draw_past(turn: Turn, rng: Random) -> tuple[MafiaOptions, MafiaDeal, list[Play[Move]]]:
    board = turn.view.board
    assert isinstance(board, MafiaBoard)
    if board.options.stepwise:
        raise ValueError("a stepwise game cannot be sampled")
    possible = possible_roles(turn, board)
    for _ in range(DEALS):
        if roles := draw_roles(possible, board.lineup, rng):
            seed = rng.randbytes(SEED_BYTES)
            game, events = start(len(roles), board.options, MafiaDeal(seed, roles))
            if found := Trial(turn, board, game, rng).complete(events):
                return board.options, MafiaDeal(seed, roles, found.game.lots), found.plays
    raise ValueError(f"none of {DEALS:,} deals led to this turn")
