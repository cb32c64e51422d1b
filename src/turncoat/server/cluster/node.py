"""One process of a cluster: it keeps its lease, relays its sockets and receives guests."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Self

from websockets.http11 import Response

from turncoat.server.cluster import trust
from turncoat.server.cluster.downlink import Downlink
from turncoat.server.cluster.protocol import Farewell, Opening
from turncoat.server.cluster.registry import ClusterRegistry
from turncoat.server.cluster.relay import Relay
from turncoat.server.cluster.route import Route
from turncoat.server.net.connection import Connection
from turncoat.server.net.connections import FAREWELL, Connections
from turncoat.server.net.listeners import listen
from turncoat.server.settings import Settings
from turncoat.storage.postgres.lease import TERM, Holder, elapsed
from turncoat.storage.postgres.store import PostgresStore
from turncoat.storage.store import StoreError

log = logging.getLogger(__name__)
BEAT = 0.25  # Seconds between renewals.
Http = Callable[[], asyncio.Protocol]


class Node(Connections):
    registry: ClusterRegistry
    server: asyncio.AbstractServer

    def __init__(self, registry: ClusterRegistry, http: Http, identity: str) -> None:
        super().__init__(registry, http)
        self.lease = registry.lease
        self.lease.on_loss = self._lose_rooms
        self.dialling_tls = trust.context(identity, server=False)
        self.routes: dict[int, Route] = {}  # By epoch.
        self.downlinks: set[Downlink] = set()
        self.draining = False
        self.refuge: Holder | None = None

    @classmethod
    async def join(cls, database: str, settings: Settings, http: Http) -> Self:
        listener, *others = listen(*settings.node_address)
        for other in others:
            other.close()
        store = await PostgresStore.open(database)
        identity = await trust.identity(store)
        node = cls(ClusterRegistry(store, settings), http, identity)
        node.server = await asyncio.get_running_loop().create_server(
            lambda: Downlink(node),
            sock=listener,
            ssl=trust.context(identity, server=True),
            ssl_handshake_timeout=TERM,
        )
        await node._take_lease(*listener.getsockname()[:2])
        return node

    async def _take_lease(self, host: str, port: int) -> None:
        await self.lease.take(host, port)
        self.refuge = None
        fields = {"epoch": self.lease.holder.epoch, "host": host, "port": port}
        log.info("This node has a lease", extra=fields)

    def connect(self, transport: asyncio.Transport, address: str) -> Connection:
        return Relay(self, transport, address)

    def seat(self, connection: Connection, name: str, cookies: str, response: Response) -> None:
        assert isinstance(connection, Relay)
        headers = list(response.headers.raw_items())
        connection.begin(Opening("mafia_lines", connection.address, None, name, cookies, headers))

    def first_stop(self) -> Holder:
        return self.refuge or self.lease.holder

    def take_refuge(self, other: Holder) -> None:
        """Until this node has a lease again, its relays find their rooms through the other."""
        self.lease.lose()
        self.refuge = other
        if own := self.routes.get(self.lease.holder.epoch):
            own.abandon()

    def route_to(self, owner: Holder) -> Route:
        if owner.epoch not in self.routes:
            self.routes[owner.epoch] = Route(self, owner)
        return self.routes[owner.epoch]

    def sweep(self) -> None:
        super().sweep()
        for downlink in list(self.downlinks):
            downlink.sweep()
        for route in self.routes.values():
            if route.uplink is not None:
                route.uplink.sweep()

    async def keep_open(self) -> None:
        while not self.draining:
            with suppress(StoreError):
                await self._beat()
            await asyncio.sleep(BEAT)

    async def _beat(self) -> None:
        lease = self.lease
        if lease.lost:
            await (
                self.registry.outbox.flushed()
            )  # No write may outlive the lease it was made under.
            await lease.end()
            if self.draining:
                return
            await self._take_lease(lease.holder.host, lease.holder.port)
        elif lease.in_doubt():
            self.registry.outbox.work.set()  # Even idle tables are then told that play is paused.
        asked = elapsed()
        epochs = await lease.renew()
        for epoch, route in list(self.routes.items()):
            if epoch not in epochs and route.known_since < asked:
                route.abandon()

    def _lose_rooms(self) -> None:
        """Nothing more is said of them. The relays find their new owners."""
        if not self.draining:
            log.warning("This node has lost its lease, and its rooms")
            for downlink in list(self.downlinks):
                downlink.abort()
        self.registry.vacate()

    async def close(self) -> None:
        """Hand the rooms over first. If the database is away, the lease runs out instead."""
        self.draining = True
        self.server.close()
        with suppress(TimeoutError, StoreError):
            async with asyncio.timeout(FAREWELL):
                await self.registry.outbox.flushed()
                await self.lease.end()
            for downlink in self.downlinks:
                downlink.end_with(Farewell())
        self.lease.lose()
        await super().close()
