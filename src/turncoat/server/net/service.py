"""What one server process is made of. A cluster's `Node` is a `Service` that relays its sockets."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from websockets.frames import CloseCode

from turncoat.server.live.registry import RoomRegistry
from turncoat.server.net import origins
from turncoat.server.net.connection import Connection
from turncoat.server.net.connections import Connections

UNLOAD_EVERY = 3  # Sweeps.
FORGET_EVERY = 60
LAST_COMMIT = 3.0  # Seconds that a shutdown waits for it.
Http = Callable[[], asyncio.Protocol]


class Service:
    def __init__(self, registry: RoomRegistry, http: Http) -> None:
        self.registry, self.http = registry, http
        self.settings, self.quotas = registry.settings, registry.quotas
        self.connections = Connections(registry.quotas)
        self.home = origins.home(registry.settings)
        self.sweeps = 0

    def connect(self, transport: asyncio.Transport, address: str) -> Connection:
        """The protocol for a socket whose WebSocket handshake was accepted."""
        return Connection(self.registry, self.connections, transport, address)

    def sweep(self) -> None:
        """Called once a second."""
        self.connections.sweep(self.registry.outbox.is_stalled())
        self.sweeps += 1
        if self.sweeps % UNLOAD_EVERY == 0:
            self.registry.unload_deserted()
        if self.sweeps % FORGET_EVERY == 0:
            self.quotas.forget(self.registry.loop.time())

    async def run(self) -> None:
        """Whatever else must go on for as long as the server does."""

    async def close(self) -> None:
        self.connections.close(CloseCode.SERVICE_RESTART, "restarting")
        with suppress(TimeoutError):
            await asyncio.wait_for(self.registry.outbox.flushed(), LAST_COMMIT)
