"""Every open socket. One sweep a second serves them all, so none needs a task or a timer."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from websockets.frames import CloseCode
from websockets.http11 import Response

from turncoat.server.live.registry import RoomRegistry
from turncoat.server.net import handshakes, origins
from turncoat.server.net.connection import Connection
from turncoat.server.net.frames import Inbox
from turncoat.server.net.handshake_protocol import HandshakeProtocol

log = logging.getLogger(__name__)
UNLOAD_EVERY = 3  # Sweeps.
FORGET_EVERY = 60
FAREWELL = 3.0  # Seconds that a shutdown waits for the last commit.
Socket = HandshakeProtocol | Connection


class Connections:
    def __init__(self, registry: RoomRegistry, http: Callable[[], asyncio.Protocol]) -> None:
        self.registry, self.http = registry, http
        self.home = origins.home(registry.settings)
        self.inbox = Inbox()
        self.sockets: set[Socket] = set()
        self.sweeps = 0

    def greet(self, handshake: HandshakeProtocol) -> None:
        self.sockets.add(handshake)
        self.registry.limits.total += 1

    def connect(self, transport: asyncio.Transport, address: str) -> Connection:
        return Connection(self, transport, address)

    def seat(self, connection: Connection, name: str, cookies: str, response: Response) -> None:
        connection.enter(handshakes.arrive(connection, name, cookies, response))

    def replace(self, handshake: HandshakeProtocol, connection: Connection) -> None:
        self.sockets.remove(handshake)
        self.sockets.add(connection)
        log.debug("A WebSocket opened", extra={"address": connection.address})

    def forget(self, socket: Socket) -> None:
        self.sockets.remove(socket)
        self.registry.limits.total -= 1
        log.debug("A socket closed", extra={"address": socket.address})
        if socket.address:
            self.registry.limits.release(socket.address)

    def sweep(self) -> None:
        stalled = self.registry.outbox.is_stalled()
        for socket in list(self.sockets):
            socket.sweep(stalled)
        self.sweeps += 1
        if self.sweeps % UNLOAD_EVERY == 0:
            self.registry.unload_deserted()
        if self.sweeps % FORGET_EVERY == 0:
            self.registry.limits.forget(self.registry.loop.time())

    async def keep_open(self) -> None:
        """Whatever else must go on for as long as the server runs."""

    async def close(self) -> None:
        for socket in list(self.sockets):
            socket.close(CloseCode.SERVICE_RESTART, "restarting")
        with suppress(TimeoutError):
            await asyncio.wait_for(self.registry.outbox.flushed(), FAREWELL)
