"""A process in which one model's turns wait for its endpoint, each on a thread of its own.

Waiting takes no core, so turns need not queue. Wording a prompt does, so it is not left to the
server's own process.
"""

import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection
from random import Random

from msgspec.structs import replace

from turncoat.bots.answers import BotFault, consult
from turncoat.rooms.stand_ins import BotTask
from turncoat.server.live import bot_process
from turncoat.server.live.bot_process import BotProcess, Reply, settle_in
from turncoat.server.live.model_budget import CALLS_A_TURN


class ModelProcess(BotProcess):
    """Any number of threads may ask at once. A late turn is given up, and the process goes on."""

    def __init__(self) -> None:
        super().__init__()
        self._sending, self._numbers = threading.Lock(), count()
        self._waiting: dict[int, Future[Reply]] = {}

    def ask(self, task: BotTask) -> Reply:
        number, reply = next(self._numbers), Future[Reply]()
        try:
            with self._sending:
                if self.process is None or not self.process.is_alive():
                    self._restart()
                waiting = self._waiting
                waiting[number] = reply
                self.pipe.send((number, task))
        except (OSError, EOFError):
            self._stop()
            return Reply(None, why="its process ended")
        try:
            return reply.result(bot_process.TIME_LIMIT)
        except TimeoutError:
            return Reply(None, why="it took too long", calls=CALLS_A_TURN)
        finally:
            del waiting[number]

    def _restart(self) -> None:
        self._start(work)
        self._waiting = {}
        threading.Thread(target=_hand_out, args=(self.pipe, self._waiting), daemon=True).start()


def _hand_out(pipe: Connection, waiting: dict[int, Future[Reply]]) -> None:
    with suppress(OSError, EOFError):
        while True:
            number, reply = pipe.recv()
            if future := waiting.get(number):
                future.set_result(reply)
    for future in list(waiting.values()):
        if not future.done():
            future.set_result(Reply(None, why="its process ended", calls=CALLS_A_TURN))


def work(pipe: Connection) -> None:
    settle_in()
    from turncoat.llm.endpoint import Outage, Rejected
    from turncoat.llm.live import LiveModel

    reasons: dict[type, str] = {
        Outage: "its endpoint is slow or down",
        Rejected: "its endpoint refused the key, the model's name or a setting",
    }

    def think(task: BotTask) -> Reply:
        began, bot = time.thread_time(), LiveModel.named(task.bot)(Random())
        answer, why = None, ""
        try:
            given = consult(bot, task.turn, task.request)
        except BotFault as fault:
            # An endpoint's own words may quote the prompt, so only their kind is logged.
            cause = fault.__cause__ or fault
            why = reasons.get(type(cause), type(cause).__name__)
        else:
            if bot.usage.invalid or bot.usage.too_long:
                why = "an illegal answer" if bot.usage.invalid else "its prompt was too long"
            else:
                answer = replace(given, notes=None)
        return Reply(answer, time.thread_time() - began, why, bot.usage.calls)

    def serve(number: int, task: BotTask) -> None:
        reply = think(task)
        with sending:
            pipe.send((number, reply))

    sending = threading.Lock()
    with suppress(EOFError, ConnectionError):
        pipe.send(Reply(None))  # It is ready.
        while True:
            threading.Thread(target=serve, args=pipe.recv(), daemon=True).start()
