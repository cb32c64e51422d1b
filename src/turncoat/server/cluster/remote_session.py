"""A client of this node's rooms, whose socket is at a relay."""

import asyncio
from typing import Protocol

from msgspec import msgpack
from msgspec.structs import replace

from turncoat.dialects import cursors
from turncoat.dialects.cursors import ResumeCursor
from turncoat.dialects.mafia_lines.session import ticket_for
from turncoat.dialects.session import PendingEntry, Session
from turncoat.games.rules import Rules, Setup
from turncoat.rooms.names import room_key
from turncoat.server.cluster.node_link import encode
from turncoat.server.cluster.ownership import Elsewhere
from turncoat.server.cluster.protocol import Arriving, Aside, Close, Message, Open, Parcel, Referral
from turncoat.server.cluster.registry import ClusterRegistry
from turncoat.server.cluster.sequence import MessageSequence
from turncoat.server.live.driver import SessionDriver
from turncoat.server.live.outbox import RETRY
from turncoat.server.live.table import LiveTable
from turncoat.server.net.opening import arrive, cookie_name, new_session
from turncoat.storage.store import StoreError

read_cursor = msgpack.Decoder(ResumeCursor).decode


class Carrier(Protocol):
    """The link to the session's relay."""

    def hold_for(self, remote: "RemoteSession") -> None:
        """Ask for its report when the next commit begins."""

    def post(self, message: Message) -> None: ...

    def forget(self, remote: "RemoteSession") -> None: ...


class RemoteSession(SessionDriver):
    __slots__ = ("begun", "cursor", "downlink", "last_word", "opening", "sequence", "visit")
    registry: ClusterRegistry

    def __init__(self, registry: ClusterRegistry, downlink: Carrier, request: Open) -> None:
        opening = request.opening
        super().__init__(registry, opening.address)
        self.downlink, self.visit, self.opening = downlink, request.visit, opening
        self.cursor = request.cursor
        self.sequence = MessageSequence(request)
        self.begun = 0  # Messages whose handling has begun, and that no parcel has confirmed.
        self.last_word: Close | Referral | None = None
        if opening.debt:
            failures = self.registry.quotas.failures
            failures[self.address] = max(failures.get(self.address, 0.0), self.now() + opening.debt)
        self.session = new_session(self, opening)
        if request.cursor:
            self.enter(self._pick_up(read_cursor(request.cursor)))
        elif opening.unanswered_key:
            self.enter(arrive(self, opening))
        for message in request.unhandled:
            if not self.mute:
                self.receive(message)

    async def _pick_up(self, mark: ResumeCursor) -> None:
        if (table := await self._await_table(room_key(mark.room))) is None:
            self.session.dismiss("closed")
            return
        for session in self.admit(table).sessions():
            driver = session.driver if isinstance(session, Session) else None
            if isinstance(driver, RemoteSession) and driver.visit == self.visit:
                table.forget(session)  # The same client, over a link that has broken unnoticed.
        cursors.pick_up(self.session, table, mark, self.now())
        self.registry.outbox.touch(table)
        self.session.answering = mark.step
        await asyncio.sleep(0)  # So that others who waited are seated before this backlog runs.

    async def _await_table(self, key: str) -> LiveTable | None:
        while not self.mute:
            try:
                return await self.registry.resumed(key)
            except StoreError:
                self.session.stall()
                await asyncio.sleep(RETRY)
        return None

    async def finish_entry(self, entry: PendingEntry) -> None:
        await super().finish_entry(self._or_refer(entry))
        if self.entry is None:  # The client has caught up, so later moves are current.
            self.session.answering = None
        self.downlink.hold_for(self)

    async def _or_refer(self, entry: PendingEntry) -> None:
        try:
            await entry
        except Elsewhere as elsewhere:
            self.begun = max(0, self.begun - 1)
            debt = max(0.0, self.registry.quotas.failures.get(self.address, 0.0) - self.now())
            self._end(Referral(self.visit, elsewhere.owner, replace(self.opening, debt=debt)))

    def receive(self, message: bytes) -> None:
        if self.entry is None:
            self.begun += 1
            self.charge(len(message))  # Its relay's node has a share of its own for the address.
            self.downlink.hold_for(self)
        super().receive(message)

    def handle(self, message: bytes) -> PendingEntry | None:
        self.sequence.number += 1
        if self.session.player is None:
            self.session.join_key = self.sequence.token()
        if (table := self.table) is not None:
            if not self.sequence.is_repeat(table.room.record):
                self.sequence.note(table.room.record)
            elif not self.session.may_repeat(message):
                return None
        return super().handle(message)

    def report(self, messages: list[Message]) -> None:
        # A join that still waits for its room is not confirmed, so that a new owner gets it too.
        handled = self.begun if self.entry is None else max(0, self.begun - 1)
        self.begun -= handled
        if (table := self.session.table) is not None:
            self.cursor = encode(cursors.place(self.session, table))
        elif self.entry is None and not self.mute:
            self.cursor = b""
        messages.append(Parcel(self.visit, self.held, handled, self.cursor))
        self.held = b""
        if self.last_word is not None:
            messages.append(self.last_word)
            self.last_word = None

    def send(self, frames: bytes) -> None:
        if not self.mute:
            if not self.held:
                self.downlink.hold_for(self)
            self.held += frames

    def deliver(self, frames: bytes) -> None:
        if not self.mute:
            self.downlink.post(Aside(self.visit, frames))

    def close(self, code: int, reason: str) -> None:
        self._end(Close(self.visit, code, reason))

    def hang_up(self) -> None:
        self._end(Close(self.visit, None, ""))

    def _end(self, last_word: Close | Referral) -> None:
        if not self.mute:
            self.mute, self.last_word = True, last_word
            self.downlink.hold_for(self)
            # Leaving changes the table's list of sessions, which the caller may be looping over.
            self.registry.loop.call_soon(self.leave)

    def leave(self) -> None:
        super().leave()
        self.downlink.forget(self)

    async def filling(self, rules: Rules, setup: Setup) -> LiveTable:
        self.opening = replace(self.opening, cookies="")  # They led to no seat; do not try again.
        table = await super().filling(rules, setup)
        self.session.join_key = token = self.sequence.token()
        cookies = f"{cookie_name(self.opening)}={ticket_for(table, token)}"
        self.downlink.post(Arriving(self.visit, cookies))
        return table

    def admit(self, table: LiveTable) -> LiveTable:
        if self.registry.draining:
            # The relay is referred back here, where it waits until the lease has ended.
            raise Elsewhere(self.registry.lease.holder)
        self.registry.bill(table, self.address)  # It may have come from another node.
        return super().admit(table)
