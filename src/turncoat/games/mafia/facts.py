"""What happens in a game of Mafia. A day and its night share a number."""

from typing import Literal

from msgspec import Struct

from turncoat.games.events import Fact, Seat
from turncoat.games.game import Outcome

Ballot = Literal["mafia_ballot", "detective_ballot", "anonymous_ballot", "open_ballot", "runoff"]
Cause = Literal["night", "vote", "shot"]


class Identity(Struct, frozen=True):
    seat: Seat
    role: str


class Death(Struct, frozen=True):
    """The side and the role are None unless the rules reveal them."""

    seat: Seat
    day: int
    cause: Cause
    side: str | None
    role: str | None


class Cast(Struct, frozen=True):
    """A vote that everyone can see."""

    voter: Seat
    target: Seat | None
    weight: int


class RoleDealt(Fact, frozen=True):
    """The role as its player believes it. The team includes them, or is empty."""

    seat: Seat
    role: str
    team: tuple[Identity, ...]


class NightFell(Fact, frozen=True):
    day: int


class Acted(Fact, frozen=True):
    """A choice at night, told to its maker and to those who make it with them."""

    seat: Seat
    action: str
    target: Seat | None


class BallotOpened(Fact, frozen=True):
    ballot: Ballot
    candidates: tuple[Seat, ...]


class Voted(Fact, frozen=True):
    ballot: Ballot
    voter: Seat
    target: Seat | None


class VotesCleared(Fact, frozen=True):
    """Someone died during the ballot, and these players must choose again."""

    ballot: Ballot
    voters: tuple[Seat, ...]


class Detected(Fact, frozen=True):
    """The target is None if the detectives chose nobody."""

    day: int
    target: Seat | None
    mafia: bool


class Tracked(Fact, frozen=True):
    day: int
    target: Seat
    visited: tuple[Seat, ...]


class Blocked(Fact, frozen=True):
    """Comes in place of a night's result."""

    day: int
    action: str
    target: Seat


class Dawn(Fact, frozen=True):
    deaths: tuple[Death, ...]  # In seat order, which says nothing of who killed whom.


class Accused(Fact, frozen=True):
    seats: tuple[Seat, ...]  # Two, most votes first.


class Eliminated(Fact, frozen=True):
    death: Death | None
    votes: tuple[Cast, ...]


class Unmasked(Fact, frozen=True):
    """A player proved their role by using it in the open."""

    seat: Seat
    role: str


class Shot(Fact, frozen=True):
    shooter: Seat
    death: Death


class RoleClaimed(Fact, frozen=True):
    day: int
    seat: Seat
    role: str


class ResultClaimed(Fact, frozen=True):
    day: int
    seat: Seat
    target: Seat
    mafia: bool


class Ended(Fact, frozen=True):
    outcome: Outcome
    roles: tuple[str, ...]


Result = Detected | Tracked | Blocked
Claimed = RoleClaimed | ResultClaimed
MafiaFact = (
    RoleDealt
    | NightFell
    | Acted
    | BallotOpened
    | Voted
    | VotesCleared
    | Result
    | Dawn
    | Accused
    | Eliminated
    | Unmasked
    | Shot
    | Claimed
    | Ended
)
