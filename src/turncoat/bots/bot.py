"""What a bot is given, and what it answers."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from turncoat.games.events import Fact, Move, Seat
from turncoat.games.game import View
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


class RandomBot(Bot):
    def move(self, turn: Turn) -> Move:
        return self.rng.choice(turn.moves)
