"""A new socket, until its request shows whether it is a WebSocket or plain HTTP."""

import asyncio
import re
from http import HTTPStatus
from typing import TYPE_CHECKING, cast

from turncoat.server.net import handshakes, limits
from turncoat.server.net.connection import Connection
from turncoat.server.ops import metrics

if TYPE_CHECKING:
    from turncoat.server.net.connections import Connections

WEBSOCKET = re.compile(rb"GET /(socket|play)/?[ ?]")
CROWDED = (HTTPStatus.TOO_MANY_REQUESTS, "This address has too many connections.")


class HandshakeProtocol(asyncio.Protocol):
    """It stays in front of aiohttp, so that the limits hold for HTTP too."""

    __slots__ = ("address", "age", "connections", "head", "http", "mafia", "peer", "transport")

    def __init__(self, connections: "Connections", mafia: bool) -> None:
        self.connections, self.mafia = connections, mafia
        self.head: bytes | None = b""  # None once it has been dealt with.
        self.http: asyncio.Protocol | None = None
        self.address = ""  # Until it is counted against one.
        self.age = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self.peer: str = (transport.get_extra_info("peername") or ["0.0.0.0"])[0]
        self.connections.greet(self)
        if self.connections.registry.limits.is_crammed():
            metrics.refused("server_full")
            self.refuse(handshakes.rejection(*handshakes.FULL))
        elif not self.connections.registry.limits.is_proxy(self.peer):
            self.identify([])

    def identify(self, forwarded_for: list[str]) -> bool:
        """Count the socket against its client's address. If that has too many, refuse it."""
        if not self.address:
            address = self.connections.registry.limits.client(self.peer, forwarded_for)
            if self.connections.registry.limits.admit(address):
                self.address = address
            else:
                metrics.refused("too_many_sockets")
                if self.http is None:  # Or else aiohttp does.
                    self.refuse(handshakes.rejection(*CROWDED))
        return bool(self.address)

    def data_received(self, data: bytes) -> None:
        if self.head is None:  # No page takes a body or a second request.
            return
        self.head += data
        head, end, rest = self.head.partition(b"\r\n\r\n")
        if len(head) > limits.HEAD_BYTES:
            status = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
            self.refuse(handshakes.rejection(status, "The request is too long."))
        elif end and (self.mafia or WEBSOCKET.match(head)):
            self.head = None
            handshakes.upgrade(self, head + end)
            if rest and (connection := self.transport.get_protocol()) is not self:
                cast("Connection", connection).data_received(rest)
        elif end:
            self.http, self.head = self.connections.http(), None
            self.http.connection_made(self.transport)
            # Bytes that are not UTF-8 would become text that aiohttp cannot write back.
            self.http.data_received(head.decode(errors="replace").encode() + end)

    def become_websocket(self) -> Connection:
        connection = self.connections.connect(self.transport, self.address)
        self.transport.set_protocol(connection)
        self.connections.replace(self, connection)
        return connection

    def refuse(self, response: bytes) -> None:
        """Closing with input unread could lose the reason, so the sweep closes soon after."""
        self.head, self.age = None, limits.HANDSHAKE - 1
        if not self.transport.is_closing():
            self.transport.write(response)
            self.transport.write_eof()

    def sweep(self, stalled: bool) -> None:
        self.age += 1
        if self.age > (limits.HANDSHAKE if self.http is None else limits.HTTP_REPLY):
            self.transport.abort()

    def close(self, code: int, reason: str) -> None:
        self.transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self.connections.forget(self)
        if self.http is not None:
            self.http.connection_lost(exc)
