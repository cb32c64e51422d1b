"""The way from this node's relays to the holder of one lease, for as long as that lease lasts."""

import asyncio
import logging
from typing import TYPE_CHECKING

from msgspec import msgpack

from turncoat.server.cluster.node_link import NodeLink
from turncoat.server.cluster.protocol import VERSION, Farewell, Hello, Message, Ousted, ToRelay
from turncoat.storage.postgres.lease import TERM, Holder, elapsed

if TYPE_CHECKING:
    from turncoat.server.cluster.node import Node
    from turncoat.server.cluster.relay import Relay

log = logging.getLogger(__name__)
REDIAL = 0.25
UNREACHABLE = 3 * TERM  # Had the node died, its lease would have ended by now.


class Uplink(NodeLink[ToRelay]):
    decoder = msgpack.Decoder(list[ToRelay])

    def __init__(self, route: "Route") -> None:
        super().__init__()
        self.route = route
        self.ended = asyncio.Event()

    def hear(self, message: ToRelay) -> None:
        if isinstance(message, Farewell):
            self.route.abandon()
        elif relay := self.route.relays.get(message.visit):
            relay.hear(message)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.ended.set()


class Route:
    def __init__(self, node: "Node", owner: Holder) -> None:
        self.node, self.owner = node, owner
        self.known_since = self.worked_at = elapsed()
        self.relays: dict[int, Relay] = {}
        self.uplink: Uplink | None = None
        self.dialling = asyncio.create_task(self._keep_dialling())

    def add(self, relay: "Relay") -> None:
        self.relays[relay.visit] = relay
        if self.uplink is not None:
            self.uplink.post(relay.open())

    def post(self, message: Message) -> None:
        """What is lost while there is no uplink is made good when the visit opens again."""
        if self.uplink is not None:
            self.uplink.post(message)

    async def _keep_dialling(self) -> None:
        while True:
            try:
                await self._call()
            except OSError as error:
                self._complain(type(error).__name__)
            else:
                self._complain("it hung up")
            await asyncio.sleep(REDIAL)

    async def _call(self) -> None:
        loop, owner, uplink = asyncio.get_running_loop(), self.owner, Uplink(self)
        try:
            async with asyncio.timeout(TERM):
                await loop.create_connection(
                    lambda: uplink, owner.host, owner.port, ssl=self.node.dialling_tls
                )
            uplink.post(Hello(VERSION, owner.epoch))
            for relay in self.relays.values():
                uplink.post(relay.open())
            self.uplink, began = uplink, elapsed()
            await uplink.ended.wait()
            if elapsed() - began > TERM:
                self.worked_at = elapsed()
        finally:
            self.uplink = None
            uplink.abort()

    def _complain(self, why: str) -> None:
        if elapsed() - self.worked_at > UNREACHABLE and self.node.lease.holds():
            self.worked_at = elapsed()
            fields = {"host": self.owner.host, "port": self.owner.port, "why": why}
            log.warning("A running node cannot be reached; see --node-address", extra=fields)

    def abandon(self) -> None:
        """The lease has ended, so the relays start again."""
        self.dialling.cancel()
        if self.uplink is not None:
            self.uplink.end_with(Ousted(self.node.lease.holder))
        del self.node.routes[self.owner.epoch]
        for relay in list(self.relays.values()):
            relay.go_to(self.node.first_stop())
