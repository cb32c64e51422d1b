"""Bots think in other processes, which rooms and addresses share fairly.

Each kind of bot has processes of its own, so one that hangs holds up no other kind.
"""

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from turncoat.bots.answers import consult
from turncoat.bots.bot import Answer, RandomBot
from turncoat.rooms.stand_ins import DEFAULT_BOT, BotTask, SeatCall
from turncoat.server.live.bot_process import BotProcess, Reply
from turncoat.server.live.fair_queue import Asker, FairQueue
from turncoat.server.ops import faults

# Processes of one kind of bot. No room can hold all of its address's, and no address all there are.
MOST_PROCESSES, PER_ADDRESS, PER_ROOM = 4, 3, 2
CORES = max((os.cpu_count() or 1) - 1, 1)  # One is left for the server itself.
SLOW = 0.5  # Seconds after which a bot is taken to wait or hang, so another may have its core.
RETRY = 0.1  # Seconds between looks at a queue that is held back.
CPU_BURST = 10.0  # Seconds of CPU time that the bots of one address may use at once,
CPU_SHARE = 0.5  # and the share of one core that they may use from then on.


class Job(NamedTuple):
    build: Callable[[], BotTask | None]  # Called only once a process is free. None drops the job.
    deliver: Callable[[BotTask, Answer | None], None]  # None if a bot that a host picked failed.


class Lane:
    """The queue and the processes of one kind of bot."""

    def __init__(self) -> None:
        self.queue = FairQueue[Job](PER_ROOM, PER_ADDRESS)
        self.idle = [BotProcess() for _ in range(MOST_PROCESSES)]  # The last was used last.
        self.busy: set[BotProcess] = set()
        self.threads = ThreadPoolExecutor(MOST_PROCESSES, "bot")  # Each waits for one process.

    def has_room(self, now: float) -> bool:
        computing = sum(now - process.thinking_since < SLOW for process in self.busy)
        return bool(self.idle) and computing < CORES


class BotPool:
    """No process starts until a bot has a turn."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.lanes: dict[str, Lane] = {}
        self.paid_off: dict[str, float] = {}  # When each address will have earned what it used.
        self.soon: asyncio.Handle | None = None
        self.later: asyncio.TimerHandle | None = None
        self.closed = False

    def submit(self, asker: Asker, call: SeatCall, job: Job) -> None:
        """A seat has one job at most, so a new deal's replaces one left from the last."""
        if call.bot not in self.lanes:
            self.lanes[call.bot] = Lane()
        self.lanes[call.bot].queue.put(asker, call.seat, job)
        self.soon = self.soon or self.loop.call_soon(self._dispatch)

    def forget(self, asker: Asker) -> None:
        for lane in self.lanes.values():
            lane.queue.drop(asker)

    def _dispatch(self) -> None:
        for handle in filter(None, (self.soon, self.later)):
            handle.cancel()
        self.soon = self.later = None
        if self.closed:
            return
        now = time.monotonic()
        for lane in self.lanes.values():
            while lane.has_room(now) and (asker := lane.queue.next(partial(self._in_credit, now))):
                self._serve(lane, asker)
        if any(lane.queue.waiting for lane in self.lanes.values()):
            self.later = self.loop.call_later(RETRY, self._dispatch)

    def _in_credit(self, now: float, address: str) -> bool:
        return (self.paid_off.get(address, now) - now) * CPU_SHARE < CPU_BURST

    def _serve(self, lane: Lane, asker: Asker) -> None:
        """Start the first of a room's jobs that is still wanted."""
        while job := lane.queue.pop(asker):
            if task := job.build():
                lane.queue.begin(asker)
                lane.busy.add(process := lane.idle.pop())
                reply = self.loop.run_in_executor(lane.threads, process.ask, task)
                began = time.monotonic()
                reply.add_done_callback(partial(self._done, lane, process, asker, began, job, task))
                return

    def _done(
        self,
        lane: Lane,
        process: BotProcess,
        asker: Asker,
        began: float,
        job: Job,
        task: BotTask,
        future: asyncio.Future[Reply],
    ) -> None:
        if self.closed:
            return
        error, now = future.exception(), time.monotonic()
        reply = Reply(None, why=type(error).__name__) if error else future.result()
        lane.busy.remove(process)
        lane.idle.append(process)
        lane.queue.finish(asker, now - began, now)
        self.paid_off = {address: due for address, due in self.paid_off.items() if due > now}
        owed_until = self.paid_off.get(asker.address, now)
        self.paid_off[asker.address] = owed_until + reply.cpu_seconds / CPU_SHARE
        job.deliver(task, reply.answer or _after_failure(asker, task, reply.why))
        self._dispatch()

    def close(self) -> None:
        """At once, whatever the bots are doing."""
        self.closed = True
        for lane in self.lanes.values():
            for process in (*lane.idle, *lane.busy):
                process.kill()
            lane.threads.shutdown(wait=False)


def _after_failure(asker: Asker, task: BotTask, why: str) -> Answer | None:
    """The default bot takes over from any other. If it fails itself, the move is a random one."""
    faults.report("A bot failed", None, room=asker.room, bot=task.bot or "default", why=why)
    return consult(RandomBot(), task.turn, task.request) if task.bot == DEFAULT_BOT else None
