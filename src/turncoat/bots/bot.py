"""What a bot is given, and what it answers."""

from collections.abc import Sequence
from random import Random
from typing import Any, Self

from msgspec import Struct

from turncoat.games.events import Fact, Move, Seat
from turncoat.games.game import Game, View
from turncoat.games.speech import Said, Speech


class Turn(Struct, frozen=True):
    """All that one seat may know."""

    game: str
    seat: Seat
    names: Sequence[str]
    view: View
    log: Sequence[Fact]
    chat: Sequence[Said]
    moves: Sequence[Move]
    claims: Sequence[Move]
    channels: Sequence[str]

    @classmethod
    def at(
        cls,
        game: Game,
        seat: Seat,
        *,
        name: str,
        names: Sequence[str],
        log: Sequence[Fact],
        chat: Sequence[Said],
    ) -> Self:
        """The seat's turn in the game of that name, given the facts and talk that reached it."""
        moves, claims = tuple(game.legal_moves(seat)), tuple(game.claims(seat))
        channels = tuple(game.channels(seat))
        return cls(name, seat, names, game.view(seat), log, chat, moves, claims, channels)


class Request(Struct, frozen=True):
    """The parts of its turn that a bot is asked for. It may pass on all but the move."""

    claim: bool = False
    speech: bool = False
    move: bool = False


class Answer(Struct, frozen=True):
    """The parts that it gives, which are played in this order."""

    claim: Move | None = None
    speech: Speech | None = None
    move: Move | None = None
    notes: dict[str, Any] | None = None  # For an offline recording, with the last of the parts.

    @property
    def passes(self) -> bool:
        return self.claim is None and self.speech is None and self.move is None


class Bot:
    """Plays one seat. It can be made afresh at any turn, so it keeps nothing but a cache."""

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or Random()

    def move(self, turn: Turn) -> Move:
        """Choose one of `turn.moves`."""
        raise NotImplementedError

    def claim(self, turn: Turn) -> Move | None:
        """Choose one of `turn.claims`, or none."""
        return None

    def speak(self, turn: Turn) -> Speech | None:
        """Say something on one of `turn.channels`, or nothing."""
        return None


class WholeTurnBot(Bot):
    """Gives its claim, speech and move in one call, for when each call is slow or costly."""

    def answer(self, turn: Turn, request: Request) -> Answer:
        raise NotImplementedError


class RandomBot(Bot):
    def move(self, turn: Turn) -> Move:
        return self.rng.choice(turn.moves)
