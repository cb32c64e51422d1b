"""What the server does for a session, whatever carries its messages."""

import asyncio
from collections.abc import Sequence

from websockets.frames import CloseCode

from turncoat.dialects.session import Entrance, Session
from turncoat.games.rules import Rules, Setup
from turncoat.rooms.record import Manners
from turncoat.rooms.refusal import Refused
from turncoat.server import faults, limits, metrics
from turncoat.server.hall import Hall, LiveTable
from turncoat.storage.store import StoreError

MOST_WAITING = 200  # Messages that arrive while an entrance waits for the store.


class Caller:
    __slots__ = ("address", "backlog", "entrance", "hall", "held", "mute", "session", "strikes")
    session: Session

    def __init__(self, hall: Hall, address: str) -> None:
        self.hall, self.address = hall, address
        self.held = b""
        self.mute = False  # Closing: the session neither hears nor says any more.
        self.entrance: asyncio.Task[None] | None = None
        self.backlog: tuple[bytes, ...] = ()
        self.strikes = 0.0

    def deliver(self, frames: bytes) -> None:
        raise NotImplementedError

    def close(self, code: int, reason: str) -> None:
        raise NotImplementedError

    def hang_up(self) -> None:
        """End with no further frame."""
        raise NotImplementedError

    @property
    def table(self) -> LiveTable | None:
        return self.session.table  # type: ignore[return-value]  # The hall makes no other kind.

    def receive(self, message: bytes) -> None:
        if self.entrance is not None:
            self.backlog += (message,)
            if len(self.backlog) > MOST_WAITING:
                self._expel("too many messages")
            return
        table = self.table
        try:
            if entrance := self.session.receive(message, self.hall.loop.time()):
                self.enter(entrance)
        except Refused:
            self.strike()
        except Exception as error:
            self._fault(table, error)
        if table is not None:
            self.hall.outbox.touch(table)

    def enter(self, entrance: Entrance) -> None:
        self.entrance = self.hall.loop.create_task(self._enter(entrance))

    async def _enter(self, entrance: Entrance) -> None:
        try:
            await entrance
        except Refused as refusal:
            metrics.refused(refusal.reason)
            self.hall.limits.failed_join(self.address, self.now())
            self.strike()
        except StoreError:
            self.close(CloseCode.TRY_AGAIN_LATER, "the store is away")
        except Exception as error:
            self._fault(self.table, error)
        self.entrance = None
        if table := self.table:
            self.hall.outbox.touch(table)
        backlog, self.backlog = self.backlog, ()
        for message in backlog:
            if not self.mute:
                self.receive(message)

    def _fault(self, table: LiveTable | None, error: Exception) -> None:
        if table is None:
            faults.report("A fault outside any room", error)
            self.close(CloseCode.INTERNAL_ERROR, "fault")
        else:
            self.hall.fault(table, error)

    def _leave(self) -> None:
        self.mute = True
        if table := self.table:
            try:
                self.session.disconnect(self.now())
            except Exception as error:
                self._fault(table, error)
            self.hall.outbox.touch(table)

    def now(self) -> float:
        return self.hall.loop.time()

    def send(self, frames: bytes) -> None:
        if not self.mute:
            if not self.held:
                self.hall.outbox.hold_for(self)
            self.held += frames

    def retract(self) -> None:
        self.held = b""

    def _expel(self, reason: str) -> None:
        if not self.mute:
            metrics.refused(reason.replace(" ", "_"))
        self.close(CloseCode.POLICY_VIOLATION, reason)

    def strike(self, cost: int = 1) -> None:
        if (strikes := limits.STRIKES.after(self.strikes, self.now(), cost)) is None:
            self._expel("too many messages")
        else:
            self.strikes = strikes

    async def find(self, typed: str, token: str, manners: Sequence[Manners]) -> LiveTable:
        return self._still_open(await self.hall.find(typed, token, manners, self.address))

    async def found(self, rules: Rules, manners: Manners, setup: Setup) -> LiveTable:
        return self._still_open(await self.hall.found(rules, manners, setup, self.address))

    async def filling(self, rules: Rules, setup: Setup) -> LiveTable:
        return self._still_open(await self.hall.filling(rules, setup, self.address))

    def _still_open(self, table: LiveTable) -> LiveTable:
        if self.mute:
            raise Refused("too_late")
        return table
