"""A WebSocket with blocking methods, whose network I/O all happens on one background thread.

`websockets.sync` reads on one thread while it writes on another, which OpenSSL does not allow. If
the request is written while a TLS 1.3 session ticket is being read, the handshake hangs.
"""

import asyncio
import os
import threading
from collections.abc import Coroutine
from functools import cache
from typing import Any, TypeVar

from websockets.asyncio.client import ClientConnection, connect

T = TypeVar("T")


@cache
def background_loop(process: int) -> asyncio.AbstractEventLoop:
    """One for each process, since a forked child has none of its parent's threads."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="turncoat.client", daemon=True).start()
    return loop


class WebSocket:
    def __init__(self, url: str, **settings: Any) -> None:
        async def opening() -> ClientConnection:
            return await connect(url, **settings)

        self.loop = background_loop(os.getpid())
        self.connection = self._run(opening())

    def send(self, text: str | bytes) -> None:
        self._run(self.connection.send(text, text=True))

    def recv(self, timeout: float | None = None) -> str | bytes:
        """With a `timeout` of 0, this still returns a message that has already arrived."""

        async def receiving() -> str | bytes:
            async with asyncio.timeout(timeout):
                return await self.connection.recv()

        return self._run(receiving())

    def close(self) -> None:
        self._run(self.connection.close())

    def _run(self, coroutine: Coroutine[Any, Any, T]) -> T:
        future = asyncio.run_coroutine_threadsafe(coroutine, self.loop)
        try:
            return future.result()
        finally:
            future.cancel()  # After Ctrl-C it would go on, and take the next message.
