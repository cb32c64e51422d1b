"""The owner's end of a link between nodes, and the sessions that came over it."""

import asyncio
import logging
from collections.abc import Callable

from msgspec import msgpack

from turncoat.server.cluster.node_link import NodeLink, packed
from turncoat.server.cluster.protocol import (
    VERSION,
    Heard,
    Hello,
    Left,
    Message,
    Open,
    Ousted,
    ToOwner,
)
from turncoat.server.cluster.registry import ClusterRegistry
from turncoat.server.cluster.remote_session import RemoteSession
from turncoat.storage.postgres.lease import Holder

log = logging.getLogger(__name__)


class Downlink(NodeLink[ToOwner]):
    """The outbox sees it as one recipient, so all its sessions' frames go out in one write."""

    decoder = msgpack.Decoder(list[ToOwner])

    def __init__(
        self, registry: ClusterRegistry, links: set["Downlink"], on_ousted: Callable[[Holder], None]
    ) -> None:
        super().__init__()
        self.registry, self.links, self.on_ousted = registry, links, on_ousted
        self.remotes: dict[int, RemoteSession] = {}
        self.speakers: dict[RemoteSession, None] = {}

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.links.add(self)

    def hear(self, message: ToOwner) -> None:
        if self.registry.draining:  # The relay keeps the message, for the next owner.
            return
        if isinstance(message, Heard):
            if (remote := self.remotes.get(message.visit)) and not remote.mute:
                remote.receive(message.message)
        elif isinstance(message, Open):
            self.remotes[message.visit] = RemoteSession(self.registry, self, message)
        elif isinstance(message, Left):
            if remote := self.remotes.get(message.visit):
                remote.leave()
        elif isinstance(message, Ousted):
            self.on_ousted(message.teller)
        else:
            self._greet(message)

    def _greet(self, hello: Hello) -> None:
        lease = self.registry.lease
        if hello.version != VERSION:
            log.error("A node speaks another version", extra={"version": hello.version})
        if hello.version != VERSION or hello.epoch != lease.holder.epoch or lease.lost:
            self.abort()

    def hold_for(self, remote: RemoteSession) -> None:
        if not self.speakers:
            self.registry.outbox.hold_for(self)
        self.speakers[remote] = None

    def forget(self, remote: RemoteSession) -> None:
        if self.remotes.get(remote.visit) is remote:  # After a redial the visit has a newer one.
            del self.remotes[remote.visit]

    @property
    def held(self) -> bytes:
        """The outbox reads this as a commit begins, so the cursors match what it stores."""
        messages: list[Message] = []
        for remote in self.speakers:
            remote.report(messages)
        return packed(messages)

    @held.setter
    def held(self, _: bytes) -> None:
        self.speakers.clear()

    def deliver(self, frames: bytes) -> None:
        if not self.registry.lease.lost:
            self.write(frames)

    def sweep(self) -> None:
        super().sweep()
        if self.registry.outbox.is_stalled():
            for remote in self.remotes.values():
                remote.session.stall()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.links.discard(self)
        if not self.registry.draining:
            for remote in list(self.remotes.values()):
                remote.leave()
