"""A WebSocket: bytes in to its session, and the session's frames out through the outbox."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from turncoat.dialects.session import Entrance, Session
from turncoat.games.rules import Rules, Setup
from turncoat.rooms.record import Manners
from turncoat.rooms.refusal import Refused
from turncoat.server import faults, limits, metrics
from turncoat.server.hall import LiveTable
from turncoat.storage.store import StoreError

if TYPE_CHECKING:
    from turncoat.server.door import Door

PING = Frame(Opcode.PING, b"").serialize(mask=False)
MOST_WAITING = 200  # Messages that arrive while an entrance waits for the store.


class Connection(asyncio.Protocol):
    __slots__ = (
        "address", "age", "backlog", "door", "ended", "entrance", "fragments", "hall", "heard",
        "held", "mute", "rationing", "session", "silence", "strikes", "transport", "wire",
    )  # fmt: skip
    session: Session

    def __init__(self, door: "Door", transport: asyncio.Transport, address: str) -> None:
        self.door, self.hall, self.transport, self.address = door, door.hall, transport, address
        self.wire = ServerProtocol(state=OPEN, max_size=limits.MESSAGE_BYTES)
        self.held = b""
        self.fragments: bytes | None = None
        self.mute = False  # Closing: the session neither hears nor says any more.
        self.ended = False  # Nothing more can be written.
        self.entrance: asyncio.Task[None] | None = None
        self.backlog: tuple[bytes, ...] = ()
        self.heard = 0  # Bytes, in this turn.
        self.rationing: asyncio.Task[None] | None = None
        self.strikes = 0.0
        self.silence = 0  # Sweeps since the client was last heard.
        self.age = 0  # Sweeps spent outside any room, or closing.
        transport.set_write_buffer_limits(limits.OUTPUT_BYTES)

    @property
    def table(self) -> LiveTable | None:
        return cast("LiveTable | None", self.session.table)

    def data_received(self, data: bytes) -> None:
        self.silence = 0
        self.heard += len(data)
        if self.heard <= limits.TURN_BYTES:
            self._parse(data)
        elif not self.ended:
            self.transport.pause_reading()
            self.rationing = self.hall.loop.create_task(self._ration(data))

    async def _ration(self, data: bytes) -> None:
        """Legal moves have no rate, so a flood of them takes turns with everyone else's."""
        for start in range(0, len(data), limits.TURN_BYTES):
            if not self.mute:
                self._parse(data[start : start + limits.TURN_BYTES])
                await self.hall.outbox.flushed()
        if self.mute:  # Its close has to be sent, but the rest of its flood need not be read.
            await self.hall.outbox.flushed()
            self.hang_up()
        if not self.transport.is_closing():
            self.transport.resume_reading()
        self.heard, self.rationing = 0, None

    def _parse(self, data: bytes) -> None:
        wire = self.wire
        wire.receive_data(data)
        for frame in wire.events_received():
            assert isinstance(frame, Frame)
            if self.mute:
                break
            if frame.opcode is Opcode.TEXT and frame.fin:
                self.receive(bytes(frame.data))
            else:
                self._receive_other(frame)
        if answers := wire.data_to_send():
            self._answer(answers)

    def _receive_other(self, frame: Frame) -> None:
        if frame.opcode is Opcode.TEXT:
            self.fragments = bytes(frame.data)
        elif frame.opcode is Opcode.CONT and self.fragments is not None:
            self.fragments += frame.data
            if frame.fin:
                message, self.fragments = self.fragments, None
                self.receive(message)
            elif not frame.data:
                self.strike()
        elif frame.opcode is not Opcode.CLOSE:
            self.strike()

    def _answer(self, answers: list[bytes]) -> None:
        """Pongs and closes, of which an empty one is the end."""
        self.deliver(b"".join(answers))
        if not answers[-1]:
            self.hang_up()

    def hang_up(self) -> None:
        self._leave()
        if self.wire.close_rcvd is not None:
            self.transport.close()
        elif not self.transport.is_closing():
            self.transport.write_eof()  # Closing with input unread could lose the last words.
        self.ended, self.age = True, 0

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

    def connection_lost(self, exc: Exception | None) -> None:
        self._leave()
        self.door.forget(self)
        self.wire.parser.close()  # These two cycles would wait for the garbage collector.
        if self.entrance is None:
            del self.session.link

    def sweep(self, stalled: bool) -> None:
        self.silence += 1
        if self.mute or self.session.table is None:
            self.age += 1
        if stalled:  # A close or a handshake may be held up, so silence proves nothing.
            self.silence = self.age = 0
            self.session.stall()
        elif self.silence > limits.DEAD_AFTER or (self.mute and self.age > limits.HANDSHAKE):
            self.transport.abort()
        elif self.age > limits.NEVER_JOINED:
            self._expel("never joined")
        elif self.silence == limits.PING_AFTER:
            self.deliver(PING)

    def now(self) -> float:
        return self.hall.loop.time()

    def send(self, frames: bytes) -> None:
        if not self.mute:
            if not self.held:
                self.hall.outbox.hold_for(self)
            self.held += frames

    def retract(self) -> None:
        self.held = b""

    def deliver(self, frames: bytes) -> None:
        self.heard = 0
        if not (self.ended or self.transport.is_closing()):
            self.transport.write(frames)

    def pause_writing(self) -> None:
        """More output waits than the limit allows."""
        metrics.refused("not_reading")
        self.transport.abort()

    def close(self, code: int, reason: str) -> None:
        if not self.mute and self.wire.state is OPEN:
            self.wire.send_close(code, reason)
            self.send(self.wire.data_to_send().pop())
            self.age = 0
        self.mute = True
        self.hall.loop.call_soon(self._leave)  # The table may be going through its sessions.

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
