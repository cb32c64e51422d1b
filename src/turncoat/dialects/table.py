"""A room in memory, and the sessions that are in it."""

from turncoat.dialects.session import Dismissal, Session
from turncoat.rooms import seating
from turncoat.rooms.clock import NEVER
from turncoat.rooms.record import Player
from turncoat.rooms.room import Room


class Table:
    """News is published once for a whole batch of moves.

    So whatever changes the seats, or tells a session the past, must call `publish` first.
    """

    def __init__(self, room: Room) -> None:
        self.room = room
        self.dialects: dict[type[Session], list[Session]] = {}
        self.version = -1
        self.handles: list[str] = []  # The names that the older protocols use, by seat.

    def sessions(self) -> list[Session]:
        return [session for sessions in self.dialects.values() for session in sessions]

    def enter(self, session: Session, player: Player | None) -> None:
        """A token wins at once over a socket that still holds the seat."""
        if player is not None and player.id in self.room.here:
            for other in self.sessions():
                if other.player is player and other is not session:
                    self.dismiss(other, "displaced")
        if session.table is None:
            self.dialects.setdefault(type(session), []).append(session)
        session.table, session.player, session.seat = self, player, self.room.seat_of(player)

    def leave(self, session: Session, now: float) -> None:
        player = session.player
        self._detach(session)
        if player is not None and player.token:
            seating.drop(self.room, player, now)

    def forget(self, session: Session) -> None:
        """Make way, without a word to anyone, for another session of the same client."""
        if session.player is not None:
            self.room.here.discard(session.player.id)
        self._detach(session)

    def dismiss(self, session: Session, why: Dismissal) -> None:
        session.dismiss(why)
        self._detach(session)

    def _detach(self, session: Session) -> None:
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
