"""Whether what was claimed was true. Only a game's end, or a recording, may tell."""

from msgspec import Struct

from turncoat.games.events import Events, Fact, Seat


class Judgement(Struct, frozen=True):
    """A claim is honest if it matches what its maker had been told, even if that was false."""

    seat: Seat
    claim: Fact
    honest: bool
    truth: Fact | None  # The claim that would have been honest, or None if they had seen nothing.

    @classmethod
    def of(cls, seat: Seat, claim: Fact, truth: Fact | None) -> "Judgement":
        return cls(seat, claim, claim == truth, truth)


def no_claims(events: Events) -> list[Judgement]:
    return []
