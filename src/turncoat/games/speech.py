"""Talk at the table, from people and from bots."""

from msgspec import Struct

from turncoat.games.events import Seat
from turncoat.games.game import TABLE

LONGEST_SPEECH = 500


class Phrase(Struct, frozen=True):
    """A message from the catalogue, about some seats, which each client shows in its language."""

    key: str
    seats: tuple[Seat, ...] = ()


class Speech(Struct, frozen=True, omit_defaults=True):
    text: str  # With a phrase, its English.
    channel: str = TABLE
    phrase: Phrase | None = None


class Said(Struct, frozen=True):
    """Speech as its hearers get it. In a lobby nobody has a seat yet."""

    seat: Seat | None
    name: str
    speech: Speech
