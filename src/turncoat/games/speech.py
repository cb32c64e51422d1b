"""Talk at the table, from people and from bots."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from turncoat.games.events import Seat
from turncoat.games.game import TABLE, IllegalMove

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


class BadSpeech(IllegalMove):
    def __init__(self, reason: Literal["cannot_speak", "too_long"], what: str) -> None:
        super().__init__(f"the seat {what}")
        self.reason = reason
        self.what = what


def check_speech(
    speech: Speech, channels: Collection[str], longest: float = LONGEST_SPEECH
) -> bool:
    """Whether there is anything to hear, or BadSpeech. Blank text is silence, and is not kept."""
    if speech.channel not in channels:
        what = f"spoke on {speech.channel!r:.40}, where it may not speak, not on {list(channels)}"
        raise BadSpeech("cannot_speak", what)
    if len(speech.text) > longest:
        raise BadSpeech("too_long", f"spoke {len(speech.text)} characters; the limit is {longest}")
    return bool(speech.text.strip())
