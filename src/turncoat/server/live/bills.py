"""What a room keeps in memory and in the store, charged to the address that made or loaded it."""

from asyncio import AbstractEventLoop

from turncoat.rooms.budget import Budget
from turncoat.server.live.accounts import Account
from turncoat.server.live.quotas import Quotas

HISTORY_BYTES = 12 * 2**20  # Of an address's rooms in memory, as stored. Then chat is refused.
MOST_HISTORY_BYTES = 16 * 2**20  # Then no more are loaded for it.
ROOM_BYTES = 1000  # Of a snapshot, roughly.


class Bill(Budget):
    __slots__ = ("account", "history", "loop", "most", "paid", "quotas")

    def __init__(
        self, account: Account, quotas: Quotas, loop: AbstractEventLoop, stored: int | None
    ) -> None:
        """`stored` is the size of a loaded room's history, and None for a new room."""
        self.account, self.quotas, self.loop = account, quotas, loop
        self.history = stored or 0
        self.paid = -ROOM_BYTES if stored is None else stored
        self.most = HISTORY_BYTES if quotas.may_store(account.address, loop.time()) else 0
        account.history += self.history

    def add(self, chunk: bytes, afresh: bool) -> None:
        grown = len(chunk) - self.history if afresh else len(chunk)
        self.history += grown
        self.account.history += grown

    def is_spent(self) -> bool:
        return self.account.history >= self.most

    def pay_for_replay(self, entries: int) -> bool:
        return self.quotas.may_keep_replay(self.account.address, self.loop.time(), entries)

    def settle(self) -> None:
        """The room leaves memory, and what it has gained stays in the store."""
        self.account.history -= self.history
        gained = max(0, self.history - self.paid)
        self.quotas.stored(self.account.address, self.loop.time(), gained)
