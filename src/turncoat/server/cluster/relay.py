"""A client's socket, whose session runs at whichever node owns its room."""

import asyncio
from secrets import randbits, token_bytes

from msgspec.structs import replace

from turncoat.server.cluster.protocol import (
    Arriving,
    Aside,
    ForClient,
    Heard,
    Left,
    Open,
    Parcel,
    Referral,
)
from turncoat.server.cluster.route import Route, Routes
from turncoat.server.live.driver import MOST_WAITING
from turncoat.server.live.outbox import LONGEST_GAP
from turncoat.server.live.registry import RoomRegistry
from turncoat.server.net.connection import Connection
from turncoat.server.net.connections import Connections
from turncoat.server.net.opening import Opening, new_session
from turncoat.storage.postgres.lease import Holder


class Relay(Connection):
    """It keeps a local session too, but only to word "play is paused" while it has no owner."""

    __slots__ = (
        "confirmed",
        "cursor",
        "opening",
        "route",
        "routes",
        "secret",
        "unhandled",
        "visit",
    )

    def __init__(
        self,
        registry: RoomRegistry,
        connections: Connections,
        transport: asyncio.Transport,
        address: str,
        routes: Routes,
    ) -> None:
        super().__init__(registry, connections, transport, address)
        self.routes = routes
        self.visit = randbits(63)
        self.secret = token_bytes(16)
        self.route: Route | None = None
        self.cursor = b""
        self.unhandled: list[bytes] = []
        self.confirmed = 0

    def open(self, opening: Opening) -> None:
        self.opening, self.session = opening, new_session(self, opening)
        if opening.unanswered_key:  # The other dialects need no owner until their first message.
            self.go_to(self.routes.first_stop())

    def go_to(self, owner: Holder) -> None:
        if self.route is not None:
            del self.route.relays[self.visit]
        self.route = self.routes.to(owner)
        self.route.add(self)

    def request(self) -> Open:
        return Open(
            self.visit,
            self.opening,
            self.cursor,
            self.unhandled.copy(),
            self.confirmed,
            self.secret,
        )

    def receive(self, message: bytes) -> None:
        self.unhandled.append(message)
        if len(self.unhandled) > MOST_WAITING:
            self.expel("too many messages")
        elif self.route is not None:
            self.route.post(Heard(self.visit, message))
        else:
            self.go_to(self.routes.first_stop())

    async def next_turn(self) -> None:
        while self.unhandled and not self.mute:
            await asyncio.sleep(LONGEST_GAP)

    def hear(self, news: ForClient) -> None:
        if self.mute:
            return
        if isinstance(news, Parcel):
            del self.unhandled[: news.handled]
            self.confirmed += news.handled
            self.cursor = news.cursor
            if news.frames:
                self.deliver(news.frames)
            if news.cursor and (self.opening.unanswered_key or self.opening.debt):
                self.opening = replace(self.opening, cookies="", unanswered_key="", debt=0.0)
        elif isinstance(news, Aside):
            self.deliver(news.frames)
        elif isinstance(news, Arriving):
            self.opening = replace(self.opening, cookies=news.cookies)
        elif isinstance(news, Referral):
            self.opening = news.opening
            self.go_to(news.owner)
            self.strike()  # A new session has no strikes, so referrals would evade the limit.
        elif news.code is None:
            self.hang_up()
        else:
            self.close(news.code, news.reason)

    def sweep(self, stalled: bool) -> None:
        """This node's own stall does not concern a room elsewhere, but a broken link to it does."""
        in_room = bool(self.cursor) and not self.mute
        super().sweep(in_room and self.route is not None and self.route.uplink is None)
        if in_room:
            self.age = 0

    def leave(self) -> None:
        self.mute = True
        if self.route is not None:
            del self.route.relays[self.visit]
            self.route.post(Left(self.visit))
            self.route = None
