"""Either game over the native protocol, as the browser client speaks it."""

from random import choice, random
from time import perf_counter
from typing import Any

from msgspec import Raw, Struct, json

from benchmarks.load.loopback import new_address
from benchmarks.load.shitlerd import command
from benchmarks.load.table import JA, Load, Seat, Table

Move = dict[str, Any]


class Board(Struct):
    step: int
    outcome: Any = None


class Prompt(Struct):
    awaited: bool
    moves: Raw


class Room(Struct):
    replay: str | None


class Message(Struct):
    """The fields that a player needs, of any type of message."""

    type: str
    room: Raw = Raw()  # A name in `seated`, and a view in `update`.
    token: str = ""
    board: Board | None = None
    prompt: Prompt | None = None


decode = json.Decoder(Message).decode


def choose(moves: list[Move]) -> list[Move]:
    """The habits of the shitlerd players, so that costs compare: mostly ja, and never a veto."""
    if "ja" in moves[0]:
        return [moves[0] | {"ja": random() < JA}]
    kinds: dict[tuple[str, str | None], list[Move]] = {}
    for move in moves:
        if move["type"] != "ask_veto":
            kinds.setdefault((move["type"], move.get("action")), []).append(move)
    return [choice(kind) for kind in kinds.values()]  # A night can ask for several choices.


class NativeSeat(Seat):
    table: "NativeTable"
    step = answered_step = -1
    prompt: Prompt | None = None

    def greeting(self) -> bytes:
        table = self.table
        if self.token:
            return command("resume", room=table.room, token=self.token)
        if table.room:
            return command("join", room=table.room, name=self.name)
        return command("create", game=table.game, name=self.name, bots=table.bots)

    async def join(self) -> None:
        self.answered_step, self.prompt = -1, None
        await self.enter("/play", self.greeting())

    def hear(self, message: bytes) -> None:
        heard = decode(message)
        if heard.type == "update":
            self._update(heard)
        elif heard.type == "seated":
            self.table.room, self.token = json.decode(heard.room), heard.token
        elif heard.type == "refusal":
            self.admit(message)

    def _update(self, update: Message) -> None:
        self.admit()
        if board := update.board:
            if board.step != self.step:  # Bots move too.
                self.step, self.table.moved_at = board.step, perf_counter()
            if board.outcome:
                self.table.replay = json.decode(update.room, type=Room).replay
                self.table.over.set()
        # Other players' moves bring updates too, and those are no answer to this one's.
        if update.prompt or self.step != self.answered_step:
            self.answered()
        self.prompt = prompt = update.prompt or self.prompt
        if prompt and prompt.awaited and self.step != self.answered_step:
            self.answered_step = self.step
            moves = choose(json.decode(prompt.moves))
            self.move(*(command("act", step=self.step, move=move) for move in moves))


class Spectator(NativeSeat):
    def __init__(self, table: "NativeTable") -> None:
        super().__init__(table, "")
        self.address = new_address()

    def greeting(self) -> bytes:
        return command("watch", room=self.table.room)

    def hear(self, message: bytes) -> None:
        if not self.admitted.done():
            super().hear(message)


class NativeTable(Table):
    def __init__(self, load: Load, game: str = "secret-hitler", bots: int = 0) -> None:
        super().__init__(load)
        self.game, self.bots = game, bots
        self.replay: str | None = None

    async def gather(self) -> None:
        self.seats = [NativeSeat(self, name) for name in self.names[self.bots :]]
        for seat in self.seats:
            await seat.join()

    def start(self) -> None:
        self.seats[0].send(command("start"))
