"""From the bytes that a client sends to its messages, through the `websockets` parser.

A reader takes a few kilobytes, and between two whole messages it holds nothing of its socket. So
sockets share one, and a socket takes it for itself only while a message is unfinished.
"""

from typing import Any

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from turncoat.server.net.limits import MESSAGE_BYTES

TEXT = Opcode.TEXT  # Looking up a member of an enum is slow.


class FrameReader:
    __slots__ = ("fragments", "kind", "may_reply", "protocol", "unparsed")

    def __init__(self) -> None:
        self.protocol = ServerProtocol(state=State.OPEN, max_size=MESSAGE_BYTES)
        self.unparsed = 0  # Bytes that belong to no whole frame yet.
        self.kind: Opcode | None = None  # Of the message whose fragments are arriving.
        self.fragments = b""
        self.may_reply = False  # It has met a control frame or an error since `replies`.

    def read(self, data: bytes) -> list[bytes | None]:
        """The text messages that are now whole, and None for each frame that was of no use."""
        self.protocol.receive_data(data)
        self.unparsed += len(data)
        messages: list[bytes | None] = []
        frames: list[Any] = self.protocol.events_received()
        for frame in frames:
            payload = bytes(frame.data)
            # RFC 6455, 5.2. A frame whose length is padded is longer than this, so its socket
            # keeps the reader for good: the error is on the safe side.
            self.unparsed -= len(payload) + (6 if len(payload) < 126 else 8)
            text = payload if frame.opcode is TEXT and frame.fin else self._assemble(frame)
            if text is not None and not (text.isascii() or self._is_utf8(text)):
                break
            if text is not None or frame.fin or not payload:
                messages.append(text)
        return messages

    def _assemble(self, frame: Frame) -> bytes | None:
        if frame.opcode not in (TEXT, Opcode.BINARY, Opcode.CONT):
            self.may_reply = True
            return None
        self.kind = self.kind or frame.opcode
        self.fragments += frame.data
        if not frame.fin:
            return None
        kind, message, self.kind, self.fragments = self.kind, self.fragments, None, b""
        return message if kind is TEXT else None

    def _is_utf8(self, text: bytes) -> bool:
        try:
            text.decode()
        except UnicodeDecodeError:
            self.protocol.fail(CloseCode.INVALID_DATA, "invalid UTF-8")
            self.may_reply = True
            return False
        return True

    def replies(self) -> list[bytes]:
        """Pongs and closes that the protocol owes. An empty one means that the connection ends."""
        self.may_reply = False
        return self.protocol.data_to_send()

    def is_idle(self) -> bool:
        """Whether it holds nothing of its socket. A malformed frame stays unparsed."""
        return not (self.unparsed or self.may_reply) and self.kind is None
