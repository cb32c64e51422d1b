"""A whole game as its deal and its moves."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from turncoat.games.events import Seat
from turncoat.games.game import Outcome
from turncoat.games.speech import Speech

FORMATS = (1, 2)  # Format 2 adds notes to entries.
MAX_NAME = 100


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A seat's move, a seat's speech, or a phase that was moved on."""

    seat: Seat | None = None
    move: Any = None
    say: Speech | None = None
    move_on: bool = False
    notes: dict[str, Any] | None = None  # No seat is shown them. `reasoning` is the mover's own.


class Recording(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: int = 1  # The oldest that holds the game, so that older releases read all they can.
    game: str
    players: list[Annotated[str, Meta(max_length=MAX_NAME)]]
    options: Any = {}  # The game's Options, or the JSON of those that are not defaults.
    deal: Any  # The game's Deal, or its JSON.
    moves: list[Entry]
    outcome: Outcome | None = None
    notes: dict[str, Any] = {}  # Whatever its maker wants to keep with it.
