"""Charts of suspicion are worked out in a process of their own, one at a time, and remembered.

They take a game's beliefs, which may be slow and may import a large library.
"""

import asyncio
import time
from contextlib import suppress
from multiprocessing.connection import Connection

from msgspec import Struct, json

from turncoat.bots.suspicion import chart_of
from turncoat.games.catalogue import descriptors
from turncoat.games.recording import Recording
from turncoat.server.live.bot_pool import BotPool
from turncoat.server.live.bot_process import BotProcess, Reply, settle_in
from turncoat.server.ops import faults

REMEMBERED = 64
LONGEST_CHART = 250_000  # Bytes. A real game's has a twentieth of that.


class Busy(Exception):
    """The address already waits for another chart, or has used up its CPU time."""


class Heading(Struct):
    """The part of a recording that tells whether it can have a chart."""

    game: str


class Charts:
    def __init__(self, pool: BotPool) -> None:
        self.pool, self.process = pool, BotProcess()
        self.queue = asyncio.Lock()  # An address has one place in it at most.
        self.waiting: set[str] = set()
        self.charts: dict[str, asyncio.Task[bytes]] = {}  # By replay, oldest first.

    async def of(self, replay: str, recording: bytes, address: str) -> bytes:
        """As JSON, or empty if there is none. Whoever asks first pays, and the rest share it."""
        if replay not in self.charts:
            game = descriptors().get(json.decode(recording, type=Heading).game)
            if not (game and game.beliefs):
                return b""
            if address in self.waiting or not self.pool.in_credit(time.monotonic(), address):
                raise Busy
            self.waiting.add(address)
            self.charts[replay] = asyncio.create_task(self._work_out(recording, address))
            for old in [key for key, task in self.charts.items() if task.done()][:-REMEMBERED]:
                del self.charts[old]
        return await asyncio.shield(self.charts[replay])

    async def _work_out(self, recording: bytes, address: str) -> bytes:
        try:
            async with self.queue:
                reply = await asyncio.to_thread(self.process.exchange, recording, work)
        finally:
            self.waiting.remove(address)
        self.pool.charge(address, reply.cpu_seconds, time.monotonic())
        if reply.why and not self.process.killed:
            faults.report("A chart of suspicion failed", None, why=reply.why)
        return reply.chart

    def close(self) -> None:
        self.process.kill()
        for task in self.charts.values():
            task.cancel()


def work(pipe: Connection) -> None:
    settle_in()
    with suppress(EOFError, ConnectionError):
        pipe.send(Reply(None))  # It is ready.
        while True:
            pipe.send(draw(pipe.recv()))


def draw(recording: bytes) -> Reply:
    began, body, why = time.process_time(), b"", ""
    try:
        if chart := chart_of(json.decode(recording, type=Recording)):
            body = json.encode(chart)
    except Exception as error:
        why = type(error).__name__
    kept = body if len(body) <= LONGEST_CHART else b""
    return Reply(None, time.process_time() - began, why, chart=kept)
