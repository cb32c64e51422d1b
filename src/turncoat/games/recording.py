"""A whole game as its deal and its moves."""

from typing import Any

from msgspec import Struct

from turncoat.games.events import Seat
from turncoat.games.game import Outcome
from turncoat.games.speech import Speech

FORMAT = 1


class Entry(Struct, frozen=True, omit_defaults=True):
    """A seat's move, a seat's speech, or a phase that was moved on."""

    seat: Seat | None = None
    move: Any = None
    say: Speech | None = None
    move_on: bool = False


class Recording(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    game: str
    players: list[str]
    options: Any = {}  # The game's Options, or the JSON of those that are not defaults.
    deal: Any  # The game's Deal, or its JSON.
    moves: list[Entry]
    outcome: Outcome | None = None
