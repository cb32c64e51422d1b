"""The event loop, which is uvloop except on Windows, and what differs between the two."""

import asyncio
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager

BACKLOG = 16384  # For when everyone comes back at once.
WINDOWS = sys.platform == "win32"
ACCEPT_PAUSE = 0.01  # So that an error that lasts, such as a lack of memory, does not spin.
ProtocolFactory = Callable[[], asyncio.Protocol]


def run(main: Coroutine[None, None, None]) -> None:
    if WINDOWS:
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)


@contextmanager
def stop_signal() -> Iterator[asyncio.Event]:
    """An event that Ctrl-C and SIGTERM set. Windows' loop has no `add_signal_handler`."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    before = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@asynccontextmanager
async def accepting(listener: socket.socket, factory: ProtocolFactory) -> AsyncIterator[None]:
    """Give each connection to a new protocol.

    On Windows, `create_server` closes the listener for good if one client resets its connection
    just as it is accepted (CPython issue 93821). So there the connections are accepted here.
    """
    stop: Callable[[], object]
    if WINDOWS:
        stop = asyncio.create_task(accept_forever(listener, factory)).cancel
    else:
        loop = asyncio.get_running_loop()
        stop = (await loop.create_server(factory, sock=listener, backlog=BACKLOG)).close
    try:
        yield
    finally:
        stop()


async def accept_forever(listener: socket.socket, factory: ProtocolFactory) -> None:
    loop = asyncio.get_running_loop()
    with listener:
        listener.setblocking(False)
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(factory, connection)
            except OSError:
                await asyncio.sleep(ACCEPT_PAUSE)
