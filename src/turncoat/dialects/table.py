"""A room in memory, and the sessions that are in it."""

from collections.abc import Hashable
from typing import Literal, Self

from turncoat.games.events import Seat
from turncoat.rooms import seating
from turncoat.rooms.clock import NEVER
from turncoat.rooms.history import News
from turncoat.rooms.record import Player
from turncoat.rooms.room import Room

Dismissal = Literal["displaced", "removed", "left", "closed", "fault"]


class Listener:
    """A session as its table sees it: something that has a place there, and is told the news."""

    __slots__ = ("player", "seat", "table")

    def __init__(self) -> None:
        self.table: Table | None = None
        self.player: Player | None = None
        self.seat: Seat | None = None

    @classmethod
    def tell(cls, table: "Table", sessions: list[Self], news: list[News], now: float) -> float:
        """Pass on the news, and return when there will be more to send without any."""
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
        self.dialects: dict[type[Listener], list[Listener]] = {}
        self.version: Hashable = None
        self.handles: list[str] = []  # The names that the older protocols use, by seat.

    def sessions(self) -> list[Listener]:
        return [session for sessions in self.dialects.values() for session in sessions]

    def enter(self, session: Listener, player: Player | None) -> None:
        """A token wins at once over a socket that still holds the seat."""
        if player is not None and player.id in self.room.here:
            for other in self.sessions():
                if other.player is player and other is not session:
                    self.dismiss(other, "displaced")
        if session.table is None:
            self.dialects.setdefault(type(session), []).append(session)
        session.table, session.player, session.seat = self, player, self.room.seat_of(player)

    def leave(self, session: Listener, now: float) -> None:
        player = session.player
        self._detach(session)
        if player is not None and player.token:
            seating.drop(self.room, player, now)

    def forget(self, session: Listener) -> None:
        """Make way, without a word to anyone, for another session of the same client."""
        if session.player is not None:
            self.room.here -= {session.player.id}
        self._detach(session)

    def dismiss(self, session: Listener, why: Dismissal) -> None:
        session.dismiss(why)
        self._detach(session)

    def _detach(self, session: Listener) -> None:
        sessions = self.dialects[type(session)]
        sessions.remove(session)
        if not sessions:
            del self.dialects[type(session)]
        session.table = session.player = session.seat = None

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
        self.version, self.handles = room.version, [player.handle for player in room.players]
        seats = {player.id: seat for seat, player in enumerate(room.players)} if room.game else {}
        for session in self.sessions():
            if (player := session.player) is None:
                continue
            if player.token:
                session.seat = seats.get(player.id)
            else:
                self.dismiss(session, "removed")
