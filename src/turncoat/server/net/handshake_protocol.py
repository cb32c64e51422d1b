"""A new socket, until its request shows whether it is a WebSocket or plain HTTP."""

import asyncio
import re
from http import HTTPStatus
from typing import cast

from turncoat.dialects.mafia_lines.session import NAME
from turncoat.server.live.accounts import Account
from turncoat.server.live.unread import UNNOTICED_BYTES
from turncoat.server.net import addresses, handshakes, limits, origins
from turncoat.server.net.handshakes import Objection, UpgradeRequest, rejection
from turncoat.server.net.opening import Opening
from turncoat.server.net.service import Service
from turncoat.server.ops import metrics

WEBSOCKET = re.compile(rb"[A-Z]+ /(socket|play)/?[ ?]")


class HandshakeProtocol(asyncio.Protocol):
    """For plain HTTP it stays in front of aiohttp, so that the same limits hold."""

    __slots__ = (
        "account",
        "address",
        "age",
        "head",
        "http",
        "mafia",
        "peer",
        "service",
        "transport",
    )

    def __init__(self, service: Service, mafia: bool) -> None:
        self.service, self.mafia = service, mafia
        self.head: bytes | None = b""  # None once it has been dealt with.
        self.http: asyncio.Protocol | None = None
        self.address = ""
        self.account: Account | None = None  # Known when the address is.
        self.age = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self.peer: str = (transport.get_extra_info("peername") or ["0.0.0.0"])[0]
        self.transport.set_write_buffer_limits(UNNOTICED_BYTES)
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
                self.account = self.service.registry.outbox.accounts.of(address)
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
            self._upgrade(head + end, rest)
        elif end:
            self.http, self.head = self.service.http(), None
            self.http.connection_made(self.transport)
            # Bytes that are not UTF-8 would become text that aiohttp cannot write back.
            self.http.data_received(head.decode(errors="replace").encode() + end)

    def _upgrade(self, head: bytes, rest: bytes) -> None:
        request = UpgradeRequest()
        if objection := request.read(head) or self._objection(request):
            self.refuse(rejection(*objection))
        elif self.identify([request.header(b"x-forwarded-for")]):
            connection = self.service.connect(self.transport, self.address)
            self.transport.set_protocol(connection)
            self.service.connections.upgrade(self, connection)
            if not self.mafia:
                connection.deliver(handshakes.acceptance(request.header(b"sec-websocket-key")))
            connection.open(self._opening(request))
            if rest:
                connection.data_received(rest)

    def _objection(self, request: UpgradeRequest) -> Objection | None:
        settings, origin = self.service.settings, request.header(b"origin")
        if origin and not origins.may_connect(
            settings, origin, request.header(b"host"), self.mafia
        ):
            return HTTPStatus.FORBIDDEN, "This origin is not allowed."
        if self.mafia and not NAME.fullmatch(request.header(b"sec-websocket-protocol")):
            return handshakes.REFUSALS["bad_name"]
        return None

    def _opening(self, request: UpgradeRequest) -> Opening:
        if self.mafia:
            name, key = (
                request.header(b"sec-websocket-protocol"),
                request.header(b"sec-websocket-key"),
            )
            return Opening("mafia_lines", self.address, None, name, request.header(b"cookie"), key)
        if request.target.startswith(b"/play"):
            origin = request.header(b"origin") or None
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

    def pause_writing(self) -> None:
        """A reply is written whole, so what waits now is the most that ever will."""
        if self.account is not None:
            self.account.unread.note(self.transport)

    def resume_writing(self) -> None:
        if self.account is not None:
            self.account.unread.forget(self.transport)

    def sweep(self, stalled: bool) -> None:
        self.age += 1
        if self.age > (limits.HANDSHAKE if self.http is None else limits.HTTP_REPLY):
            self.transport.abort()

    def close(self, code: int, reason: str) -> None:
        self.transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self.service.connections.remove(self)
        self.resume_writing()
        if self.http is not None:
            self.http.connection_lost(exc)
