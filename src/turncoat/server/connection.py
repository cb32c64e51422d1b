"""A WebSocket: bytes in to its session, and the session's frames out through the outbox."""

import asyncio
import logging
from typing import TYPE_CHECKING

from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from turncoat.server import limits, metrics
from turncoat.server.caller import Caller

if TYPE_CHECKING:
    from turncoat.server.door import Door

WIRE_LOG = logging.getLogger("websockets.server")
TEXT = Opcode.TEXT  # Looking a member up is slow.
PING = Frame(Opcode.PING, b"").serialize(mask=False)


class Connection(Caller, asyncio.Protocol):
    __slots__ = (
        "age", "door", "ended", "fragments", "heard", "rationing", "silence", "transport", "wire",
    )  # fmt: skip

    def __init__(self, door: "Door", transport: asyncio.Transport, address: str) -> None:
        super().__init__(door.hall, address)
        self.door, self.transport = door, transport
        self.wire = ServerProtocol(state=OPEN, max_size=limits.MESSAGE_BYTES, logger=WIRE_LOG)
        self.fragments: bytes | None = None
        self.ended = False  # Nothing more can be written.
        self.heard = 0  # Bytes, in this turn.
        self.rationing: asyncio.Task[None] | None = None
        self.silence = 0  # Sweeps since the client was last heard.
        self.age = 0  # Sweeps spent outside any room, or closing.
        transport.set_write_buffer_limits(limits.OUTPUT_BYTES)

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
                await self._next_turn()
        if self.mute:  # Its close has to be sent, but the rest of its flood need not be read.
            await self.hall.outbox.flushed()
            self.hang_up()
        if not self.transport.is_closing():
            self.transport.resume_reading()
        self.heard, self.rationing = 0, None

    async def _next_turn(self) -> None:
        await self.hall.outbox.flushed()

    def _parse(self, data: bytes) -> None:
        wire = self.wire
        wire.receive_data(data)
        for frame in wire.events_received():
            assert isinstance(frame, Frame)
            if self.mute:
                break
            if frame.opcode is TEXT and frame.fin:
                self.receive(bytes(frame.data))
            else:
                self._receive_other(frame)
        if answers := wire.data_to_send():
            self._answer(answers)

    def _receive_other(self, frame: Frame) -> None:
        if frame.opcode is TEXT:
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
