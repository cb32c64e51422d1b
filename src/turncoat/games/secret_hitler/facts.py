"""What happens. A fact is public unless its description names who gets it."""

from turncoat.games.events import Fact, Seat
from turncoat.games.secret_hitler.terms import Cards, Party, Policy, Power, Reason, Role


class RoleDealt(Fact, frozen=True):
    """To its seat, with each seat's role where this one knows it."""

    seat: Seat
    role: Role
    known: tuple[Role | None, ...]


class Counted(Fact, frozen=True):
    """The sizes of the piles and tracks, whenever they have changed."""

    deck: int
    discarded: int
    liberal: int
    fascist: int


class NominationOpened(Fact, frozen=True):
    round: int  # From 1. Every nomination opens a round, whether or not its vote passes.
    president: Seat
    barred: tuple[Seat, ...]  # The president, the term-limited and the dead.


class VoteOpened(Fact, frozen=True):
    president: Seat
    chancellor: Seat


class BallotCast(Fact, frozen=True):
    """To the voter."""

    ja: bool


class BallotsRevealed(Fact, frozen=True):
    president: Seat
    chancellor: Seat
    ballots: tuple[bool | None, ...]  # By seat; the dead have none.
    elected: bool


class GovernmentFailed(Fact, frozen=True):
    """The first or second failure. The third is a PolicyForced instead."""

    times: int
    veto: bool


class PolicyForced(Fact, frozen=True):
    policy: Policy


class PresidentDiscarding(Fact, frozen=True):
    president: Seat


class ChancellorDiscarding(Fact, frozen=True):
    chancellor: Seat


class HandDealt(Fact, frozen=True):
    """To the holder: the president's three as drawn, or the chancellor's two sorted."""

    cards: Cards


class Discarded(Fact, frozen=True):
    """To whoever discarded it."""

    policy: Policy


class Enacted(Fact, frozen=True):
    president: Seat
    chancellor: Seat
    policy: Policy


class VetoAsked(Fact, frozen=True):
    president: Seat
    chancellor: Seat


class VetoAgreed(Fact, frozen=True):
    president: Seat
    chancellor: Seat


class VetoRefused(Fact, frozen=True):
    president: Seat
    chancellor: Seat


class Reshuffled(Fact, frozen=True):
    pass


class PowerDue(Fact, frozen=True):
    president: Seat
    power: Power


class Peeked(Fact, frozen=True):
    """To the president, top first."""

    cards: Cards


class Investigated(Fact, frozen=True):
    president: Seat
    target: Seat


class PartySeen(Fact, frozen=True):
    """To the president."""

    target: Seat
    party: Party


class SpecialElectionCalled(Fact, frozen=True):
    president: Seat
    target: Seat


class Executed(Fact, frozen=True):
    president: Seat
    target: Seat


class HandClaimed(Fact, frozen=True):
    seat: Seat
    round: int
    cards: Cards  # Three from that round's president, two from its chancellor.


class PeekClaimed(Fact, frozen=True):
    seat: Seat
    round: int
    cards: Cards


class PartyClaimed(Fact, frozen=True):
    seat: Seat
    round: int
    target: Seat
    party: Party


class Ended(Fact, frozen=True):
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
