"""A WebSocket: bytes in to its session, and the session's frames out through the outbox."""

import asyncio

from turncoat.dialects.frames import close_frame, ping_frame
from turncoat.server.live.accounts import TURN_WORK
from turncoat.server.live.driver import SessionDriver
from turncoat.server.live.registry import RoomRegistry
from turncoat.server.net import limits
from turncoat.server.net.connections import Connections
from turncoat.server.net.frame_reader import FrameReader
from turncoat.server.net.opening import Opening, arrive, new_session


class Connection(SessionDriver, asyncio.Protocol):
    """It runs its session in this process.

    A cluster's `Relay` runs it elsewhere, by its own `open`, `receive`, `next_turn` and `leave`.
    """

    __slots__ = (
        "age",
        "behind",
        "connections",
        "ended",
        "heard",
        "rationing",
        "reader",
        "silence",
        "transport",
    )

    def __init__(
        self,
        registry: RoomRegistry,
        connections: Connections,
        transport: asyncio.Transport,
        address: str,
    ) -> None:
        super().__init__(registry, address)
        self.connections, self.transport = connections, transport
        self.reader: FrameReader | None = None  # While a message is unfinished.
        self.ended = False  # Nothing more is read or written.
        self.heard = 0  # Bytes, since it was last written to.
        self.rationing: asyncio.Task[None] | None = None
        self.silence = 0  # Sweeps since the client was last heard.
        self.age = 0  # Sweeps spent outside any room, or closing.
        self.behind = False  # Its client is not reading as fast as it is written to.

    def open(self, opening: Opening) -> None:
        self.session = new_session(self, opening)
        if opening.unanswered_key:
            self.enter(arrive(self, opening))

    def data_received(self, data: bytes) -> None:
        self.silence = 0
        self.heard += len(data)
        if self.ended:
            return
        account = self.account
        if self.heard <= limits.TURN_BYTES and (
            account.work <= TURN_WORK or not account.is_overdrawn()
        ):
            self._parse(data)
            account.work += len(data)
            return
        if len(data) > limits.TURN_BYTES and account.unparsed > limits.UNPARSED_BYTES:
            self.expel("too many messages")
            data = b""
        account.unparsed += len(data)
        self.transport.pause_reading()
        self.rationing = self.registry.loop.create_task(self._ration(data))

    async def _ration(self, data: bytes) -> None:
        """Legal moves have no rate, so a flood of them takes turns with everyone else's."""
        for start in range(0, len(data), limits.TURN_BYTES):
            await self.account.wait_for_turn()
            if self.mute:
                break
            self._parse(ration := data[start : start + limits.TURN_BYTES])
            self.account.work += len(ration)
            await self.next_turn()
        self.account.unparsed -= len(data)
        if self.mute:  # Its close has to be sent, but the rest of its flood need not be read.
            await self.registry.outbox.flushed()
            self.hang_up()
        if not self.transport.is_closing():
            self.transport.resume_reading()
        self.heard, self.rationing = 0, None

    async def next_turn(self) -> None:
        """Return once what was received so far has been dealt with."""
        while self.entry is not None:
            await self.entry
        await self.registry.outbox.flushed()

    def _parse(self, data: bytes) -> None:
        reader = self.reader or self.connections.shared_reader
        messages = reader.read(data)
        is_idle = reader.is_idle()
        if not is_idle and self.reader is None:
            self.reader, self.connections.shared_reader = reader, FrameReader()
        for message in messages:
            if self.mute:
                break
            if message is None:
                self.strike()
            else:
                self.receive(message)
        if self.session.table is not None:
            # Whoever has acted is waiting for the answer, so they are sent to before onlookers.
            self.registry.outbox.hold_for(self)
        if not is_idle and (replies := reader.replies()):
            self._reply(replies)
        if self.reader is not None and reader.is_idle():
            self.reader = None

    def _reply(self, replies: list[bytes]) -> None:
        if not self.mute:  # Or else our own close is on its way, and nothing may follow that.
            self.deliver(b"".join(replies))
        if b"" in replies:
            self.hang_up()

    def hang_up(self) -> None:
        """Closing with input unread resets the connection, which could lose our last words. So
        only our half ends now, and the client or the sweep closes the socket."""
        self.leave()
        if not self.transport.is_closing():
            self.transport.write_eof()
        self.ended, self.age = True, 0

    def connection_lost(self, exc: Exception | None) -> None:
        self.leave()
        self.connections.remove(self)
        if self.behind:
            self.resume_writing()
        if self.entry is None:
            del self.session.driver  # They refer to each other, which only a full collection frees.

    def sweep(self, stalled: bool) -> None:
        self.silence += 1
        if self.mute or self.session.table is None:
            self.age += 1
        if stalled:  # Our close or handshake may be held in the outbox, so silence proves nothing.
            self.silence = self.age = 0
            self.session.stall()
        elif self.silence > limits.DEAD_AFTER or (self.mute and self.age > limits.HANDSHAKE):
            self.transport.abort()
        elif self.age > limits.NEVER_JOINED:
            self.expel("never joined")
        elif self.silence == limits.PING_AFTER:
            self.deliver(ping_frame())

    def deliver(self, frames: bytes) -> None:
        self.heard = 0
        if not (self.ended or self.transport.is_closing()):
            self.transport.write(frames)
            if self.behind:
                self.account.unread.note(self.transport)

    def pause_writing(self) -> None:
        """asyncio calls this once output that is worth counting waits for the client."""
        self.behind = True
        self.account.unread.note(self.transport)

    def resume_writing(self) -> None:
        self.behind = False
        self.account.unread.forget(self.transport)

    def close(self, code: int, reason: str) -> None:
        if not self.mute:
            self.send(close_frame(code, reason))
            self.age = 0
        self.mute = True
        # Not at once: leaving changes the table's list of sessions, which the caller may be in.
        self.registry.loop.call_soon(self.leave)
