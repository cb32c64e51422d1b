"""A hog's WebSocket: it keeps the latest of what it is told, or stops reading altogether."""

import asyncio
from typing import Any

from msgspec import json
from picows import WSFrame, WSListener, WSMsgType, WSTransport

from benchmarks.load.pests import text
from benchmarks.load.shitlerd import command


class HogSocket(WSListener):
    seated: dict[str, Any]  # The message that gave it its seat.

    def __init__(self) -> None:
        self.told: dict[str, Any] = {}  # The latest value of each field of any message.
        self.kinds: dict[str, dict[str, Any]] = {}  # The latest message of each type.
        self.news = asyncio.Event()
        self.attentive = True  # Or else it reads, but spends no time on what it has read.
        self.closed = False

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport.underlying_transport

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.closed = True
        self.news.set()

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type is WSMsgType.CLOSE:
            self.drop()
        elif frame.msg_type is WSMsgType.TEXT and self.attentive:
            message = json.decode(frame.get_payload_as_bytes())
            if isinstance(message, dict):
                self.told |= message
                self.kinds[message.get("type", "reply")] = message
                self.news.set()

    def send(self, *commands: bytes, times: int = 1) -> None:
        """All in one write."""
        if not self.transport.is_closing():
            self.transport.write(b"".join(map(text, commands)) * times)

    async def until(self, kind: str) -> dict[str, Any]:
        while kind not in self.kinds:
            if self.closed:
                raise ConnectionError("the server hung up")
            self.news.clear()
            await self.news.wait()
        return self.kinds.pop(kind)

    async def ask(self, *commands: bytes) -> None:
        """Send native commands, and read all that follows from them."""
        self.send(*commands, command("ping"))
        await self.until("pong")

    def stop_reading(self) -> None:
        self.transport.pause_reading()

    def drop(self) -> None:
        self.transport.abort()
