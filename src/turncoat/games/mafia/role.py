"""What a role is made of. The rules ask these questions and name no role."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import TYPE_CHECKING

from msgspec import Struct

from turncoat.games.events import Seat

if TYPE_CHECKING:
    from turncoat.games.mafia.night import Night
    from turncoat.games.mafia.state import State

TOWN = "town"
MAFIA = "mafia"


class Stage(IntEnum):
    """The order in which a night resolves. Within a stage, order must not matter."""

    BLOCK = auto()
    PROTECT = auto()
    KILL = auto()
    DISGUISE = auto()
    INVESTIGATE = auto()


class Visit(Struct, frozen=True):
    """A night action as it was carried out, or would have been but for a block."""

    day: int
    action: str
    seat: Seat
    target: Seat
    blocked: bool = False


def anyone(game: "State", seat: Seat) -> Sequence[Seat]:
    return game.living


def others(game: "State", seat: Seat) -> Sequence[Seat]:
    return [other for other in game.living if other != seat]


@dataclass(frozen=True)
class NightAction:
    name: str
    stage: Stage
    resolve: Callable[["Night", Visit], None]
    targets: Callable[["State", Seat], Sequence[Seat]] = others
    together: bool = False  # All who have it vote, and one of the winning voters carries it out.


@dataclass(frozen=True)
class OpenAction:
    """Used once, in front of everyone, which proves the role."""

    name: str
    kills: bool


@dataclass(frozen=True)
class LoneWin:
    reason: str
    achieved: Callable[["State", Seat], bool]


@dataclass(frozen=True)
class Role:
    name: str
    side: str
    least: int = 1  # In a line-up that has any.
    most: int = 20
    team: str | None = None  # Its members know each other, and talk on this channel at night.
    believes: str | None = None  # The role that its player is told instead.
    shows_as: str | None = None  # The side that detectives see instead.
    night: tuple[NightAction, ...] = ()
    by_day: OpenAction | None = None
    on_death: OpenAction | None = None
    unmasked_votes: int = 1  # The weight of its open vote once it is proved.
    breaks_ties: bool = False  # In its team's night ballot.
    wins_alone: LoneWin | None = None
    bars_sides: bool = False  # Neither town nor mafia wins while it lives.
