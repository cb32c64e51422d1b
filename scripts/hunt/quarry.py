"""What a game gives the hunt, in a module of this package named after it, as `QUARRY`."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from turncoat import Bot, Match
from turncoat.games.events import Seat


@dataclass(frozen=True)
class Trick:
    """A simple rule that a whole side follows. A person can always move before or after a bot."""

    name: str
    side: str
    bot: Callable[[Random], Bot]
    timing: Literal["in_turn", "first", "last"] = "in_turn"


@dataclass(frozen=True)
class Quarry:
    tricks: Sequence[Trick]
    # The public acts of a finished game, by seat, without those that prove a role by the rules.
    signs: Callable[[Match], Iterable[tuple[Seat, Hashable]]]
    # The roles or sides of a seat that a sign should not make anyone sure of.
    labels: Callable[[Match, Seat], Iterable[str]] = lambda match, seat: [match.side(seat)]


@dataclass(frozen=True)
class Setting:
    game: str
    players: int
    preset: str | None
    options: Mapping[str, object]
