"""A WebSocket: bytes in to its session, and the session's frames out through the outbox."""

import asyncio
from typing import TYPE_CHECKING, Any

from aiohttp import WSMsgType
from websockets.frames import Close, CloseCode, Frame, Opcode

from turncoat.server.live.driver import SessionDriver
from turncoat.server.net import limits
from turncoat.server.net.frames import EMPTY_FRAGMENT
from turncoat.server.ops import metrics

if TYPE_CHECKING:
    from turncoat.server.net.connections import Connections

TEXT = WSMsgType.TEXT  # Looking a member up is slow.
PING = Frame(Opcode.PING, b"").serialize(mask=False)


def close_frame(code: int, reason: str = "") -> bytes:
    return Frame(Opcode.CLOSE, Close(code, reason).serialize()).serialize(mask=False)


class Connection(SessionDriver, asyncio.Protocol):
    __slots__ = (
        "age",
        "connections",
        "ended",
        "heard",
        "rationing",
        "reader",
        "silence",
        "transport",
    )

    def __init__(
        self, connections: "Connections", transport: asyncio.Transport, address: str
    ) -> None:
        super().__init__(connections.registry, address)
        self.connections, self.transport = connections, transport
        self.reader = connections.inbox.reader()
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
            self.rationing = self.registry.loop.create_task(self._ration(data))

    async def _ration(self, data: bytes) -> None:
        """Legal moves have no rate, so a flood of them takes turns with everyone else's."""
        for start in range(0, len(data), limits.TURN_BYTES):
            if not self.mute:
                self._parse(data[start : start + limits.TURN_BYTES])
                await self._next_turn()
        if self.mute:  # Its close has to be sent, but the rest of its flood need not be read.
            await self.registry.outbox.flushed()
            self.hang_up()
        if not self.transport.is_closing():
            self.transport.resume_reading()
        self.heard, self.rationing = 0, None

    async def _next_turn(self) -> None:
        await self.registry.outbox.flushed()

    def _parse(self, data: bytes) -> None:
        messages = self.connections.inbox.read_from(self.reader, data)
        for kind, content, _ in messages:
            if kind is not TEXT:
                self._receive_other(kind, content)
            elif not self.mute:
                self.receive(content)
        if not messages:
            self.strike(data.count(EMPTY_FRAGMENT))

    def _receive_other(self, kind: WSMsgType, content: Any) -> None:
        if kind is WSMsgType.CLOSE:
            if not self.mute:
                self.deliver(close_frame(CloseCode.NORMAL_CLOSURE))
            self._leave()
            self.transport.close()
        elif kind is WSMsgType.ERROR:
            if not self.mute:
                self.deliver(close_frame(getattr(content, "code", CloseCode.PROTOCOL_ERROR)))
            self.hang_up()
        elif not self.mute:
            if kind is WSMsgType.PING:
                self.deliver(Frame(Opcode.PONG, content).serialize(mask=False))
            self.strike()

    def hang_up(self) -> None:
        self._leave()
        if not self.transport.is_closing():
            self.transport.write_eof()  # Closing with input unread could lose the last words.
        self.ended, self.age = True, 0

    def connection_lost(self, exc: Exception | None) -> None:
        self._leave()
        self.connections.forget(self)
        if self.entry is None:
            del self.session.driver  # This cycle would wait for the garbage collector.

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
        if not self.mute:
            self.send(close_frame(code, reason))
            self.age = 0
        self.mute = True
        self.registry.loop.call_soon(self._leave)  # The table may be going through its sessions.
