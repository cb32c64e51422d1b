"""Who the lovers may be. A pair whose roles have different sides is a side of its own."""

from collections.abc import Sequence
from itertools import combinations

from turncoat.bots.beliefs import Beliefs
from turncoat.games.events import Fact, Seat
from turncoat.games.mafia.facts import Acted, Dawn, Eliminated, Ended, FellInLove
from turncoat.games.mafia.role import LOVERS
from turncoat.games.mafia.views import MafiaBoard

Pair = frozenset[Seat]


def known_pairs(log: Sequence[Fact]) -> set[Pair] | None:
    """The pair, if this log tells it: a lover's does, and Cupid's, and any at the end."""
    arrows: dict[str, Seat] = {}
    for fact in log:
        if isinstance(fact, FellInLove):
            return {frozenset((fact.seat, fact.lover))}
        if isinstance(fact, Ended):
            return {frozenset(fact.lovers)} if fact.lovers else set()
        if isinstance(fact, Acted) and fact.action.startswith("bind") and fact.target is not None:
            arrows[fact.action] = fact.target
    return {frozenset(arrows.values())} if len(arrows) == 2 else None


def possible_pairs(board: MafiaBoard, log: Sequence[Fact], seat: Seat | None) -> set[Pair]:
    """Those that fit all that this seat has seen. There is none until the first dawn."""
    dawn = next((place for place, fact in enumerate(log) if isinstance(fact, Dawn)), None)
    if dawn is None:
        return set()
    if (known := known_pairs(log)) is not None:
        return known
    # Lovers die together: both on one night, or the second of grief.
    together: list[list[Seat]] = []
    for before, death in zip((None, *board.deaths), board.deaths, strict=False):
        if death.cause == "grief":
            return {frozenset((death.seat, other)) for other in together[-1]}
        if not (before and before.day == death.day and before.cause == death.cause == "night"):
            together.append([])
        together[-1].append(death.seat)
    groups = (set(group) - {seat} for group in (board.living, *together))
    pairs = {frozenset(pair) for group in groups for pair in combinations(group, 2)}
    # Lovers cannot vote against each other.
    votes = [vote for fact in log[dawn:] if isinstance(fact, Eliminated) for vote in fact.votes]
    return pairs - {frozenset((vote.voter, vote.target)) for vote in votes}


def with_lovers(by_role: Beliefs, pairs: set[Pair]) -> Beliefs:
    """From the sides of the roles to the sides that players win with. Each pair is as likely."""
    beliefs = [chances | {LOVERS: 0.0} for chances in by_role]
    for one, other in pairs:
        for seat, lover in ((one, other), (other, one)):
            for side, chance in by_role[seat].items():
                crossed = chance * (1 - by_role[lover][side]) / len(pairs)
                beliefs[seat][side] = max(beliefs[seat][side] - crossed, 0)
                beliefs[seat][LOVERS] = min(beliefs[seat][LOVERS] + crossed, 1)
    return beliefs
