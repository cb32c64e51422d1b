"""Every open socket. One sweep a second serves them all, so none needs a task or a timer."""

import logging
from typing import Protocol

from turncoat.server.live.quotas import Quotas
from turncoat.server.net.frame_reader import FrameReader

log = logging.getLogger(__name__)


class Socket(Protocol):
    address: str  # Empty until it is counted against one.

    def sweep(self, stalled: bool) -> None:
        """A second has passed. `stalled` says that play is paused, as the store is away."""

    def close(self, code: int, reason: str) -> None: ...


class Connections:
    def __init__(self, quotas: Quotas) -> None:
        self.quotas = quotas
        self.sockets: set[Socket] = set()
        self.shared_reader = FrameReader()  # For every socket that is between two messages.

    def add(self, socket: Socket) -> None:
        self.sockets.add(socket)
        self.quotas.total += 1

    def upgrade(self, handshake: Socket, websocket: Socket) -> None:
        self.sockets.remove(handshake)
        self.sockets.add(websocket)
        log.debug("A WebSocket opened", extra={"address": websocket.address})

    def remove(self, socket: Socket) -> None:
        self.sockets.remove(socket)
        self.quotas.total -= 1
        log.debug("A socket closed", extra={"address": socket.address})
        if socket.address:
            self.quotas.release(socket.address)

    def sweep(self, stalled: bool) -> None:
        for socket in list(self.sockets):
            socket.sweep(stalled)

    def close(self, code: int, reason: str) -> None:
        for socket in list(self.sockets):
            socket.close(code, reason)
