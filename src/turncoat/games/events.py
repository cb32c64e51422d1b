"""What players do, what happens, and who may know it."""

import re
from collections.abc import Iterable
from typing import Any, Final, Generic, Literal, TypeVar

from msgspec import Struct

Seat = int
Audience = tuple[Seat, ...] | Literal["everyone"]
EVERYONE: Final = "everyone"


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Move(Struct, frozen=True, gc=False, tag=snake_case):
    """Something that a seat does. Its class name is its `type` on the wire and on disk."""


G = TypeVar("G")


class Change(Struct, Generic[G], frozen=True):
    """What a move, or a phase that was moved on, did to a game. A deal's two sides are equal."""

    before: G
    mover: Seat | None
    after: G


class Fact(Struct, frozen=True, gc=False, tag=snake_case):
    """Something that happened, complete enough to be told without the game's state."""

    def hearers(self, change: Change[Any]) -> Audience:
        """The most who may hear it. Only tests ask, to hold each event's audience against it."""
        raise NotImplementedError

    def movers(self, audience: Audience) -> Iterable[Seat]:
        """Whose last moves it tells of, so that screens can say if a stand-in made them."""
        return ()

    def is_headline(self) -> bool:
        """Whether screens give it a moment if all hear it, for which bots at a table then wait."""
        return False


class PublicFact(Fact, frozen=True):
    """A fact that anyone may hear, spectators included."""

    def hearers(self, change: Change[Any]) -> Audience:
        return EVERYONE


class Headline(PublicFact, frozen=True):
    """A result that the table was waiting for, such as a vote or a death."""

    def is_headline(self) -> bool:
        return True


F_co = TypeVar("F_co", bound=Fact, covariant=True)
M_co = TypeVar("M_co", bound=Move, covariant=True)


class Event(Struct, Generic[F_co], frozen=True, gc=False, array_like=True):
    fact: F_co
    audience: Audience  # No default, so that forgetting it fails instead of broadcasting.


class Play(Struct, Generic[M_co], frozen=True, gc=False, array_like=True):
    """A step of a game: a seat's move or, with neither, a phase that was moved on."""

    seat: Seat | None
    move: M_co | None


Events = list[Event[Fact]]


def reaches(audience: Audience, seat: Seat | None) -> bool:
    """The one filter for live play, catch-up, bots and spectators, whose seat is None."""
    return isinstance(audience, str) or seat in audience


def known_to(seat: Seat | None, events: Events) -> list[Fact]:
    return [event.fact for event in events if reaches(event.audience, seat)]
