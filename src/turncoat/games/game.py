"""The interface behind which every game stands."""

from collections.abc import Hashable, Sequence
from typing import Self

import msgspec
from msgspec import Struct

from turncoat.games.events import Audience, Events, Move, Seat

DRAW = "draw"
TABLE = "table"


class IllegalMove(ValueError):
    """The rules do not allow this seat this move now. The game is unchanged."""


class IllegalClaim(IllegalMove):
    """The claim is not among those that are open to this seat."""

    @classmethod
    def of(cls, seat: Seat, claim: Move, possible: Sequence[Move]) -> Self:
        if not possible:
            return cls(f"seat {seat} cannot claim {claim}: it has nothing to claim now")
        alike = [other for other in possible if type(other) is type(claim)] or possible
        return cls(f"seat {seat} cannot claim {claim}, only {', '.join(map(str, alike))}")


class Outcome(Struct, frozen=True):
    winner: str  # One of the game's sides, or DRAW.
    reason: str
    winners: tuple[Seat, ...]


class Board(Struct, frozen=True):
    """What anyone may know, spectators included."""

    step: int
    phase: str
    awaited: tuple[Seat, ...]  # Empty while it would give a role away.
    outcome: Outcome | None


class Secrets(Struct, frozen=True):
    """What one seat knows beyond the board. It is built by adding, never by deleting."""


class Reveal(Struct, frozen=True):
    """Everything hidden, for endings and replays."""


class View(Struct, frozen=True):
    board: Board
    secrets: Secrets | None


class Game(Struct, kw_only=True):
    """A game under way. Its fields are its whole state, so encoding it is a snapshot."""

    step: int = 0  # Counts phases, so that a move can say which one it answers.
    outcome: Outcome | None = None

    def awaited(self) -> Sequence[Seat]:
        """Who must move before the game goes on. This can be secret: see `covert`."""
        raise NotImplementedError

    def legal_moves(self, seat: Seat) -> Sequence[Move]:
        """Never empty for an awaited seat. Others may have some too, such as a changed vote."""
        raise NotImplementedError

    def claims(self, seat: Seat) -> Sequence[Move]:
        """What a seat may assert, true or not. A claim is never awaited and opens no phase."""
        return ()

    def allows_claims(self) -> bool:
        """False if `claims` will be empty all game, which saves asking each seat in each phase."""
        return True

    def apply(self, seat: Seat, move: Move) -> Events:
        """Make a legal move or a claim, or raise IllegalMove."""
        raise NotImplementedError

    def move_on(self) -> Events:
        """End the phase without those who are awaited, and give nothing away about them."""
        raise NotImplementedError

    def alive(self, seat: Seat) -> bool:
        raise NotImplementedError

    def side(self, seat: Seat) -> str:
        """The side with which a seat wins. This is secret."""
        raise NotImplementedError

    def board(self) -> Board:
        raise NotImplementedError

    def secrets(self, seat: Seat) -> Secrets:
        raise NotImplementedError

    def reveal(self) -> Reveal:
        raise NotImplementedError

    def channels(self, seat: Seat) -> dict[str, Audience]:
        """Where a seat may speak now, TABLE among them if it may, and who would hear."""
        raise NotImplementedError

    def backlog(self, seat: Seat) -> tuple[str, ...]:
        """The channels on which a seat may now read what was said before it could hear."""
        return ()

    def time_limit(self) -> float | None:
        """Seconds that the options give this phase."""
        return None

    def period(self) -> Hashable:
        """Names a phase that can be interrupted, so that it resumes with the time it had left."""
        return None

    def covert(self) -> bool:
        """Whether it is secret who acts in this phase, so that its length must not tell."""
        return False

    def changeable(self) -> bool:
        """Whether a seat that has made its choice in this phase may make another in its place."""
        return self.covert()

    def idle(self) -> tuple[Seat, ...]:
        """In a covert phase in which every role must act, those who have done nothing at all.

        A room shows them to everyone once the phase drags on, so this must not depend on a role.
        """
        return ()

    def discussing(self) -> bool:
        """Whether this phase is a time for talk."""
        return False

    def fallback(self) -> Seat | None:
        """A seat that can end the wait itself if the awaited never answer."""
        return None

    def lift_limits(self) -> None:
        """Allow the moves that are barred only so that a game ends.

        A recording may be of a game that was played without those limits.
        """

    def view(self, seat: Seat | None = None) -> View:
        return View(self.board(), None if seat is None else self.secrets(seat))

    def copy(self) -> Self:
        return msgspec.msgpack.decode(msgspec.msgpack.encode(self), type=type(self))
