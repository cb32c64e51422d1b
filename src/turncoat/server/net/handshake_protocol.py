"""A new socket, until its request shows whether it is a WebSocket or plain HTTP."""

import asyncio
import re
from http import HTTPStatus
from typing import cast

from websockets.http11 import Request, Response

from turncoat.dialects.mafia_lines.session import NAME
from turncoat.server.net import addresses, handshakes, limits, origins
from turncoat.server.net.handshakes import header, rejection
from turncoat.server.net.opening import Opening
from turncoat.server.net.service import Service
from turncoat.server.ops import metrics

WEBSOCKET = re.compile(rb"[A-Z]+ /(socket|play)/?[ ?]")
OTHER_METHOD = re.compile(rb"(?!GET )[A-Z]+ ")


class HandshakeProtocol(asyncio.Protocol):
    """For plain HTTP it stays in front of aiohttp, so that the same limits hold."""

    __slots__ = ("address", "age", "head", "http", "mafia", "peer", "service", "transport")

    def __init__(self, service: Service, mafia: bool) -> None:
        self.service, self.mafia = service, mafia
        self.head: bytes | None = b""  # None once it has been dealt with.
        self.http: asyncio.Protocol | None = None
        self.address = ""
        self.age = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self.peer: str = (transport.get_extra_info("peername") or ["0.0.0.0"])[0]
        self.service.connections.add(self)
        if self.service.quotas.is_crammed():
            metrics.refused("server_full")
            self.refuse(rejection(*handshakes.FULL))
        elif not addresses.is_proxy(self.service.settings, self.peer):
            self.identify([])

    def identify(self, forwarded_for: list[str]) -> bool:
        """Count the socket against its client's address. If that has too many, refuse it."""
        if not self.address:
            address = addresses.client(self.service.settings, self.peer, forwarded_for)
            if self.service.quotas.admit(address):
                self.address = address
            else:
                metrics.refused("too_many_sockets")
                if self.http is None:  # Once aiohttp has the request, it writes the refusal.
                    self.refuse(rejection(*handshakes.CROWDED))
        return bool(self.address)

    def data_received(self, data: bytes) -> None:
        if self.head is None:  # No page takes a body or a second request.
            return
        self.head += data
        head, end, rest = self.head.partition(b"\r\n\r\n")
        if excess := handshakes.excess(head):
            self.refuse(rejection(*excess))
        elif end and (self.mafia or WEBSOCKET.match(head)):
            self.head = None
            self._upgrade(head, rest)
        elif end:
            self.http, self.head = self.service.http(), None
            self.http.connection_made(self.transport)
            # Bytes that are not UTF-8 would become text that aiohttp cannot write back.
            self.http.data_received(head.decode(errors="replace").encode() + end)

    def _upgrade(self, head: bytes, rest: bytes) -> None:
        if OTHER_METHOD.match(head):
            return self.refuse(rejection(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET."))
        if (request := handshakes.parse(head)) is None:
            return self.refuse(rejection(HTTPStatus.BAD_REQUEST, "That is not a valid request."))
        if not self.identify(request.headers.get_all("X-Forwarded-For")):
            return None
        if objection := self._objection(request):
            return self.refuse(rejection(*objection))
        protocol = handshakes.reader(self.mafia)
        response = protocol.accept(request)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            response.headers["Sec-WebSocket-Version"] = "13"  # RFC 6455, 4.4.
            return self.refuse(handshakes.written(response, protocol))

        connection = self.service.connect(self.transport, self.address)
        self.transport.set_protocol(connection)
        self.service.connections.upgrade(self, connection)
        if not self.mafia:
            connection.deliver(handshakes.written(response, protocol))
        connection.open(self._opening(request, response))
        if rest:
            connection.data_received(rest)
        return None

    def _objection(self, request: Request) -> tuple[HTTPStatus, str] | None:
        origin, host = header(request, "Origin"), header(request, "Host")
        if origin and not origins.may_connect(self.service.settings, origin, host, self.mafia):
            return HTTPStatus.FORBIDDEN, "This origin is not allowed."
        is_named = self.mafia and header(request, "Upgrade")
        if is_named and not NAME.fullmatch(header(request, "Sec-WebSocket-Protocol")):
            return handshakes.REFUSALS["bad_name"]
        return None

    def _opening(self, request: Request, response: Response) -> Opening:
        if self.mafia:
            name, cookies = header(request, "Sec-WebSocket-Protocol"), header(request, "Cookie")
            reply = list(response.headers.raw_items())
            return Opening("mafia_lines", self.address, None, name, cookies, reply)
        if request.path.startswith("/play"):
            origin = header(request, "Origin") or None
            site = origins.site(self.service.settings, origin, self.service.home)
            return Opening("native", self.address, site)
        return Opening("shitlerd", self.address)

    def refuse(self, response: bytes) -> None:
        """Closing with input unread resets the connection, which could lose the reason. So only
        our half ends now, and the sweep closes the socket soon after."""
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
        self.service.connections.remove(self)
        if self.http is not None:
            self.http.connection_lost(exc)
