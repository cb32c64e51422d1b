"""Talk at the table, from people and from bots."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from string import Formatter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from turncoat.games.events import Audience, Events, Fact, Seat, known_to, reaches
from turncoat.games.game import TABLE, IllegalMove

LONGEST_SPEECH = 500


class Phrase(Struct, frozen=True):
    """A message from the catalogue, about some seats, which each client shows in its language."""

    key: str
    seats: tuple[Seat, ...] = ()


class Phrasing(Struct, frozen=True):
    """How a game declares a phrase."""

    text: str  # In English, with {0}, {1} and so on for the seats' names.
    channels: tuple[str, ...] = ()  # Where people may say it. With none, only bots do.

    @property
    def seats(self) -> int:
        """How many seats it names."""
        return len({field for _, field, _, _ in Formatter().parse(self.text) if field})


Phrasebook = Mapping[str, Phrasing]  # By key.


class Speech(Struct, frozen=True, omit_defaults=True):
    text: str  # With a phrase, its English.
    channel: str = TABLE
    phrase: Phrase | None = None


class Said(Struct, frozen=True, omit_defaults=True):
    """Speech as its hearers get it. In a lobby nobody has a seat yet."""

    seat: Seat | None
    name: str
    speech: Speech
    step: int = 0  # Of the board, when it was said.
    after: int | None = None  # How many facts of the hearer's log came before it. None is all.


# What was said, who heard it, and how many events came before it. That count is a secret.
Utterance = tuple[Said, Audience, int]


def heard_by(
    seat: Seat | None, talk: Sequence[Utterance], events: Events, known: int
) -> list[Said]:
    """What a seat has heard, each line with its place in that seat's log of `known` facts."""
    heard, counted_from = [], len(events)
    for said, audience, place in reversed(talk):
        if reaches(audience, seat):
            if place < counted_from:
                known -= len(known_to(seat, events[place:counted_from]))
                counted_from = place
            heard.append(replace(said, after=known))
    return heard[::-1]


def in_order(log: Sequence[Fact], chat: Sequence[Said]) -> Iterator[Fact | Said]:
    """One seat's facts and talk, as they came."""
    told = 0
    for said in chat:
        place = len(log) if said.after is None else max(told, said.after)
        yield from log[told:place]
        yield said
        told = place
    yield from log[told:]


class BadSpeech(IllegalMove):
    def __init__(self, reason: Literal["cannot_speak", "too_long"], what: str) -> None:
        super().__init__(f"the seat {what}")
        self.reason = reason
        self.what = what


def spoken(book: Phrasebook, phrase: Phrase, names: Sequence[str], channel: str = TABLE) -> Speech:
    """A phrase with its English."""
    text = book[phrase.key].text.format(*(names[seat] for seat in phrase.seats))
    return Speech(text, channel, phrase)


def may_say(book: Phrasebook, phrase: Phrase, channel: str, players: int) -> bool:
    """Whether people have this phrase on that channel, and it names as many seats as it should."""
    phrasing = book.get(phrase.key)
    if phrasing is None or channel not in phrasing.channels:
        return False
    return len(phrase.seats) == phrasing.seats and all(0 <= s < players for s in phrase.seats)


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
