"""A socket on the Mafia port."""

import re
from contextlib import suppress
from typing import Self

from msgspec import Struct
from websockets.frames import CloseCode

from turncoat.dialects.frames import frame
from turncoat.dialects.mafia_lines import lines
from turncoat.dialects.session import Driver, Session
from turncoat.dialects.table import Table
from turncoat.games.events import Event, Fact, known_to, reaches
from turncoat.games.mafia import LINE_SETUP, RULES, facts, moves
from turncoat.games.mafia.game import Mafia
from turncoat.rooms import seating
from turncoat.rooms.clock import NEVER
from turncoat.rooms.history import News
from turncoat.rooms.manners import ARRIVALS
from turncoat.rooms.refusal import Refused

NAME = re.compile(r"[A-Za-z0-9_.-]{1,24}")
RESERVED = (lines.NOBODY.lower(), "__proto__")  # The browser client keys an object by name.
LOADING = 10.0  # Seconds that a page has to load its team's script.
AWAITING_SCRIPT = ""  # Stands for that wait among unsaid lines.

# The browser client hides whatever banner is up 3 s after it shows one of the first kind.
BANNER = 3.1
PASSING = ("#KILLED", "#ELIMINATED", *lines.OPENINGS.values())
LASTING = ("#DISCUSSION", "#WIN")


class Seating(Struct, frozen=True):
    """How many sit at each table, and how many of those are bots."""

    players: int
    bots: int


def ticket_for(table: Table, token: str) -> str:
    """What a client's cookie holds."""
    return f"{table.room.record.name}.{token}"


class MafiaSession(Session):
    __slots__ = ("banner_ends", "loading", "loading_ends", "queue")

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self.queue: list[str] = []
        self.banner_ends = self.loading_ends = -NEVER
        self.loading: facts.RoleDealt | None = None  # Until the page answers #LOADED.

    async def arrive(self, name: str, ticket: str, size: Seating) -> str:
        """Take a seat, and return the ticket that reclaims it."""
        if not NAME.fullmatch(name) or name.lower() in RESERVED:
            raise Refused("bad_name")
        if ticket:
            try:
                await self._return(name, ticket)
                return ticket
            except Refused as refusal:
                # A new seat's cookie replaces the old one, so the old seat must be surely gone.
                if refusal.reason not in ("room_not_found", "bad_token"):
                    raise
        table = await self.driver.filling(RULES, LINE_SETUP)
        room, now = table.room, self.driver.now()
        player, token = seating.join(room, name, now, key=self.join_key)
        table.enter(self, player)
        if len(room.players) >= size.players - size.bots:
            for _ in range(size.bots):
                seating.add_bot(room)
            room.start(now)
            table.publish(now)
        return ticket_for(table, token)

    async def _return(self, name: str, ticket: str) -> None:
        room_name, _, token = ticket.partition(".")
        table = await self.driver.find(room_name, token, [ARRIVALS])
        room, now = table.room, self.driver.now()
        game, player = room.game, seating.owner(room, token)
        if not isinstance(game, Mafia) or game.outcome or player is None or player.name != name:
            raise Refused("bad_token")
        if not game.alive(room.players.index(player)):
            raise Refused("bad_token")
        table.publish(now)
        seating.come_back(room, player, now)
        table.enter(self, player)
        log = known_to(self.seat, room.history.whole.events)
        for fact in [log[0], *lines.reminders(game, log)]:
            self._hear(fact, table, now)

    def receive(self, text: bytes, now: float) -> None:
        line, table = text.decode(errors="replace").strip(), self.table
        if table is None or not isinstance(game := table.room.game, Mafia):
            raise Refused("no_game")
        if self.loading and line == f"#LOADED_{self.loading.role.upper()}_JS":
            self._loaded(self.loading, table)
            self._ready(now)
        elif self.queue or self.loading:  # It cannot be answering what it has not been told.
            raise Refused("too_late")
        else:
            self.play(lines.move_for(line, game, table.handles), now)

    def _ready(self, now: float) -> None:
        with suppress(Refused):  # The first night may have come already.
            self.play(moves.Ready(), now)

    def _loaded(self, dealt: facts.RoleDealt, table: Table) -> None:
        self.queue.insert(0, lines.team_line(dealt, table.handles))
        self.loading = None

    def _hear(self, fact: Fact, table: Table, now: float) -> None:
        if isinstance(fact, facts.RoleDealt):
            for line in lines.introduction(fact, table.handles):
                self.driver.send(frame(line.encode()))
            if fact.team:
                self.loading, self.loading_ends = fact, now + LOADING
            else:
                self._ready(now)
        elif news := lines.line_for(fact, table.handles):
            self.queue.append(news)
        elif isinstance(fact, facts.Ended):  # This protocol has no line for a draw.
            self.driver.close(CloseCode.NORMAL_CLOSURE, "draw")

    def _send_due(self, table: Table, now: float) -> float:
        if self.loading:
            if now < self.loading_ends:
                return self.loading_ends
            self._loaded(self.loading, table)
        while self.queue:
            if self.queue[0].startswith(LASTING) and now < self.banner_ends:
                return self.banner_ends
            line = self.queue.pop(0)
            self.driver.send(frame(line.encode()))
            if line.startswith(PASSING):
                self.banner_ends = now + BANNER
        return NEVER

    @classmethod
    def tell(cls, table: Table, sessions: list[Self], news: list[News], now: float) -> float:
        events = [item for item in news if isinstance(item, Event)]
        for session in sessions:
            for event in events:
                if reaches(event.audience, session.seat):
                    session._hear(event.fact, table, now)
        return min(session._send_due(table, now) for session in sessions)

    def unsaid(self) -> list[str]:
        return [AWAITING_SCRIPT, *self.queue] if self.loading else self.queue

    def carry_on(self, table: Table, unsaid: list[str], now: float) -> None:
        self.queue = [line for line in unsaid if line != AWAITING_SCRIPT]
        self.banner_ends = now + BANNER if self.queue else -NEVER
        if AWAITING_SCRIPT in unsaid:
            dealt = known_to(self.seat, table.room.history.whole.events)[0]
            assert isinstance(dealt, facts.RoleDealt)
            self.loading, self.loading_ends = dealt, now + LOADING

    def disconnect(self, now: float) -> None:
        table, player = self.table, self.player
        super().disconnect(now)
        if table is not None and player is not None and table.room.game is None:
            seating.leave(table.room, player)
