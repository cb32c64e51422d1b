"""What the players of every protocol have in common."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import choice, random, uniform
from time import perf_counter

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from benchmarks.load.loopback import HOST, new_address

JOIN_SECONDS = 60
JA = 0.7  # The share of votes in favour.


@dataclass
class Load:
    """How the tables play, and the count of what came of it."""

    ports: Sequence[int]  # Each table keeps to one of them.
    scatter: bool = False  # Each socket picks its own port instead.
    players: int = 10
    think: float = 0  # The mean of the seconds before each move.
    patience: float = 5  # A game with no move for this long has stalled.

    games: int = 0
    stalled: int = 0
    moves: int = 0
    received: int = 0  # Bytes.
    waits: list[float] = field(default_factory=list)  # Seconds from each move to its answer.


class Seat(WSListener):
    """A player who makes a random legal move whenever one is due."""

    transport: WSTransport
    admitted: asyncio.Future[None]

    def __init__(self, table: "Table", name: str) -> None:
        self.table, self.load, self.name = table, table.load, name
        self.address, self.token = table.address, ""
        self.moved_at: float | None = None
        self.thought: asyncio.TimerHandle | None = None

    async def join(self) -> None:
        """Take a seat, or with a token reclaim it."""
        raise NotImplementedError

    async def come_back(self) -> None:
        await self.join()

    def hear(self, message: bytes) -> None:
        raise NotImplementedError

    async def connect(self, path: str, headers: dict[str, str] | None = None) -> None:
        port = choice(self.load.ports) if self.load.scatter else self.table.port
        self.admitted = asyncio.get_running_loop().create_future()
        await ws_connect(
            lambda: self,
            f"ws://{HOST}:{port}{path}",
            extra_headers=headers,
            local_addr=(self.address, 0),
            websocket_handshake_timeout=JOIN_SECONDS,
        )

    async def enter(self, path: str, greeting: bytes) -> None:
        await self.connect(path)
        self.send(greeting)
        await asyncio.wait_for(self.admitted, JOIN_SECONDS)

    def admit(self, refusal: bytes | None = None) -> None:
        """Only the first word counts, and none once the wait for it was given up."""
        if self.admitted.done():
            return
        if refusal is None:
            self.admitted.set_result(None)
        else:
            self.admitted.set_exception(ConnectionRefusedError(refusal))

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type is WSMsgType.TEXT and transport is self.transport:
            self.load.received += frame.payload_size
            self.hear(frame.get_payload_as_bytes())

    def send(self, message: bytes) -> None:
        self.transport.send(WSMsgType.TEXT, message)

    def move(self, *messages: bytes) -> None:
        self._stop_thinking()
        if think := self.load.think:
            loop = asyncio.get_running_loop()
            self.thought = loop.call_later(uniform(0, 2 * think), self._move_now, messages)
        else:
            self._move_now(messages)

    def _move_now(self, messages: Sequence[bytes]) -> None:
        self.load.moves += len(messages)
        self.moved_at = self.table.moved_at = perf_counter()
        for message in messages:
            self.send(message)

    def _stop_thinking(self) -> None:
        if self.thought is not None:
            self.thought.cancel()

    def answered(self) -> None:
        if self.moved_at is not None:
            self.load.waits.append(perf_counter() - self.moved_at)
            self.moved_at = None

    def drop(self) -> None:
        """Close the socket with no farewell, as a phone does."""
        self._stop_thinking()
        self.moved_at = None
        if hasattr(self, "transport"):
            self.transport.disconnect()


class Table(ABC):
    """The players of one game, who share an address as they would in one house."""

    def __init__(self, load: Load) -> None:
        self.load, self.port, self.address = load, choice(load.ports), new_address()
        self.room = ""
        self.names = [f"player_{number}" for number in range(load.players)]
        self.seats: Sequence[Seat] = ()
        self.over = asyncio.Event()
        self.moved_at = 0.0

    @abstractmethod
    async def gather(self) -> None:
        """Make a room and seat everyone."""

    @abstractmethod
    def start(self) -> None: ...

    async def finish(self) -> None:
        """Wait until the game ends or stalls."""
        self.moved_at = perf_counter()
        while (left := self.moved_at + self.load.patience - perf_counter()) > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.over.wait(), left)
                self.load.games += 1
                return
        self.load.stalled += 1

    def leave(self) -> None:
        for seat in self.seats:
            seat.drop()

    async def play(self) -> None:
        try:
            await self.gather()
            self.start()
            await self.finish()
        finally:
            self.leave()


async def keep_playing(
    kind: Callable[[Load], Table], load: Load, tables: int, seconds: float
) -> None:
    """Each table plays one game after another, and starts no more once the time is up."""
    end = perf_counter() + seconds

    async def evening() -> None:
        await asyncio.sleep(random() * min(seconds, 1))
        await kind(load).play()
        while perf_counter() < end:
            await kind(load).play()

    await asyncio.gather(*(evening() for _ in range(tables)))
