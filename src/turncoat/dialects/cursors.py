"""Where a session has got to, so that one in another process can carry on from there.

Clients of the older protocols neither reconnect nor expect to be told anything twice.
"""

from msgspec import Struct

from turncoat.dialects.session import Session
from turncoat.dialects.table import Dismissal, Table
from turncoat.games.events import Event
from turncoat.rooms import seating
from turncoat.rooms.history import Chat, News, Notice
from turncoat.rooms.record import Player


class ResumeCursor(Struct, array_like=True, gc=False):
    room: str
    player: int | None  # None for a spectator.
    token: bytes  # Hashed.
    step: int
    events: int  # How many the session has been told of, whether or not they reached its seat.
    chat: int  # The number of the last line, in the same way.
    ids: int  # A player with a higher id has joined since.
    unsaid: list[str]


def place(session: Session, table: Table) -> ResumeCursor:
    room, player = table.room, session.player
    events, chat = len(room.history.whole.events), room.record.said
    for untold in room.news:
        events -= isinstance(untold, Event)
        chat -= isinstance(untold, Chat)
    id, token = (None, b"") if player is None else (player.id, player.token)
    step = -1 if room.game is None else room.game.step
    return ResumeCursor(
        room.record.name, id, token, step, events, chat, room.record.ids, session.unsaid()
    )


def _lost_seat(table: Table, player: Player | None, mark: ResumeCursor) -> Dismissal | None:
    if mark.player is None:
        return None
    if player is None or player.left:
        return "removed"
    return "displaced" if player.token != mark.token or player.id in table.room.here else None


def pick_up(session: Session, table: Table, mark: ResumeCursor, now: float) -> None:
    """Put a new session in the old one's place, and tell it only what its client missed."""
    room = table.room
    table.publish(now)
    player = next((player for player in room.players if player.id == mark.player), None)
    if why := _lost_seat(table, player, mark):
        session.dismiss(why)
        return
    history = room.history.whole
    missed: list[News] = [Notice("join", new) for new in room.players if new.id > mark.ids]
    missed += [*history.events[mark.events :], *(c for c in history.chat if c.number > mark.chat)]
    if player is not None:
        seating.come_back(room, player, now)
    table.enter(session, player)
    session.carry_on(table, mark.unsaid, now)
    type(session).tell(table, [session], missed, now)
