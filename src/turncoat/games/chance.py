"""Shuffles and lots that follow from a secret seed, and from nothing else."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")
SEED_BYTES = 32


class Chance(Struct, gc=False):
    """BLAKE2b in counter mode, so that its whole state is saved with the game."""

    seed: bytes
    draws: int = 0

    def _draw(self) -> int:
        self.draws += 1
        return int.from_bytes(blake2b(self.draws.to_bytes(8), key=self.seed).digest())

    def choice(self, among: Sequence[T]) -> T:
        return among[self._draw() % len(among)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Uniform to within 2**-200 for up to 64 items: 512 bits against 64! < 2**297."""
        left, number = list(items), self._draw()
        order = []
        while left:
            number, index = divmod(number, len(left))
            order.append(left.pop(index))
        return order
