"""How a game's moves become numbered actions, and a seat's turn becomes bits."""

from collections.abc import Sequence
from math import prod

import numpy as np
from numpy.typing import NDArray

from turncoat.bots.bot import Turn
from turncoat.games.events import Move, Seat
from turncoat.offline.match import Match

Bits = NDArray[np.int8]
Parts = dict[str, Bits]


class Encoding:
    """It reads only a `Turn`, so an observation holds nothing that the seat may not know."""

    actions: Sequence[Move]
    shapes: dict[str, tuple[int, ...]]

    def __init__(self, sample: Turn) -> None:
        """Lay out the actions and the parts for the table of this turn."""
        raise NotImplementedError

    def mark(self, turn: Turn, parts: Parts) -> None:
        """Set the bits, which start at 0."""
        raise NotImplementedError

    def action(self, move: Move) -> Move:
        """The entry of `actions` that stands for a move."""
        return move

    def moves(self, turn: Turn) -> Sequence[Move]:
        """Those of the legal moves that are offered."""
        return turn.moves

    @property
    def size(self) -> int:
        return sum(map(prod, self.shapes.values()))

    def split(self, bits: Bits) -> Parts:
        """The named parts of an observation, as views of it."""
        parts, start = {}, 0
        for name, shape in self.shapes.items():
            parts[name] = bits[start : start + prod(shape)].reshape(shape)
            start += prod(shape)
        return parts

    def observe(self, turn: Turn) -> Bits:
        bits = np.zeros(self.size, np.int8)
        self.mark(turn, self.split(bits))
        return bits

    def observer(self, match: Match) -> "Observer":
        return Observer(self, match)


class Observer:
    """Encodes one match as it goes on. This one starts afresh from the seat's turn each time."""

    def __init__(self, encoding: Encoding, match: Match) -> None:
        self.encoding, self.match = encoding, match

    def observe(self, seat: Seat) -> Bits:
        return self.encoding.observe(self.match.turn(seat))

    def moves(self, seat: Seat, *, again: bool) -> Sequence[Move]:
        """Those that an awaited seat is offered. `again` is whether it has moved in this phase."""
        return self.encoding.moves(self.match.turn(seat))
