"""A seat's picture of its table, built from the server's updates."""

from typing import Any

from msgspec import UNSET, convert

from turncoat.bots.bot import Turn
from turncoat.dialects.native.messages import Prompt, RoomView, Update
from turncoat.games.catalogue import GAMES
from turncoat.games.events import Fact, Seat
from turncoat.games.game import Board, Outcome, Secrets, View
from turncoat.games.speech import Said


class Mirror:
    def __init__(self) -> None:
        # The last game to end and its number, kept since the next can start before anyone looks.
        self.ending: tuple[int, Outcome] | None = None
        self.forget()

    def forget(self) -> None:
        self.room: RoomView | None = None
        self.seat: Seat | None = None
        self.board: Board | None = None
        self.secrets: Secrets | None = None
        self.prompt: Prompt | None = None
        self.log: tuple[Fact, ...] = ()
        self.chat: tuple[Said, ...] = ()

    def take(self, update: Update) -> None:
        if update.reset:
            self.forget()
        if update.room is not UNSET:
            self.room = update.room
        if update.you is not UNSET:
            self.seat = update.you.seat
        if update.prompt is not UNSET:
            self.prompt = update.prompt
        if update.chat is not UNSET:
            self.chat += tuple(update.chat)
        if not self.room:
            return
        rules = GAMES[self.room.game]
        if update.board:
            self.board = convert(update.board, rules.board)
        if self.board and self.board.outcome:
            self.ending = self.room.games, self.board.outcome
        if update.secrets:
            self.secrets = convert(update.secrets, rules.secrets)
        if update.log:
            self.log += each(update.log, rules.fact)

    def turn(self) -> Turn | None:
        """None unless this client has a seat in a game."""
        if not (self.room and self.board and self.prompt) or self.seat is None:
            return None
        rules = GAMES[self.room.game]
        return Turn(
            game=rules.name,
            seat=self.seat,
            names=tuple(player.name for player in self.room.players),
            view=View(self.board, self.secrets),
            log=self.log,
            chat=self.chat,
            moves=each(self.prompt.moves, rules.move),
            claims=each(self.prompt.claims, rules.move),
            channels=tuple(self.prompt.channels),
        )


def each(items: Any, kind: Any) -> tuple[Any, ...]:
    converted: tuple[Any, ...] = convert(items, tuple[kind, ...])
    return converted
