"""What a Mafia player can do."""

from turncoat.games.events import Move, Seat


class Ready(Move, frozen=True):
    """The player has seen their role."""


class Vote(Move, frozen=True):
    """A vote in the ballot that the phase is named for. None abstains."""

    target: Seat | None


class Act(Move, frozen=True):
    """A choice at night, or a role's action by day. None is nobody, or needs no target."""

    action: str
    target: Seat | None


class Done(Move, frozen=True):
    """The player has finished talking or, at a stepwise table, voting."""


class ClaimRole(Move, frozen=True):
    role: str


class ClaimResult(Move, frozen=True):
    """What the player says that an investigation showed."""

    target: Seat
    mafia: bool


MafiaMove = Ready | Vote | Act | Done | ClaimRole | ClaimResult
