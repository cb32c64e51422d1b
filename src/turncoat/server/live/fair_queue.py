"""A queue in which addresses take turns, and within an address its rooms do.

Whoever has lately been served for the least time goes first. So a table that asks for little
waits for no backlog, however many rooms are busy.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

HALF_LIFE = 10.0  # Seconds after which time that was used counts half.
NEGLIGIBLE = 1e-4  # Seconds. Less is forgotten, so that nothing is kept for rooms that have gone.


class Asker(NamedTuple):
    address: str
    room: str


class FairQueue(Generic[T]):
    """A room has at most `per_room` items being served at once, and an address `per_address`."""

    def __init__(self, per_room: int, per_address: int) -> None:
        self.per_room, self.per_address = per_room, per_address
        self.waiting: dict[str, dict[Asker, dict[Hashable, T]]] = {}
        self.serving = Counter[Asker | str]()
        self.used: dict[Asker | str, float] = {}
        self.halved = 0.0

    def put(self, asker: Asker, slot: Hashable, item: T) -> None:
        """An item replaces any that its room has waiting in the same slot."""
        self.waiting.setdefault(asker.address, {}).setdefault(asker, {})[slot] = item

    def next(self, may_go: Callable[[str], bool]) -> Asker | None:
        """The room whose turn it is, of those whose address may go."""
        for address in sorted(filter(may_go, self.waiting), key=self._used):
            if self.serving[address] < self.per_address:
                rooms = (a for a in self.waiting[address] if self.serving[a] < self.per_room)
                if asker := min(rooms, key=self._used, default=None):
                    return asker
        return None

    def _used(self, by: Asker | str) -> float:
        return self.used.get(by, 0.0)

    def pop(self, asker: Asker) -> T | None:
        """A room's oldest item."""
        if not (items := self.waiting.get(asker.address, {}).get(asker)):
            return None
        item = items.pop(next(iter(items)))
        if not items:
            self.drop(asker)
        return item

    def drop(self, asker: Asker) -> None:
        rooms = self.waiting.get(asker.address, {})
        if rooms.pop(asker, None) is not None and not rooms:
            del self.waiting[asker.address]

    def begin(self, asker: Asker) -> None:
        self.serving.update((asker, asker.address))

    def finish(self, asker: Asker, seconds: float, now: float) -> None:
        self.serving -= Counter((asker, asker.address))
        if now - self.halved > HALF_LIFE:
            fading, self.halved = 0.5 ** ((now - self.halved) / HALF_LIFE), now
            self.used = {by: s * fading for by, s in self.used.items() if s * fading > NEGLIGIBLE}
        for by in (asker, asker.address):
            self.used[by] = self._used(by) + seconds
