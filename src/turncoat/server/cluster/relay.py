"""A client's socket, whose session runs at whichever node owns its room."""

import asyncio
from secrets import randbits
from typing import TYPE_CHECKING

from msgspec.structs import replace

from turncoat.dialects.native.session import NativeSession
from turncoat.server.cluster.protocol import (
    Aside,
    Close,
    Heard,
    Left,
    Open,
    Opening,
    Parcel,
    Referral,
)
from turncoat.server.cluster.route import Route
from turncoat.server.live.driver import MOST_WAITING
from turncoat.server.live.outbox import LONGEST_GAP
from turncoat.server.net.connection import Connection
from turncoat.storage.postgres.lease import Holder

if TYPE_CHECKING:
    from turncoat.server.cluster.node import Node


class Relay(Connection):
    """Its own session never hears a message. It only says when play is paused."""

    __slots__ = ("cursor", "opening", "route", "unhandled", "visit")
    connections: "Node"
    opening: Opening

    def __init__(self, connections: "Node", transport: asyncio.Transport, address: str) -> None:
        super().__init__(connections, transport, address)
        self.visit = randbits(63)
        self.route: Route | None = None
        self.cursor = b""
        self.unhandled: list[bytes] = []

    def begin(self, opening: Opening) -> None:
        self.opening = opening
        self.go_to(self.connections.first_stop())

    def go_to(self, owner: Holder) -> None:
        if self.route is not None:
            del self.route.relays[self.visit]
        self.route = self.connections.route_to(owner)
        self.route.add(self)

    def open(self) -> Open:
        return Open(self.visit, self.opening, self.cursor, self.unhandled.copy())

    def receive(self, message: bytes) -> None:
        self.unhandled.append(message)
        if len(self.unhandled) > MOST_WAITING:
            self._expel("too many messages")
        elif self.route is not None:
            self.route.post(Heard(self.visit, message))
        elif isinstance(self.session, NativeSession):
            self.begin(Opening("native", self.address, self.session.site))
        else:
            self.begin(Opening("shitlerd", self.address))

    async def _next_turn(self) -> None:
        while self.unhandled and not self.mute:
            await asyncio.sleep(LONGEST_GAP)

    def hear(self, news: Parcel | Aside | Close | Referral) -> None:
        if self.mute:
            return
        if isinstance(news, Parcel):
            del self.unhandled[: news.handled]
            self.cursor = news.cursor
            if news.frames:
                self.deliver(news.frames)
            if news.cursor and (self.opening.reply_headers or self.opening.debt):
                self.opening = replace(self.opening, cookies="", reply_headers=[], debt=0.0)
        elif isinstance(news, Aside):
            self.deliver(news.frames)
        elif isinstance(news, Referral):
            self.opening = news.opening
            self.go_to(news.owner)
            self.strike()  # Each new guest starts with none.
        elif news.code is None:
            self.hang_up()
        else:
            self.close(news.code, news.reason)

    def sweep(self, stalled: bool) -> None:
        """Only the owner can tell whether the store is away for its room."""
        in_room = bool(self.cursor) and not self.mute
        super().sweep(in_room and self.route is not None and self.route.uplink is None)
        if in_room:
            self.age = 0

    def _leave(self) -> None:
        self.mute = True
        if self.route is not None:
            del self.route.relays[self.visit]
            self.route.post(Left(self.visit))
            self.route = None
