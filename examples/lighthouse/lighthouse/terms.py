"""The house rules, the moves, the facts and the views."""

from typing import Annotated, Any

from msgspec import Meta

from turncoat.games.events import Audience, Change, Fact, Move, PublicFact, Seat
from turncoat.games.game import Board, Reveal, Secrets
from turncoat.games.rules import Options

Targets = tuple[Seat | None, ...]  # Whom each seat chose.


class HouseRules(Options, frozen=True):
    nights: Annotated[
        int, Meta(title="Nights", description="How many pass before the trial.", ge=1, le=5)
    ] = 2

    def lineup(self, players: int) -> dict[str, int]:
        return {"keeper": players - 1, "wrecker": 1}


class Watch(Move, frozen=True):
    target: Seat


class Accuse(Move, frozen=True):
    target: Seat


class RoleDealt(Fact, frozen=True):
    seat: Seat
    role: str

    def hearers(self, change: Change[Any]) -> Audience:
        return (self.seat,)


class Chose(Fact, frozen=True):
    seat: Seat
    target: Seat

    def hearers(self, change: Change[Any]) -> Audience:
        return (self.seat,)


class Dawn(PublicFact, frozen=True):
    targets: Targets
    lit: bool


class Tried(PublicFact, frozen=True):
    targets: Targets


class LighthouseBoard(Board, frozen=True):
    dawns: tuple[Dawn, ...]


class LighthouseSecrets(Secrets, frozen=True):
    role: str
    target: Seat | None


class LighthouseReveal(Reveal, frozen=True):
    roles: tuple[str, ...]
