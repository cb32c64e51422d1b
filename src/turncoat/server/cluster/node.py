"""One process of a cluster: it keeps its lease, relays its sockets and runs its rooms' sessions."""

import asyncio
import logging
from contextlib import suppress
from typing import Self

from turncoat.server.cluster import trust
from turncoat.server.cluster.downlink import Downlink
from turncoat.server.cluster.protocol import Farewell
from turncoat.server.cluster.registry import ClusterRegistry
from turncoat.server.cluster.relay import Relay
from turncoat.server.cluster.route import Routes
from turncoat.server.net.connection import Connection
from turncoat.server.net.listeners import listen
from turncoat.server.net.service import LAST_COMMIT, Http, Service
from turncoat.server.settings import Settings
from turncoat.storage.postgres.lease import TERM, elapsed
from turncoat.storage.postgres.store import PostgresStore
from turncoat.storage.store import StoreError

log = logging.getLogger(__name__)
BEAT = 0.25  # Seconds between renewals.


class Node(Service):
    registry: ClusterRegistry
    server: asyncio.AbstractServer

    def __init__(self, registry: ClusterRegistry, http: Http, identity: str) -> None:
        super().__init__(registry, http)
        self.lease = registry.lease
        self.lease.on_loss = self._lose_rooms
        self.routes = Routes(self.lease, trust.context(identity, server=False))
        self.downlinks: set[Downlink] = set()

    @classmethod
    async def join(cls, database: str, settings: Settings, http: Http) -> Self:
        listener, *others = listen(*settings.node_address)
        for other in others:
            other.close()
        store = await PostgresStore.open(database)
        identity = await trust.identity(store)
        node = cls(ClusterRegistry(store, settings), http, identity)
        node.server = await asyncio.get_running_loop().create_server(
            lambda: Downlink(node.registry, node.downlinks, node.routes.take_refuge),
            sock=listener,
            ssl=trust.context(identity, server=True),
            ssl_handshake_timeout=TERM,
        )
        await node._take_lease(*listener.getsockname()[:2])
        return node

    async def _take_lease(self, host: str, port: int) -> None:
        await self.lease.take(host, port)
        self.routes.refuge = None
        fields = {"epoch": self.lease.holder.epoch, "host": host, "port": port}
        log.info("This node has a lease", extra=fields)

    def connect(self, transport: asyncio.Transport, address: str) -> Connection:
        return Relay(self.registry, self.connections, transport, address, self.routes)

    def sweep(self) -> None:
        super().sweep()
        for downlink in list(self.downlinks):
            downlink.sweep()
        self.routes.sweep()

    async def run(self) -> None:
        while not self.registry.draining:
            with suppress(StoreError):
                await self._beat()
            await asyncio.sleep(BEAT)

    async def _beat(self) -> None:
        lease = self.lease
        if lease.lost:
            # The outbox may be retrying a write to a lost room. It must fail before there is a new
            # lease, under which it could succeed.
            await self.registry.outbox.flushed()
            await lease.end()
            if self.registry.draining:
                return
            await self._take_lease(lease.holder.host, lease.holder.port)
        elif lease.in_doubt():
            # Players hear of a pause only when the outbox stalls, so wake it even if all are idle.
            self.registry.outbox.work.set()
        asked = elapsed()
        self.routes.keep_only(await lease.renew(), as_of=asked)

    def _lose_rooms(self) -> None:
        """Other nodes may own them now, so cut the links: no held frame may reach a client."""
        if not self.registry.draining:
            log.warning("This node has lost its lease, and its rooms")
            for downlink in list(self.downlinks):
                downlink.abort()
        self.registry.vacate()

    async def close(self) -> None:
        """Hand the rooms over first. If the database is away, the lease runs out instead."""
        self.registry.draining = True
        self.server.close()
        with suppress(TimeoutError, StoreError):
            async with asyncio.timeout(LAST_COMMIT):
                await self.registry.outbox.flushed()
                await self.lease.end()
            for downlink in self.downlinks:
                downlink.end_with(Farewell())
        self.lease.lose()
        await super().close()
