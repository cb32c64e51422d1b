"""Which rooms this process may serve. A lone process owns them all; a node needs its lease."""

from collections.abc import Awaitable, Callable

from turncoat.storage.store import Stored


class Ownership:
    def is_lost(self) -> bool:
        """Whether its rooms have passed to another process, so that it must say no more of them."""
        return False

    def in_doubt(self) -> bool:
        """Whether they may have, without this process having heard."""
        return False

    async def settled(self) -> None:
        """Return once it is no longer in doubt."""

    async def acquire(
        self, key: str, read: Callable[[], Awaitable[Stored | None]]
    ) -> Stored | None:
        """Become a stored room's owner, and only then read it."""
        return await read()
