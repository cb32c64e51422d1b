"""What a role is made of. The rules ask these questions and name no role."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import TYPE_CHECKING

from msgspec import Struct

from turncoat.games.events import Seat

if TYPE_CHECKING:
    from turncoat.games.mafia.facts import Result
    from turncoat.games.mafia.night import Night
    from turncoat.games.mafia.state import State

TOWN = "town"
MAFIA = "mafia"
LOVERS = "lovers"  # Their channel, and the side of a pair whose roles have different sides.


class Stage(IntEnum):
    """The order in which a night resolves. Within a stage, order must not matter."""

    BIND = auto()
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
    drawn: bool = False  # The team's vote was tied, and a lot chose the target.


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
    first_night: bool = False  # And on no other.
    once: bool = False  # Spent by its first use that is not blocked.
    late: bool = False  # Chosen in the night's second step, where anything may be declined.
    # What its player is shown before that step: from the night so far, the day and their seat.
    preview: Callable[["Night", int, Seat], "Result"] | None = None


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
class Turning:
    """In place of dying by this night action, the player takes up another role."""

    action: str
    into: "Role"


@dataclass(frozen=True)
class Role:
    name: str
    side: str
    least: int = 1  # In a line-up that has any.
    most: int = 20
    team: str | None = None  # Its members know each other, and talk on this channel at night.
    knows: str | None = None  # A team that it knows as dealt, and that does not know it.
    believes: str | None = None  # The role that its player is told instead.
    shows_as: str | None = None  # The side that detectives see instead.
    night: tuple[NightAction, ...] = ()
    by_day: OpenAction | None = None
    on_death: OpenAction | None = None
    unmasked_votes: int = 1  # The weight of its open vote once it is proved. 0 is no vote at all.
    spared: bool = False  # The first verdict against it only proves the role.
    turns: Turning | None = None
    counted: bool = True  # When the sides' numbers are compared.
    breaks_ties: bool = False  # In its team's night ballot.
    wins_alone: LoneWin | None = None
    bars_sides: bool = False  # Neither town nor mafia wins while it lives.
