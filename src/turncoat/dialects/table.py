"""A room in memory, and the sessions that are in it."""

from collections.abc import Hashable
from typing import Literal, Self

from turncoat.games.events import Seat
from turncoat.rooms import seating, spectators
from turncoat.rooms.clock import NEVER
from turncoat.rooms.history import HandedOver, News
from turncoat.rooms.record import Player
from turncoat.rooms.room import Room, Spectator

Dismissal = Literal["displaced", "removed", "left", "closed", "fault"]


class Subscriber:
    """A session as its table sees it: something that has a place there, and is told the news."""

    __slots__ = ("player", "seat", "spectator", "table")

    def __init__(self) -> None:
        self.table: Table | None = None
        self.player: Player | None = None
        self.seat: Seat | None = None
        self.spectator: int | None = None  # Its id, while it only watches.

    @classmethod
    def tell(cls, table: "Table", sessions: list[Self], news: list[News], now: float) -> float:
        """Pass on the news, and return when there will be more to send without any."""
        raise NotImplementedError

    def take_seat(self, table: "Table", player: Player, token: str) -> None:
        """The table has given this spectator the seat that it asked for."""
        raise NotImplementedError

    def dismiss(self, why: Dismissal) -> None:
        """This session has just lost its place at the table."""
        raise NotImplementedError

    def retract(self) -> None:
        """Drop what it was told that has not yet gone to the store."""
        raise NotImplementedError


class Table:
    """News is published once for a whole batch of moves.

    So whatever changes the seats, or tells a session the past, must call `publish` first.
    """

    def __init__(self, room: Room) -> None:
        self.room = room
        self.dialects: dict[type[Subscriber], list[Subscriber]] = {}
        self.version: Hashable = None
        self.handles: list[str] = []  # The names that the older protocols use, by seat.

    def sessions(self) -> list[Subscriber]:
        return [session for sessions in self.dialects.values() for session in sessions]

    def enter(self, session: Subscriber, player: Player | None) -> None:
        """A token wins at once over a socket that still holds the seat."""
        if player is not None and player.id in self.room.here:
            for other in self.sessions():
                if other.player is player and other is not session:
                    self.dismiss(other, "displaced")
        if session.table is None:
            self.dialects.setdefault(type(session), []).append(session)
        self._stop_watching(session)
        session.table, session.player, session.seat = self, player, self.room.seat_of(player)

    def watch(self, session: Subscriber, spectator: Spectator) -> None:
        self.enter(session, None)
        session.spectator = spectators.arrive(self.room, spectator)

    def _stop_watching(self, session: Subscriber) -> None:
        if session.spectator is not None:
            spectators.depart(self.room, session.spectator)
            session.spectator = None

    def leave(self, session: Subscriber, now: float) -> None:
        player = session.player
        self._detach(session)
        if player is not None and player.token:
            seating.drop(self.room, player, now)

    def forget(self, session: Subscriber) -> None:
        """Make way, without a word to anyone, for another session of the same client."""
        if session.player is not None:
            self.room.here -= {session.player.id}
        self._detach(session)

    def dismiss(self, session: Subscriber, why: Dismissal) -> None:
        session.dismiss(why)
        self._detach(session)

    def _detach(self, session: Subscriber) -> None:
        self._stop_watching(session)
        sessions = self.dialects[type(session)]
        sessions.remove(session)
        if not sessions:
            del self.dialects[type(session)]
        session.table = session.player = session.seat = None

    def has_news(self) -> bool:
        return bool(self.room.news) or self.room.version != self.version

    def publish(self, now: float) -> float:
        """Tell the sessions what has happened, and return when to do so again regardless."""
        room = self.room
        if room.version != self.version:
            self._reseat()
        news, room.news = room.news, []
        again = NEVER
        for dialect, sessions in self.dialects.items():
            again = min(again, dialect.tell(self, sessions, news, now))
        return again

    def _reseat(self) -> None:
        room = self.room
        for item in room.news:
            if isinstance(item, HandedOver):
                asker = next(s for s in self.sessions() if s.spectator == item.spectator)
                asker.take_seat(self, item.player, item.token)
        self.version, self.handles = room.version, [player.handle for player in room.players]
        seats = {player.id: seat for seat, player in enumerate(room.players[: room.seats])}
        for session in self.sessions():
            if (player := session.player) is None:
                if session.spectator not in room.spectators:
                    self.dismiss(session, "removed")
            elif player.token:
                session.seat = seats.get(player.id)
            else:
                self.dismiss(session, "removed")
