"""Bots think in other processes, so that no table ever waits for another's."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from random import Random

from turncoat.bots.bot import Bot, RandomBot
from turncoat.bots.catalogue import bot_for
from turncoat.games.events import Move
from turncoat.rooms.stand_ins import Answer, BotTask
from turncoat.server.ops import faults

MOST_PROCESSES = 4


def answer(bot: Bot, task: BotTask) -> Answer:
    turn = task.turn
    if task.may_talk and turn.claims and (claim := bot.claim(turn)):
        return Answer(claim=_legal(claim, turn.claims))
    speech = bot.speak(turn) if turn.channels and task.may_talk else None
    move = _legal(bot.move(turn), turn.moves) if task.must_move else None
    return Answer(speech=speech, move=move)


def _legal(move: Move, offered: Sequence[Move]) -> Move:
    return offered[offered.index(move)]


def think(task: BotTask) -> Answer:
    bot = bot_for(task.turn.game)(Random(task.temperament))
    bot.rng.seed()  # Or it would draw the same numbers at every turn.
    return answer(bot, task)


def settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=die_with_parent, daemon=True).start()


def die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class BotPool:
    """No process starts until a bot has a turn."""

    def __init__(self) -> None:
        self.pool: ProcessPoolExecutor | None = None

    async def ask(self, task: BotTask) -> Answer:
        if self.pool is None:
            processes = min(max((os.cpu_count() or 1) - 1, 1), MOST_PROCESSES)
            context = multiprocessing.get_context("spawn")
            self.pool = ProcessPoolExecutor(processes, context, initializer=settle_in)
        pool = self.pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, think, task)
        except Exception as error:
            faults.report("A bot failed, and plays at random", error)
            if isinstance(error, BrokenExecutor) and self.pool is pool:
                self.pool = None
            return answer(RandomBot(), task)

    def close(self) -> None:
        if self.pool is not None:
            self.pool.shutdown(cancel_futures=True)
