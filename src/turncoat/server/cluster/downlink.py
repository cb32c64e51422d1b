"""The owner's end of a trunk, and the guests who came by it."""

import asyncio
import logging
from typing import TYPE_CHECKING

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
from turncoat.server.cluster.remote_session import RemoteSession

if TYPE_CHECKING:
    from turncoat.server.cluster.node import Node

log = logging.getLogger(__name__)


class Downlink(NodeLink[ToOwner]):
    """It is the outbox's one recipient for all its guests."""

    decoder = msgpack.Decoder(list[ToOwner])

    def __init__(self, node: "Node") -> None:
        super().__init__()
        self.node = node
        self.remotes: dict[int, RemoteSession] = {}
        self.speakers: dict[RemoteSession, None] = {}

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.node.downlinks.add(self)

    def hear(self, message: ToOwner) -> None:
        if self.node.draining:  # The relay keeps the message, for the next owner.
            return
        if isinstance(message, Heard):
            if (remote := self.remotes.get(message.visit)) and not remote.mute:
                remote.receive(message.message)
        elif isinstance(message, Open):
            self.remotes[message.visit] = RemoteSession(self, message)
        elif isinstance(message, Left):
            if remote := self.remotes.get(message.visit):
                remote.leave()
        elif isinstance(message, Ousted):
            self.node.take_refuge(message.teller)
        else:
            self._greet(message)

    def _greet(self, hello: Hello) -> None:
        lease = self.node.lease
        if hello.version != VERSION:
            log.error("A node speaks another version", extra={"version": hello.version})
        if hello.version != VERSION or hello.epoch != lease.holder.epoch or lease.lost:
            self.abort()

    def hold_for(self, remote: RemoteSession) -> None:
        if not self.speakers:
            self.node.registry.outbox.hold_for(self)
        self.speakers[remote] = None

    @property
    def held(self) -> bytes:
        """The outbox takes this as a commit begins, when every bookmark is true of that commit."""
        messages: list[Message] = []
        for remote in self.speakers:
            remote.report(messages)
        return packed(messages)

    @held.setter
    def held(self, _: bytes) -> None:
        self.speakers.clear()

    def deliver(self, frames: bytes) -> None:
        if not self.node.lease.lost:
            self.write(frames)

    def sweep(self) -> None:
        super().sweep()
        if self.node.registry.outbox.is_stalled():
            for remote in self.remotes.values():
                remote.session.stall()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.node.downlinks.discard(self)
        if not self.node.draining:
            for remote in list(self.remotes.values()):
                remote.leave()
