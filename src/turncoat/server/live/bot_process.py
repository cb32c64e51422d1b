"""A process in which one kind of bot thinks, one task at a time."""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from math import inf
from multiprocessing.connection import Connection
from random import Random

import psutil
from msgspec import Struct

from turncoat.bots.answers import BotFault, consult
from turncoat.bots.bot import Answer
from turncoat.bots.specs import load_bot
from turncoat.rooms.stand_ins import BotTask

START_LIMIT = 60.0  # Seconds to import a bot, which may bring a large library with it.
TIME_LIMIT = 20.0  # Seconds for one answer.


class Reply(Struct, frozen=True):
    answer: Answer | None
    cpu_seconds: float = 0.0
    why: str = ""  # Why there is no answer. It is logged, so it quotes nothing of the game.
    calls: int = 0  # To a model's endpoint.
    chart: bytes = b""  # From the process that charts suspicion.


class BotProcess:
    def __init__(self) -> None:
        self.process: multiprocessing.process.BaseProcess | None = None
        self.thinking_since = inf  # Not counting the time that it takes to start.
        self.killed = False

    def ask(self, task: BotTask) -> Reply:
        return self.exchange(task, work, task.turn.game, task.bot)

    def exchange(self, task: object, target: Callable[..., None], *arguments: str) -> Reply:
        """Block until the process, which runs `target`, replies. One that does not is killed."""
        used_before = inf
        try:
            if self.process is None or not self.process.is_alive():
                self._start(target, *arguments)
            self.thinking_since, used_before = time.monotonic(), self._cpu_seconds()
            self.pipe.send(task)
            return self._receive(TIME_LIMIT)
        except (OSError, EOFError) as error:
            used = max(self._cpu_seconds() - used_before, 0)
            self._stop()
            late = isinstance(error, TimeoutError)
            return Reply(None, used, "it took too long" if late else "its process ended")
        finally:
            self.thinking_since = inf

    def _cpu_seconds(self) -> float:
        """Read from outside, since a process that hangs cannot say what it has used."""
        with suppress(psutil.Error):
            if self.process is not None:
                times = psutil.Process(self.process.pid).cpu_times()
                return times.user + times.system
        return 0.0

    def _stop(self) -> None:
        if self.process is not None:
            self.process.kill()
            self.process.join()

    def _start(self, target: Callable[..., None], *arguments: str) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=target, args=(theirs, *arguments))
            process.start()
        self.process = process
        self._receive(START_LIMIT)

    def _receive(self, seconds: float) -> Reply:
        deadline = time.monotonic() + seconds
        while not self.killed and time.monotonic() < deadline:
            if self.pipe.poll(0.2):
                reply: Reply = self.pipe.recv()
                return reply
        raise TimeoutError

    def kill(self) -> None:
        """For good, and from any thread."""
        self.killed = True
        if self.process is not None:
            self.process.kill()


def settle_in() -> None:
    """What a bot's process does first."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server answers Ctrl-C for all.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=die_with_parent, daemon=True).start()


def work(pipe: Connection, game: str, spec: str) -> None:
    settle_in()
    load_bot(game, spec)
    with suppress(EOFError, ConnectionError):
        pipe.send(Reply(None))  # It is ready.
        while True:
            pipe.send(think(pipe.recv()))


def die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def think(task: BotTask) -> Reply:
    began = time.process_time()
    try:
        bot = load_bot(task.turn.game, task.bot)(Random(task.temperament))
        bot.rng.seed()  # Or it would draw the same numbers at every turn.
        return Reply(consult(bot, task.turn, task.request), time.process_time() - began)
    except Exception as error:
        cause = error.__cause__ or error
        frame, line = list(traceback.walk_tb(cause.__traceback__))[-1]
        why = f"{type(cause).__name__} at {frame.f_globals.get('__name__')}:{line}"
        illegal = isinstance(cause, BotFault)
        return Reply(None, time.process_time() - began, "an illegal answer" if illegal else why)
