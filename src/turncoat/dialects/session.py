"""One client's conversation with the server, whatever its dialect."""

from collections.abc import Coroutine, Sequence
from typing import Any, Protocol

from websockets.frames import CloseCode

from turncoat.dialects.table import Dismissal, Subscriber, Table
from turncoat.games.events import Move
from turncoat.games.game import TABLE
from turncoat.games.rules import Rules, Setup
from turncoat.games.speech import Phrase, Speech
from turncoat.rooms import chat, electorate, phrases, seating, transfers
from turncoat.rooms.manners import Manners
from turncoat.rooms.names import plain_text
from turncoat.rooms.record import Player
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room

PendingEntry = Coroutine[Any, Any, None]


class Driver(Protocol):
    """What the server does for a session."""

    def now(self) -> float: ...

    def date(self) -> int:
        """Seconds since 1970. Unlike `now`, it means the same after a restart."""

    def send(self, frames: bytes) -> None:
        """Send these once all that has happened so far is stored."""

    def deliver(self, frames: bytes) -> None:
        """Send these at once. They must say nothing of a room."""

    def retract(self) -> None:
        """Drop what has not yet gone to the store."""

    def close(self, code: int, reason: str) -> None:
        """Close after what has been sent."""

    def charge(self, work: int) -> None:
        """Count rough microseconds of work against the share of the client's address."""

    def is_overdrawn(self) -> bool:
        """Whether that share is used up for now."""

    def strike(self, cost: int = 1) -> None:
        """Count a message against the rate of those that are not moves."""

    async def find(self, typed: str, token: str, manners: Sequence[Manners]) -> Table:
        """The room of that name. A seat's token gets past the limits on newcomers."""

    async def create_room(self, rules: Rules, manners: Manners, setup: Setup, key: str) -> Table:
        """Its code follows from `key`, if that is given and no other room has the code."""

    async def find_created(self, key: str, manners: Manners) -> Table:
        """The room whose code follows from this key. By chance it may be someone else's."""

    async def filling(self, rules: Rules, setup: Setup) -> Table:
        """The table that the next arrival joins."""


def heard_from(room: Room, player: Player) -> None:
    """The player has done something, so they are at their seat and have its token."""
    record = room.record
    if record.handover is not None or player.stand_in:
        seating.reclaim(room, player)
    if record.transfers:
        transfers.complete(room, player)
    if player.id == record.host:
        electorate.enrol(room, host_acted=True)


class Session(Subscriber):
    __slots__ = ("answering", "driver", "join_key", "last_move")

    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self.driver = driver
        self.answering: int | None = None  # The step that its client last saw, if it is behind.
        # In a cluster, the token for a seat that it takes. A join that is handled again after a
        # failover then finds the seat that it took the first time.
        self.join_key: str | None = None
        self.last_move: tuple[int, Move] | None = None

    def receive(self, text: bytes, now: float) -> PendingEntry | None:
        """Act on a message. One that enters a room may wait for the store, as a coroutine.

        Either raises Refused if the message changed nothing, after saying so if the dialect can.
        """
        raise NotImplementedError

    def retract(self) -> None:
        self.driver.retract()

    def dismiss(self, why: Dismissal) -> None:
        self.driver.close(
            CloseCode.INTERNAL_ERROR if why == "fault" else CloseCode.NORMAL_CLOSURE, why
        )

    def stall(self) -> None:
        """Say, if the dialect can, that the store is away."""

    def may_repeat(self, text: bytes) -> bool:
        """Whether to handle a message again after a failover lost the reply to it.

        It must be one whose reply the client waits for, and that does no harm a second time.
        """
        return False

    def unsaid(self) -> list[str]:
        """What it has heard from the table and is keeping back, for `carry_on`."""
        return []

    def carry_on(self, table: Table, unsaid: list[str], now: float) -> None:
        """Take over the client of a session that was in another process."""

    def disconnect(self, now: float) -> None:
        if self.table is not None:
            self.table.leave(self, now)

    def play(self, move: Move, now: float) -> None:
        if self.table is None or self.player is None:
            raise Refused("not_seated")
        room = self.table.room
        if self.seat is None:
            raise Refused("no_game")
        made = room.clock.step, move
        room.play(self.seat, move, now, self.answering)
        if room.record.host is not None or room.record.transfers or self.player.stand_in:
            heard_from(room, self.player)
        if made == self.last_move:
            self.driver.strike()
        self.last_move = made

    def say(
        self, text: str, now: float, channel: str = TABLE, phrase: Phrase | None = None
    ) -> None:
        if self.table is None or self.player is None:
            raise Refused("not_seated")
        room = self.table.room
        speech = (
            phrases.worded(room, phrase, channel) if phrase else Speech(plain_text(text), channel)
        )
        chat.say(room, self.player, speech, now)
        heard_from(room, self.player)
