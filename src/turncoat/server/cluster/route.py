"""The ways from this node's relays to the nodes that own their rooms."""

import asyncio
import logging
import ssl
from collections.abc import Callable
from typing import Protocol

from msgspec import msgpack

from turncoat.server.cluster.node_link import NodeLink
from turncoat.server.cluster.protocol import (
    VERSION,
    Farewell,
    ForClient,
    Hello,
    Message,
    Open,
    Ousted,
    ToRelay,
)
from turncoat.storage.postgres.lease import TERM, Holder, Lease, elapsed

log = logging.getLogger(__name__)
REDIAL = 0.25  # Seconds.
UNREACHABLE = 3 * TERM  # Had the node died, its lease would have ended by now.


class Relayed(Protocol):
    """A relay, as its route sees it."""

    visit: int

    def request(self) -> Open:
        """All that an owner needs to start its session, or to carry it on."""

    def hear(self, news: ForClient) -> None: ...

    def go_to(self, owner: Holder) -> None: ...


class Uplink(NodeLink[ToRelay]):
    """The relays' end of a link."""

    decoder = msgpack.Decoder(list[ToRelay])

    def __init__(self, relays: dict[int, Relayed], on_farewell: Callable[[], None]) -> None:
        super().__init__()
        self.relays, self.on_farewell = relays, on_farewell
        self.ended = asyncio.Event()

    def hear(self, message: ToRelay) -> None:
        if isinstance(message, Farewell):
            self.on_farewell()
        elif relay := self.relays.get(message.visit):
            relay.hear(message)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.ended.set()


class Route:
    """The way to the holder of one lease. It dials again whenever its link breaks."""

    def __init__(self, routes: "Routes", owner: Holder) -> None:
        self.routes, self.owner = routes, owner
        self.known_since = self.worked_at = elapsed()
        self.relays: dict[int, Relayed] = {}
        self.uplink: Uplink | None = None
        self.dialling = asyncio.create_task(self._keep_dialling())

    def add(self, relay: Relayed) -> None:
        self.relays[relay.visit] = relay
        if self.uplink is not None:
            self.uplink.post(relay.request())

    def post(self, message: Message) -> None:
        """With no link it is dropped, since relays resend unconfirmed messages on a new one."""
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
        loop, owner = asyncio.get_running_loop(), self.owner
        uplink = Uplink(self.relays, self.abandon)
        try:
            async with asyncio.timeout(TERM):
                await loop.create_connection(
                    lambda: uplink, owner.host, owner.port, ssl=self.routes.tls
                )
            uplink.post(Hello(VERSION, owner.epoch))
            for relay in self.relays.values():
                uplink.post(relay.request())
            self.uplink, began = uplink, elapsed()
            await uplink.ended.wait()
            if elapsed() - began > TERM:
                self.worked_at = elapsed()
        finally:
            self.uplink = None
            uplink.abort()

    def _complain(self, why: str) -> None:
        if elapsed() - self.worked_at > UNREACHABLE and self.routes.lease.holds():
            self.worked_at = elapsed()
            fields = {"host": self.owner.host, "port": self.owner.port, "why": why}
            log.warning("A running node cannot be reached; see --node-address", extra=fields)

    def abandon(self) -> None:
        """The owner's lease has ended, so its relays look for their rooms again."""
        self.dialling.cancel()
        if self.uplink is not None:
            self.uplink.end_with(Ousted(self.routes.lease.holder))
        del self.routes.by_epoch[self.owner.epoch]
        for relay in list(self.relays.values()):
            relay.go_to(self.routes.first_stop())


class Routes:
    def __init__(self, lease: Lease, tls: ssl.SSLContext) -> None:
        self.lease, self.tls = lease, tls
        self.by_epoch: dict[int, Route] = {}
        self.refuge: Holder | None = None

    def to(self, owner: Holder) -> Route:
        if owner.epoch not in self.by_epoch:
            self.by_epoch[owner.epoch] = Route(self, owner)
        return self.by_epoch[owner.epoch]

    def first_stop(self) -> Holder:
        """The node that a relay asks first, and that refers it on to its room's owner."""
        return self.refuge or self.lease.holder

    def take_refuge(self, other: Holder) -> None:
        """Another node says that this one's lease has ended, so this one may have no database.

        Until it has a lease again, its relays ask that node where their rooms are.
        """
        self.lease.lose()
        self.refuge = other
        if own := self.by_epoch.get(self.lease.holder.epoch):
            own.abandon()

    def keep_only(self, epochs: set[int], as_of: float) -> None:
        """Abandon the routes to leases that are not among `epochs`, which were read at `as_of`.

        A route made since then is kept, as its lease may have been taken since then too.
        """
        for epoch, route in list(self.by_epoch.items()):
            if epoch not in epochs and route.known_since < as_of:
                route.abandon()

    def sweep(self) -> None:
        for route in self.by_epoch.values():
            if route.uplink is not None:
                route.uplink.sweep()
