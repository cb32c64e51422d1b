"""What the sockets of one address have in common: their share of each turn, and of memory.

A turn is the time from one commit to the next. Whatever a client asks for is charged to its
address as work, in rough microseconds. An address that has used up its share waits for a later
turn, and nothing that it sent is lost. Turns follow each other at once on an idle server, so a
client that is alone still plays flat out.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cached_property
from typing import Protocol
from weakref import WeakValueDictionary

from turncoat.server.live.unread import Unread

TURN_WORK = 10_000  # A byte of input counts as one, so this is about 300 moves.


class Turns(Protocol):
    turn: int

    async def flushed(self) -> None: ...


class Account:
    def __init__(self, address: str, turns: Turns) -> None:
        self.address, self.turns = address, turns
        self.work = 0
        self.turn = turns.turn  # Up to which its shares have been taken off `work`.
        self.unparsed = 0  # Bytes of input that wait for a turn.
        self.history = 0  # Bytes of history, as stored, of its rooms in memory.

    @cached_property
    def unread(self) -> Unread:
        return Unread()

    @cached_property
    def _queue(self) -> asyncio.Lock:
        return asyncio.Lock()

    @cached_property
    def _errands(self) -> asyncio.Lock:
        return asyncio.Lock()

    def is_overdrawn(self) -> bool:
        """The per-move path saves this call by first comparing `work` with TURN_WORK itself."""
        if self.work > TURN_WORK:
            passed, self.turn = self.turns.turn - self.turn, self.turns.turn
            self.work = max(0, self.work - passed * TURN_WORK)
        return self.work > TURN_WORK

    async def wait_for_turn(self) -> None:
        if self.is_overdrawn():
            async with self._queue:  # First come, first served, and only the first one polls.
                while self.is_overdrawn():
                    await self.turns.flushed()

    @asynccontextmanager
    async def errand(self) -> AsyncIterator[None]:
        """For work whose size is known only once the store has answered: one at a time."""
        async with self._errands:
            await self.wait_for_turn()
            yield


class Accounts:
    """An account lasts as long as a socket or a room in memory refers to it."""

    def __init__(self, turns: Turns) -> None:
        self.turns = turns
        self.by_address: WeakValueDictionary[str, Account] = WeakValueDictionary()

    def of(self, address: str) -> Account:
        if (account := self.by_address.get(address)) is None:
            self.by_address[address] = account = Account(address, self.turns)
        return account
