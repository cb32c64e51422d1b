"""What happens in a game of Mafia. A day and its night share a number."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from turncoat.games.events import EVERYONE, Audience, Change, Fact, Headline, PublicFact, Seat
from turncoat.games.game import Outcome

if TYPE_CHECKING:
    from turncoat.games.mafia.state import State

Ballot = Literal["mafia_ballot", "detective_ballot", "anonymous_ballot", "open_ballot", "runoff"]
Cause = Literal["night", "vote", "shot", "grief"]


def electorate(game: "State", ballot: Ballot) -> Audience:
    """Who may follow a ballot: at night, only the team that casts it."""
    action = {"mafia_ballot": "kill", "detective_ballot": "investigate"}.get(ballot)
    return game.able_to(action) if action else EVERYONE


def visitors(change: Change["State"], day: int, action: str, target: Seat) -> Audience:
    """Those who made this visit, and those who chose it with them."""
    made = [v for v in change.after.visits if (v.day, v.action, v.target) == (day, action, target)]
    return tuple(seat for visit in made for seat in change.before.partners(visit.seat, action))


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

    def hearers(self, change: Change["State"]) -> Audience:
        return (self.seat,)


class NightFell(PublicFact, frozen=True):
    day: int


class Acted(Fact, frozen=True):
    """A choice at night, told to its maker and to those who make it with them."""

    seat: Seat
    action: str
    target: Seat | None

    def hearers(self, change: Change["State"]) -> Audience:
        return change.before.partners(self.seat, self.action)

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return (self.seat,)


class BallotOpened(Fact, frozen=True):
    ballot: Ballot
    candidates: tuple[Seat, ...]

    def hearers(self, change: Change["State"]) -> Audience:
        return electorate(change.after, self.ballot)

    def is_headline(self) -> bool:
        return self.ballot == "runoff"


class Voted(Fact, frozen=True):
    ballot: Ballot
    voter: Seat
    target: Seat | None

    def hearers(self, change: Change["State"]) -> Audience:
        secret = self.ballot == "anonymous_ballot"
        return (self.voter,) if secret else electorate(change.before, self.ballot)

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return (self.voter,)


class VotesCleared(PublicFact, frozen=True):
    """Someone died during the ballot, and these players must choose again."""

    ballot: Ballot
    voters: tuple[Seat, ...]


class Detected(Fact, frozen=True):
    """The target is None if the detectives chose nobody."""

    day: int
    target: Seat | None
    mafia: bool

    def hearers(self, change: Change["State"]) -> Audience:
        return change.before.able_to("investigate")


class Tracked(Fact, frozen=True):
    day: int
    target: Seat
    visited: tuple[Seat, ...]

    def hearers(self, change: Change["State"]) -> Audience:
        return visitors(change, self.day, "track", self.target)


class Blocked(Fact, frozen=True):
    """Comes in place of a night's result."""

    day: int
    action: str
    target: Seat

    def hearers(self, change: Change["State"]) -> Audience:
        return visitors(change, self.day, self.action, self.target)


class VictimShown(Fact, frozen=True):
    """The mafia's target tonight, as this seat is shown it before the night's second step."""

    day: int
    seat: Seat
    target: Seat | None

    def hearers(self, change: Change["State"]) -> Audience:
        return (self.seat,)


class TieDrawn(Fact, frozen=True):
    """A team's votes at night were split, so a lot picked its target."""

    day: int
    action: str
    tied: tuple[Seat, ...]
    target: Seat

    def hearers(self, change: Change["State"]) -> Audience:
        return change.before.able_to(self.action)


class FellInLove(Fact, frozen=True):
    seat: Seat
    lover: Seat

    def hearers(self, change: Change["State"]) -> Audience:
        return (self.seat,)


class Turned(Fact, frozen=True):
    """A player changed sides. The team is their new one, and includes them."""

    seat: Seat
    team: tuple[Identity, ...]

    def hearers(self, change: Change["State"]) -> Audience:
        return tuple(mate.seat for mate in change.after.team(self.seat))


class Dawn(Headline, frozen=True):
    deaths: tuple[Death, ...]  # In seat order, which says nothing of who killed whom.
    moved_on: bool = False  # The night ended before everyone had chosen.


class Accused(Headline, frozen=True):
    seats: tuple[Seat, ...]  # Two, most votes first.
    drawn: tuple[Seat, ...] = ()  # Those of them whom a lot picked.
    absent: tuple[Seat, ...] = ()  # Voters who had not voted when the ballot ended.


class Eliminated(Headline, frozen=True):
    death: Death | None
    votes: tuple[Cast, ...]
    drawn_from: tuple[Seat, ...] = ()  # The tied, if a lot decided.
    absent: tuple[Seat, ...] = ()  # Voters who had not voted when the ballot ended.
    spared: Seat | None = None  # Was voted out, but has a role that lives through it.


class Grieved(Headline, frozen=True):
    """A lover followed the other."""

    death: Death


class Unmasked(Headline, frozen=True):
    """A player proved their role by using it in the open."""

    seat: Seat
    role: str

    def movers(self, audience: Audience) -> Iterable[Seat]:
        from turncoat.games.mafia.roles import ROLES

        # A death or a verdict shows the other roles, whatever their players do.
        return (self.seat,) if ROLES[self.role].by_day else ()


class Shot(Headline, frozen=True):
    shooter: Seat
    death: Death

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return (self.shooter,)


class HeldFire(Headline, frozen=True):
    """A dying player's last shot was not taken."""

    seat: Seat
    moved_on: bool = False  # The phase ended before they had chosen.

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return (self.seat,)


class RoleClaimed(PublicFact, frozen=True):
    day: int
    seat: Seat
    role: str

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return (self.seat,)


class ResultClaimed(PublicFact, frozen=True):
    day: int
    seat: Seat
    target: Seat
    mafia: bool

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return (self.seat,)


class Ended(PublicFact, frozen=True):
    outcome: Outcome
    roles: tuple[str, ...]  # As they were dealt.
    lovers: tuple[Seat, ...] = ()
    turned: tuple[Seat, ...] = ()


Result = Detected | Tracked | Blocked | VictimShown
Claimed = RoleClaimed | ResultClaimed
MafiaFact = (
    RoleDealt
    | NightFell
    | Acted
    | BallotOpened
    | Voted
    | VotesCleared
    | Result
    | TieDrawn
    | FellInLove
    | Turned
    | Dawn
    | Accused
    | Eliminated
    | Grieved
    | Unmasked
    | Shot
    | HeldFire
    | Claimed
    | Ended
)
