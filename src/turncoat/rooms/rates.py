"""Bursts, and then a steady rate."""

from typing import TypeVar

from msgspec import Struct

K = TypeVar("K")


class Rate(Struct, frozen=True):
    """A spender's whole state is the moment at which all that they have spent is paid off."""

    burst: int
    per_second: float

    def after(self, paid_off: float, now: float, cost: int = 1) -> float | None:
        """That moment after spending `cost` more, or None if that is too much."""
        later = max(paid_off, now) + cost / self.per_second
        return later if (later - now) * self.per_second < self.burst + 0.001 else None

    def spend(self, debts: dict[K, float], spender: K, now: float, cost: int = 1) -> bool:
        if (later := self.after(debts.get(spender, now), now, cost)) is not None:
            debts[spender] = later
        return later is not None
