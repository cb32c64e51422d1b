"""What each game's wording provides. On its own it words any game, as JSON."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar
from unicodedata import category

import msgspec
from msgspec import Struct

from turncoat.games.events import Fact, Move, Seat
from turncoat.games.game import TABLE, Outcome, View
from turncoat.games.speech import Speech

# A sentence for each type, filled in from its fields. None is for what is not worth a line.
Templates = Mapping[type[Struct], str | None]


def printable(text: str) -> str:
    """Spell out whatever could start a line or steer a terminal."""
    if text.isprintable():
        return text
    return "".join(c if harmless(c) else c.encode("unicode_escape").decode() for c in text)


def harmless(character: str) -> bool:
    """French needs its spaces, and emoji and Persian their joiners."""
    return character.isprintable() or category(character) == "Zs" or character in "\u200c\u200d"


def named(name: str) -> str:
    """In quotes, if it could pass for another's speech or for a sentence of the game's."""
    return printable(as_json(name) if re.search(r'[:"]|[.!?]\s|^#', name) else name)


def spaced(word: str) -> str:
    return word.replace("_", " ")


def listed(words: Iterable[str]) -> str:
    return ", ".join(words) or "nobody"


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Wording:
    templates: ClassVar[Templates] = {}
    seat_fields: ClassVar[tuple[str, ...]] = ()  # Fields that hold a seat, or several.
    reasons: ClassVar[Mapping[str, str]] = {}
    secret_phases: ClassVar[tuple[str, ...]] = ()  # In which a model is not let speak to the table.

    def __init__(self, names: Sequence[str]) -> None:
        self.names = [named(name) for name in names]

    def rules(self, view: View) -> Iterator[str]:
        return iter(())

    def dealt(self, view: View, seat: Seat) -> Iterator[str]:
        """What the seat knows from the deal. It opens each prompt, so it must never change."""
        return iter(())

    def secrets(self, view: View, seat: Seat) -> Iterator[str]:
        yield as_json(view.secrets)

    def board(self, view: View) -> Iterator[str]:
        yield as_json(view.board)

    def fact(self, fact: Fact, hearers: Sequence[Seat]) -> str | None:
        """In the past tense. `hearers` matter only where a private fact names no seat."""
        return self.fill(fact, who=self.name(hearers))

    def move(self, move: Move, view: View) -> str:
        return self.fill(move) or ""

    def open_moves(self, view: View, legal: Sequence[Move]) -> Sequence[Move]:
        """Those that bring the turn nearer to its end, where a choice can also be changed."""
        return legal

    def fill(self, thing: Struct, **extra: str) -> str | None:
        if type(thing) not in self.templates:
            return as_json(thing)
        template = self.templates[type(thing)]
        if template is None:
            return None
        fields = msgspec.structs.asdict(thing).items()
        return template.format_map({key: self.word(key, value) for key, value in fields} | extra)

    def word(self, field: str, value: Any) -> str:
        if field in self.seat_fields:
            return self.name(value)
        if isinstance(value, tuple):
            return ", ".join(self.word(field, item) for item in value)
        return spaced(str(value))

    def name(self, seats: Seat | Iterable[Seat] | None) -> str:
        if isinstance(seats, int):
            return self.names[seats]
        return listed(self.names[seat] for seat in seats or ())

    def speech(self, name: str, speech: Speech) -> str:
        """Quoted, so that nobody's words can pass for the game's."""
        where = "" if speech.channel == TABLE else f" (to the {speech.channel} channel)"
        return printable(f"{named(name)}{where}: {as_json(speech.text)}")

    def outcome(self, outcome: Outcome) -> str:
        reason = self.reasons.get(outcome.reason, spaced(outcome.reason))
        if not outcome.winners:
            return f"The game is drawn: {reason}."
        return f"The {spaced(outcome.winner)} side won ({self.name(outcome.winners)}): {reason}."
