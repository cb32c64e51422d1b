"""Play many games at once. This thread runs all the rules, and a pool's threads wait for agents."""

import random
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from multiprocessing.pool import ThreadPool
from queue import Empty, SimpleQueue
from traceback import format_exception

from turncoat.bots.answers import BotFault
from turncoat.bots.bot import Answer
from turncoat.games.events import Seat
from turncoat.llm.bot import ModelBot
from turncoat.llm.endpoint import Completion, EndpointError, Messages, Outage
from turncoat.offline.tournament.folder import Folder, Stopped
from turncoat.offline.tournament.game import TournamentGame
from turncoat.offline.tournament.plan import Plan

LONGEST_PAUSE = 15.0  # Seconds between tries at an endpoint that is down.


class Runner:
    """At most `concurrency` calls are out at once. One is tried for `patience` seconds."""

    def __init__(self, plan: Plan, folder: Folder, concurrency: int, patience: float) -> None:
        self.plan, self.folder = plan, folder
        self.concurrency, self.patience = concurrency, patience
        self.finished = self.calls = 0
        self.outage = ""  # What the latest call met, if it failed.
        self._heard = SimpleQueue[tuple[TournamentGame, Seat, Answer | BaseException]]()

    def run(self, numbers: Iterable[int], show: Callable[[], None]) -> None:
        """Play those games, or raise Stopped. `show` is called at least once a second."""
        waiting, under_way = iter(numbers), 0
        # Unlike an executor's, this pool's threads do not hold up an exit while a call is out.
        with ThreadPool(self.concurrency) as self._pool:
            while True:
                show()
                # A game mostly has one call out, so it takes as many games to keep the pool busy.
                if under_way < self.concurrency and (fresh := list(islice(waiting, 1))):
                    under_way += self._advance(self._deal(fresh[0]))
                elif not under_way:
                    return
                elif game := self._listen():
                    under_way -= not self._advance(game)

    def _deal(self, number: int) -> TournamentGame:
        with self._blame(number):
            return TournamentGame(self.plan, number, self.folder.journal(number), self._call)

    def _advance(self, game: TournamentGame) -> bool:
        """Play on until the game waits for the pool, or is over. Returns whether it waits."""
        with self._blame(game.number):
            while batch := game.next_batch():
                for turn, request in batch:
                    if ":" in game.spec(turn.seat):
                        hear = partial(self._hear, game, turn.seat)
                        self._pool.apply_async(game.ask, (turn, request), {}, hear, hear)
                    else:  # A built-in bot answers in less time than a thread takes to wake.
                        game.answers[turn.seat] = game.ask(turn, request)
                if None in game.answers.values():
                    return True
        self.folder.keep(game.number, game.recording())
        self.finished += 1
        return False

    def _hear(self, game: TournamentGame, seat: Seat, answer: Answer | BaseException) -> None:
        self._heard.put((game, seat, answer))

    def _listen(self) -> TournamentGame | None:
        """Wait for an answer. Returns its game if that has now had all of its batch's."""
        try:
            game, seat, answer = self._heard.get(timeout=1)
        except Empty:
            return None
        with self._blame(game.number):
            if isinstance(answer, BaseException):
                raise answer
        game.answers[seat] = answer
        return None if None in game.answers.values() else game

    def _call(self, bot: ModelBot, messages: Messages) -> Completion:
        """Wait out an outage, of which the model and its game learn nothing."""
        give_up = time.monotonic() + self.patience
        for tries in count():
            try:
                completion = bot.call(messages)
                break
            except Outage as outage:
                self.outage = str(outage)
                if time.monotonic() >= give_up:
                    raise Outage(f"gave up after {self.patience:g} s: {outage}") from None
                # Scattered, so that the waiting calls do not all come back in one moment.
                time.sleep(min(2 ** min(tries, 8), LONGEST_PAUSE) * random.uniform(0.5, 1))
        self.calls, self.outage = self.calls + 1, ""
        return completion

    @contextmanager
    def _blame(self, number: int) -> Iterator[None]:
        try:
            yield
        except BotFault as fault:
            agent, cause = self.plan.seating(number)[fault.seat], fault.__cause__
            if isinstance(cause, EndpointError):
                why = f"{agent}: {cause}"
            else:
                trace = "".join(format_exception(cause)) if cause else ""
                why = f"{agent} {fault.what} in game {number}\n{trace}".rstrip()
            raise Stopped(f"{why}\nNothing is lost: the same command resumes.") from None
