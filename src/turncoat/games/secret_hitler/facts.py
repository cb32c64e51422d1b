"""What happens, and who may hear of it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from turncoat.games.events import EVERYONE, Audience, Change, Fact, Headline, PublicFact, Seat
from turncoat.games.secret_hitler.terms import HAND, Cards, Party, Policy, Power, Reason, Role

if TYPE_CHECKING:
    from turncoat.games.secret_hitler.state import State


def holder(game: "State") -> Audience:
    """Who holds the policies of a session."""
    seat = game.president if len(game.hand) == HAND else game.chancellor
    return () if seat is None else (seat,)


class Decision(PublicFact, frozen=True, kw_only=True, omit_defaults=True):
    """What follows from one player's choice, unless the phase was moved on without them."""

    moved_on: bool = False


class Order(Decision, frozen=True):
    """A decision of the president's."""

    president: Seat

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return (self.president,)


class Claim(PublicFact, frozen=True):
    seat: Seat
    round: int

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return (self.seat,)


class RoleDealt(Fact, frozen=True):
    """With each seat's role where this one knows it."""

    seat: Seat
    role: Role
    known: tuple[Role | None, ...]

    def hearers(self, change: Change["State"]) -> Audience:
        return (self.seat,)


class Counted(PublicFact, frozen=True):
    """The sizes of the piles and tracks, whenever they have changed."""

    deck: int
    discarded: int
    liberal: int
    fascist: int


class NominationOpened(PublicFact, frozen=True):
    round: int  # From 1. Every nomination opens a round, whether or not its vote passes.
    president: Seat
    barred: tuple[Seat, ...]  # The president, the term-limited and the dead.


class VoteOpened(Order, frozen=True):
    chancellor: Seat


class BallotCast(Fact, frozen=True):
    ja: bool

    def hearers(self, change: Change["State"]) -> Audience:
        return tuple(change.before.awaited()) if change.mover is None else (change.mover,)


class BallotsRevealed(Headline, frozen=True, omit_defaults=True):
    president: Seat
    chancellor: Seat
    ballots: tuple[bool | None, ...]  # By seat; the dead have none.
    elected: bool
    absent: tuple[Seat, ...] = ()  # The phase was moved on without them, so they count as nein.

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return (seat for seat, ballot in enumerate(self.ballots) if ballot is not None)


class GovernmentFailed(PublicFact, frozen=True):
    """The first or second failure. The third is a PolicyForced instead."""

    times: int
    veto: bool


class PolicyForced(Headline, frozen=True):
    policy: Policy


class PresidentDiscarding(PublicFact, frozen=True):
    president: Seat


class ChancellorDiscarding(Decision, frozen=True):
    chancellor: Seat


class HandDealt(Fact, frozen=True):
    """The president's three as drawn, or the chancellor's two sorted."""

    cards: Cards

    def hearers(self, change: Change["State"]) -> Audience:
        return holder(change.after)


class Discarded(Fact, frozen=True, omit_defaults=True):
    policy: Policy
    moved_on: bool = False

    def hearers(self, change: Change["State"]) -> Audience:
        return holder(change.before)

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return () if audience == EVERYONE else audience


class Enacted(Decision, Headline, frozen=True):
    president: Seat
    chancellor: Seat
    policy: Policy

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return self.president, self.chancellor


class VetoAsked(PublicFact, frozen=True):
    president: Seat
    chancellor: Seat

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return (self.chancellor,)


class VetoAgreed(Headline, frozen=True):
    president: Seat
    chancellor: Seat

    def movers(self, audience: Audience) -> Iterable[Seat]:
        return (self.president,)


class VetoRefused(Order, Headline, frozen=True):
    chancellor: Seat


class Reshuffled(PublicFact, frozen=True):
    pass


class PowerDue(PublicFact, frozen=True):
    president: Seat
    power: Power

    def is_headline(self) -> bool:
        return self.power == "peek"  # The other powers have their moment when they are used.


class Peeked(Fact, frozen=True):
    """Top first."""

    cards: Cards

    def hearers(self, change: Change["State"]) -> Audience:
        return (change.before.president,)


class Investigated(Order, Headline, frozen=True):
    target: Seat


class PartySeen(Fact, frozen=True):
    target: Seat
    party: Party

    def hearers(self, change: Change["State"]) -> Audience:
        return (change.before.president,)


class SpecialElectionCalled(Order, Headline, frozen=True):
    target: Seat


class Executed(Order, Headline, frozen=True):
    target: Seat


class HandClaimed(Claim, frozen=True):
    cards: Cards  # Three from that round's president, two from its chancellor.


class PeekClaimed(Claim, frozen=True):
    cards: Cards


class PartyClaimed(Claim, frozen=True):
    target: Seat
    party: Party


class Ended(PublicFact, frozen=True):
    winner: Party
    reason: Reason
    roles: tuple[Role, ...]


AnyFact = (
    RoleDealt | Counted | NominationOpened | VoteOpened | BallotCast | BallotsRevealed
    | GovernmentFailed | PolicyForced | PresidentDiscarding | ChancellorDiscarding | HandDealt
    | Discarded | Enacted | VetoAsked | VetoAgreed | VetoRefused | Reshuffled | PowerDue | Peeked
    | Investigated | PartySeen | SpecialElectionCalled | Executed | HandClaimed | PeekClaimed
    | PartyClaimed | Ended
)  # fmt: skip
