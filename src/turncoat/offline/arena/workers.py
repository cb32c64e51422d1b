"""Play a series in other processes, so that a bot that hangs or crashes can be named and stopped.

Worker k of n plays games k, k + n, ... and results are read in the games' order. So the results,
and which fault is found first, do not depend on the number of workers.
"""

import os
import signal
import sys
import time
import traceback
from collections.abc import Generator
from contextlib import ExitStack, closing, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Any

import msgspec
from msgspec import Struct

from turncoat.bots.answers import BotFault
from turncoat.bots.specs import load_bot
from turncoat.games.events import Seat
from turncoat.games.game import Outcome
from turncoat.offline.arena.series import Series

NOBODY = -1


class Result(Struct, frozen=True):
    outcome: Outcome
    recording: bytes  # One line of JSON, if it was asked for.


class Fault(Struct, frozen=True):
    seat: Seat
    what: str
    trace: str = ""


class Stopped(Exception):
    """A bot spoiled a game, which a series of one with this seed repeats."""

    def __init__(self, series: Series, number: int, fault: Fault) -> None:
        self.seed, self.trace = series.seed_of(number), fault.trace
        culprit = "a worker"
        if fault.seat != NOBODY:
            side = series.deal(number).side(fault.seat)
            culprit = f"{series.teams[side]} ({side}, seat {fault.seat})"
        super().__init__(
            f"{culprit} {fault.what} in game {number + 1}. "
            f"Repeat it with --seed {self.seed} --games 1"
        )


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def results(
    series: Series, jobs: int, timeout: float, record: bool
) -> Generator[Result, None, None]:
    """Each game's result in order, or Stopped. A bot has `timeout` seconds for each answer."""
    jobs = min(jobs, series.games)
    with ExitStack() as stack:
        workers = [
            stack.enter_context(closing(Worker(series, range(first, series.games, jobs), record)))
            for first in range(jobs)
        ]
        for number in range(series.games):
            report = workers[number % jobs].next(timeout)
            if isinstance(report, Fault):
                raise Stopped(series, number, report)
            yield report


class Worker:
    def __init__(self, series: Series, numbers: range, record: bool) -> None:
        context = get_context("spawn")
        self.pipe, theirs = context.Pipe(duplex=False)
        self.pulse = context.RawArray("q", [0, NOBODY])  # Questions so far, and who has the last.
        self.process = context.Process(
            target=work, args=(series, numbers, record, theirs, self.pulse)
        )
        self.process.start()
        theirs.close()

    def next(self, timeout: float) -> Result | Fault:
        seen, since = None, time.monotonic()
        while not self.pipe.poll(min(timeout, 0.1)):
            asked, seat = self.pulse
            if asked != seen or seat == NOBODY:
                seen, since = asked, time.monotonic()
            elif time.monotonic() - since > timeout:
                return Fault(seat, f"gave no answer within {timeout:g} s (--timeout)")
        try:
            report: Result | Fault = self.pipe.recv()
        except EOFError:
            return Fault(self.pulse[1], "ended its process")
        return report

    def close(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def work(series: Series, numbers: range, record: bool, pipe: Connection, pulse: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C for all.
    os.dup2(2, 1)  # What bots print must not mix with the results.
    sys.stdout = sys.stderr
    for name in series.teams.values():
        load_bot(series.game, name)  # A slow import is not a slow answer.

    def on_ask(seat: Seat) -> None:
        pulse[0] += 1
        pulse[1] = seat

    with suppress(BrokenPipeError):
        for number in numbers:
            try:
                match = series.play(number, on_ask)
            except BotFault as fault:
                trace = traceback.format_exception(fault.__cause__) if fault.__cause__ else []
                pipe.send(Fault(fault.seat, fault.what, "".join(trace)))
                return
            on_ask(NOBODY)
            assert match.outcome
            notes = {"seed": series.seed_of(number), "teams": series.teams}
            line = msgspec.json.encode(match.recording(**notes)) + b"\n" if record else b""
            pipe.send(Result(match.outcome, line))
