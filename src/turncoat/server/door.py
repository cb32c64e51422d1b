"""Every open socket. One sweep a second serves them all, so none needs a task or a timer."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from websockets.frames import CloseCode
from websockets.http11 import Response

from turncoat.server import handshakes, origins
from turncoat.server.connection import Connection
from turncoat.server.frames import Inbox
from turncoat.server.front import Front
from turncoat.server.hall import Hall

log = logging.getLogger(__name__)
UNLOAD_EVERY = 3  # Sweeps.
FORGET_EVERY = 60
FAREWELL = 3.0  # Seconds that a shutdown waits for the last commit.
Visitor = Front | Connection


class Door:
    def __init__(self, hall: Hall, http: Callable[[], asyncio.Protocol]) -> None:
        self.hall, self.http = hall, http
        self.home = origins.home(hall.settings)
        self.inbox = Inbox()
        self.visitors: set[Visitor] = set()
        self.sweeps = 0

    def greet(self, front: Front) -> None:
        self.visitors.add(front)
        self.hall.limits.total += 1

    def connect(self, transport: asyncio.Transport, address: str) -> Connection:
        return Connection(self, transport, address)

    def seat(self, connection: Connection, name: str, cookies: str, response: Response) -> None:
        connection.enter(handshakes.arrive(connection, name, cookies, response))

    def replace(self, front: Front, connection: Connection) -> None:
        self.visitors.remove(front)
        self.visitors.add(connection)
        log.debug("A WebSocket opened", extra={"address": connection.address})

    def forget(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        self.hall.limits.total -= 1
        log.debug("A socket closed", extra={"address": visitor.address})
        if visitor.address:
            self.hall.limits.release(visitor.address)

    def sweep(self) -> None:
        stalled = self.hall.outbox.is_stalled()
        for visitor in list(self.visitors):
            visitor.sweep(stalled)
        self.sweeps += 1
        if self.sweeps % UNLOAD_EVERY == 0:
            self.hall.unload_deserted()
        if self.sweeps % FORGET_EVERY == 0:
            self.hall.limits.forget(self.hall.loop.time())

    async def keep_open(self) -> None:
        """Whatever else must go on for as long as the server runs."""

    async def close(self) -> None:
        for visitor in list(self.visitors):
            visitor.close(CloseCode.SERVICE_RESTART, "restarting")
        with suppress(TimeoutError):
            await asyncio.wait_for(self.hall.outbox.flushed(), FAREWELL)
