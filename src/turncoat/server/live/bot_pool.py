"""Bots think in other processes, which rooms and addresses share fairly.

Each kind of bot has processes of its own, so one that hangs holds up no other kind.
"""

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from sys import maxsize
from typing import NamedTuple

from turncoat.bots.answers import consult
from turncoat.bots.bot import Answer, RandomBot
from turncoat.bots.specs import MODEL, ModelSpec, is_model
from turncoat.games.catalogue import BUILT_IN
from turncoat.rooms.stand_ins import DEFAULT_BOT, BotTask, SeatCall
from turncoat.server.live.bot_process import BotProcess, Reply
from turncoat.server.live.fair_queue import Asker, FairQueue
from turncoat.server.live.model_budget import ModelBudget
from turncoat.server.live.model_process import ModelProcess
from turncoat.server.ops import faults
from turncoat.server.settings import MODEL_CALLS

# Processes of one kind of bot. No room can hold all of its address's, and no address all there are.
MOST_PROCESSES, PER_ADDRESS, PER_ROOM = 4, 3, 2
MODEL_TURNS = 64  # That wait for one model's endpoint at once.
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

    def __init__(self, processes: list[BotProcess], queue: FairQueue[Job]) -> None:
        self.queue = queue
        self.idle = processes  # The last was used last.
        self.busy: list[BotProcess] = []
        self.threads = ThreadPoolExecutor(len(processes), "bot")  # Each waits for one answer.

    def has_room(self, now: float) -> bool:
        computing = sum(now - process.thinking_since < SLOW for process in self.busy)
        return bool(self.idle) and computing < CORES

    def admit(self, asker: Asker, now: float) -> str:
        """Why a turn may not start, if it may not."""
        return ""

    def settle(self, asker: Asker, reply: Reply, now: float) -> None:
        """Account for a turn that was admitted."""


class ModelLane(Lane):
    """No turn waits for another: one that cannot start at once goes to the default bot."""

    def __init__(self, budget: ModelBudget) -> None:
        super().__init__([ModelProcess()] * MODEL_TURNS, FairQueue(maxsize, maxsize))
        self.budget = budget

    def has_room(self, now: float) -> bool:
        return True

    def admit(self, asker: Asker, now: float) -> str:
        if not self.idle:
            return "too many calls are out"
        return "" if self.budget.begin(asker.room, now) else "the budget of calls is spent"

    def settle(self, asker: Asker, reply: Reply, now: float) -> None:
        self.budget.finish(asker.room, reply.calls, now)


class BotPool:
    """No process starts until a bot has a turn."""

    def __init__(self, model_calls: int = MODEL_CALLS) -> None:
        self.model_budget = ModelBudget(model_calls)
        self.loop = asyncio.get_running_loop()
        self.lanes: dict[str, Lane] = {}
        self.paid_off: dict[str, float] = {}  # When each address will have earned what it used.
        self.soon: asyncio.Handle | None = None
        self.later: asyncio.TimerHandle | None = None
        self.closed = False

    def submit(self, asker: Asker, call: SeatCall, job: Job) -> None:
        """A seat has one job at most, so a new deal's replaces one left from the last."""
        self._lane(call).queue.put(asker, call.seat, job)
        self.soon = self.soon or self.loop.call_soon(self._dispatch)

    def _lane(self, call: SeatCall) -> Lane:
        # A name without a colon means other code in each game, and a plug-in's may hang.
        shared = ":" in call.bot or call.game in BUILT_IN
        kind = call.bot if shared else f"{call.game} {call.bot}"
        if kind not in self.lanes and is_model(call.bot):
            self.lanes[kind] = ModelLane(self.model_budget)
        elif kind not in self.lanes:
            processes = [BotProcess() for _ in range(MOST_PROCESSES)]
            self.lanes[kind] = Lane(processes, FairQueue(PER_ROOM, PER_ADDRESS))
        return self.lanes[kind]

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
            while lane.has_room(now) and (asker := lane.queue.next(partial(self.in_credit, now))):
                self._serve(lane, asker)
        if any(lane.queue.waiting for lane in self.lanes.values()):
            self.later = self.loop.call_later(RETRY, self._dispatch)

    def in_credit(self, now: float, address: str) -> bool:
        return (self.paid_off.get(address, now) - now) * CPU_SHARE < CPU_BURST

    def charge(self, address: str, cpu_seconds: float, now: float) -> None:
        self.paid_off = {other: due for other, due in self.paid_off.items() if due > now}
        self.paid_off[address] = self.paid_off.get(address, now) + cpu_seconds / CPU_SHARE

    def _serve(self, lane: Lane, asker: Asker) -> None:
        """Start the first of a room's jobs that is still wanted."""
        while job := lane.queue.pop(asker):
            if task := job.build():
                if why := lane.admit(asker, time.monotonic()):
                    job.deliver(task, _after_failure(asker, task, why))
                    continue
                lane.queue.begin(asker)
                lane.busy.append(process := lane.idle.pop())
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
        lane.settle(asker, reply, now)
        lane.queue.finish(asker, now - began, now)
        self.charge(asker.address, reply.cpu_seconds, now)
        job.deliver(task, reply.answer or _after_failure(asker, task, reply.why))
        self._dispatch()

    def close(self) -> None:
        """At once, whatever the bots are doing."""
        self.closed = True
        for lane in self.lanes.values():
            for process in {*lane.idle, *lane.busy}:
                process.kill()
            lane.threads.shutdown(wait=False)


def _after_failure(asker: Asker, task: BotTask, why: str) -> Answer | None:
    """The default bot takes over from any other. If it fails itself, the move is a random one."""
    # A model's spec has its endpoint's whole address, which some gateways treat as a secret.
    bot = MODEL + ModelSpec.parse(task.bot).model if is_model(task.bot) else task.bot
    faults.report("A bot failed", None, room=asker.room, bot=bot or "default", why=why)
    return consult(RandomBot(), task.turn, task.request) if task.bot == DEFAULT_BOT else None
