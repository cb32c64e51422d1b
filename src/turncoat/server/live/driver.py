"""What the server does for a session, whatever carries its messages."""

import asyncio
from collections.abc import Sequence

from websockets.frames import CloseCode

from turncoat.dialects.session import PendingEntry, Session
from turncoat.games.rules import Rules, Setup
from turncoat.rooms.manners import Manners
from turncoat.rooms.rates import Rate
from turncoat.rooms.refusal import Refused
from turncoat.server.live import calendar
from turncoat.server.live.accounts import TURN_WORK
from turncoat.server.live.registry import RoomRegistry
from turncoat.server.live.table import LiveTable
from turncoat.server.ops import faults, metrics
from turncoat.storage.store import StoreError

STRIKES = Rate(burst=100, per_second=20)
MOST_WAITING = 200  # Messages that arrive while an earlier one waits for the store or a turn.
STRIKE_WORK = 200
ENTRY_WORK = 300
EVENTS_PER_WORK = 2  # Of a history, which is searched for whoever enters.


class SessionDriver:
    """A subclass carries the bytes: a `Connection` on a socket, a `RemoteSession` between nodes."""

    __slots__ = (
        "account",
        "address",
        "backlog",
        "entry",
        "held",
        "mute",
        "registry",
        "session",
        "strikes",
    )
    session: Session

    def __init__(self, registry: RoomRegistry, address: str) -> None:
        self.registry, self.address = registry, address
        self.account = registry.outbox.accounts.of(address)
        self.held = b""
        self.mute = False  # Closing: the session neither hears nor says any more.
        self.entry: asyncio.Task[None] | None = None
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
        return self.session.table  # type: ignore[return-value]  # The registry makes no other kind.

    def receive(self, message: bytes) -> None:
        if self.entry is not None:
            self.backlog += (message,)
            if len(self.backlog) > MOST_WAITING:
                self.expel("too many messages")
        elif self.account.work > TURN_WORK and self.account.is_overdrawn():
            game = self.table and self.table.room.game
            self.enter(self._handle_in_turn(message, game.step if game else None))
        elif entry := self.handle(message):
            self.enter(entry)

    async def _handle_in_turn(self, message: bytes, step: int | None) -> None:
        """Others may move meanwhile, so a move counts only at the step at which it arrived."""
        await self.account.wait_for_turn()
        self.charge(len(message))  # What was charged on reading it has been paid off by now.
        if self.mute:
            return
        session, answering = self.session, self.session.answering
        session.answering = step if answering is None else answering
        entry = self.handle(message)
        session.answering = answering
        if entry:
            await entry

    def handle(self, message: bytes) -> PendingEntry | None:
        table, entry = self.table, None
        try:
            entry = self.session.receive(message, self.registry.loop.time())
        except Refused:
            self.strike()
        except Exception as error:
            self._fault(table, error)
        if table is not None:
            self.registry.outbox.touch(table)
        return entry

    def enter(self, entry: PendingEntry) -> None:
        self.entry = self.registry.loop.create_task(self.finish_entry(entry))

    async def finish_entry(self, entry: PendingEntry) -> None:
        try:
            await entry
        except Refused as refusal:
            metrics.refused(refusal.reason)
            if refusal.reason == "try_later":  # Retries must not use up the address's failed joins.
                self.close(CloseCode.TRY_AGAIN_LATER, refusal.reason)
            else:
                self.registry.quotas.failed_join(self.address, self.now())
                self.strike()
        except StoreError:
            self.close(CloseCode.TRY_AGAIN_LATER, "the store is away")
        except Exception as error:
            self._fault(self.table, error)
        self.entry = None
        if table := self.table:
            self.registry.outbox.touch(table)
        backlog, self.backlog = self.backlog, ()
        for message in backlog:
            if not self.mute:
                self.receive(message)

    def _fault(self, table: LiveTable | None, error: Exception) -> None:
        if table is None:
            faults.report("A fault outside any room", error)
            self.close(CloseCode.INTERNAL_ERROR, "fault")
        else:
            self.registry.fault(table, error)

    def leave(self) -> None:
        """The client is gone, or is being sent away."""
        self.mute = True
        if table := self.table:
            try:
                self.session.disconnect(self.now())
            except Exception as error:
                self._fault(table, error)
            self.registry.outbox.touch(table)

    def now(self) -> float:
        return self.registry.loop.time()

    def date(self) -> int:
        return calendar.latest()

    def send(self, frames: bytes) -> None:
        if not self.mute:
            if not self.held:
                self.registry.outbox.hold_for(self)
            self.held += frames

    def retract(self) -> None:
        self.held = b""

    def expel(self, reason: str) -> None:
        if not self.mute:
            metrics.refused(reason.replace(" ", "_"))
        self.close(CloseCode.POLICY_VIOLATION, reason)

    def charge(self, work: int) -> None:
        self.account.work += work

    def is_overdrawn(self) -> bool:
        return self.account.is_overdrawn()

    def strike(self, cost: int = 1) -> None:
        self.charge(cost * STRIKE_WORK)
        if (strikes := STRIKES.after(self.strikes, self.now(), cost)) is None:
            self.expel("too many messages")
        else:
            self.strikes = strikes

    async def find(self, typed: str, token: str, manners: Sequence[Manners]) -> LiveTable:
        await self._wait_to_enter()
        return self.admit(await self.registry.find(typed, token, manners, self.address))

    async def create_room(
        self, rules: Rules, manners: Manners, setup: Setup, key: str
    ) -> LiveTable:
        await self._wait_to_enter()
        code = self.registry.code_for(key) if key else ""
        return self.admit(
            await self.registry.create_room(rules, manners, setup, self.address, code)
        )

    async def find_created(self, key: str, manners: Manners) -> LiveTable:
        return await self.find(self.registry.code_for(key), key, (manners,))

    async def filling(self, rules: Rules, setup: Setup) -> LiveTable:
        await self._wait_to_enter()
        return self.admit(await self.registry.filling(rules, setup, self.address))

    async def _wait_to_enter(self) -> None:
        await self.account.wait_for_turn()
        self.charge(ENTRY_WORK)

    def admit(self, table: LiveTable) -> LiveTable:
        """The last check before the session sits down, as much can change while a room loads."""
        if self.mute:
            raise Refused("too_late")
        self.charge(len(table.room.history.whole.events) // EVENTS_PER_WORK)
        return table
