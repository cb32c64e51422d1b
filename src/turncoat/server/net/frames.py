"""Incoming WebSocket frames, through aiohttp's compiled reader but not its task for each socket.

aiohttp does not document that reader, so pyproject.toml holds it to one minor version.
"""

import asyncio
from typing import Any, cast

from aiohttp._websocket.reader import WebSocketDataQueue
from aiohttp.http import WebSocketReader, WSMsgType

from turncoat.server.net.limits import MESSAGE_BYTES

Message = tuple[WSMsgType, Any, str | None]  # The middle is a payload, a close code or an error.
EMPTY_FRAGMENT = b"\x00\x80"  # How one begins. The reader passes over them in silence.


class Inbox(WebSocketDataQueue):
    """One serves every socket, since `read_from` empties it each time."""

    def __init__(self) -> None:
        super().__init__(cast("Any", None), MESSAGE_BYTES, loop=asyncio.get_running_loop())
        self.messages: list[Message] = []

    def reader(self) -> WebSocketReader:
        return WebSocketReader(self, MESSAGE_BYTES + 1, compress=False, decode_text=False)

    def read_from(self, reader: WebSocketReader, data: bytes) -> list[Message]:
        reader.feed_data(data)
        messages, self.messages = self.messages, []
        return messages

    def feed_data(self, data: Message, size: int) -> None:
        self.messages.append(data)

    def set_exception(self, exc: BaseException, exc_cause: BaseException | None = None) -> None:
        self.messages.append((WSMsgType.ERROR, exc, None))
