"""Play many games at once. This thread runs all the rules, and a pool's threads wait for agents."""

import random
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from math import inf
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
from turncoat.offline.tournament.watch import Watch

LONGEST_PAUSE = 15.0  # Seconds between tries at an endpoint that is down.
NOTICEABLE = 20.0  # Seconds without an answer, after which progress names the agent.


class Runner:
    """At most `concurrency` calls are out at once. One is tried for `patience` seconds.

    An agent's own code has `timeout` seconds for each answer.
    """

    def __init__(
        self, plan: Plan, folder: Folder, concurrency: int, patience: float, timeout: float = inf
    ) -> None:
        self.plan, self.folder, self._watch = plan, folder, Watch()
        self.concurrency, self.patience, self.timeout = concurrency, patience, timeout
        self.finished = self.calls = 0
        self._outage = ""  # What the latest call met, if it failed.
        self._heard = SimpleQueue[tuple[TournamentGame, Seat, Answer | BaseException]]()

    def run(self, numbers: Iterable[int], show: Callable[[], None]) -> None:
        """Play those games, or raise Stopped. `show` is called at least once a second."""
        waiting, under_way, self._show = iter(numbers), 0, show
        # Unlike an executor's, this pool's threads do not hold up an exit while a call is out.
        with ThreadPool(self.concurrency) as self._pool, ThreadPool(1) as self._dealer:
            while True:
                self._look()
                # A game mostly has one call out, so it takes as many games to keep the pool busy.
                if under_way < self.concurrency and (fresh := list(islice(waiting, 1))):
                    under_way += self._advance(self._deal(fresh[0]))
                elif not under_way:
                    return
                elif game := self._listen():
                    under_way -= not self._advance(game)

    def waiting_for(self) -> str:
        """What holds up the run, if anything does."""
        if self._outage:
            return f"an endpoint: {self._outage}"
        wait = next(iter(self._watch.waits()), None)
        if wait is None or wait.seconds < NOTICEABLE:
            return ""
        agent = self.plan.seating(wait.game)[wait.seat]
        return f"{agent} in game {wait.game}, for {wait.seconds:.0f} s now"

    def _look(self) -> None:
        """A thread cannot be stopped, so an agent that hangs stops the run."""
        self._show()
        for wait in self._watch.waits():
            if not wait.on_endpoint and wait.seconds > self.timeout:
                with self._blame(wait.game):
                    late = f"gave no answer within {self.timeout:g} s (--timeout)"
                    raise BotFault(wait.seat, late)

    def _deal(self, number: int) -> TournamentGame:
        """On another thread, since an agent can also hang as it is made."""
        parts = self.plan, number, self.folder.journal(number), self._call, self._watch
        dealt = self._dealer.apply_async(TournamentGame, parts)
        while not dealt.ready():
            self._look()
            dealt.wait(1)
        with self._blame(number):
            return dealt.get()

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
        with self._watch.endpoint():
            return self._call_patiently(bot, messages)

    def _call_patiently(self, bot: ModelBot, messages: Messages) -> Completion:
        """Wait out an outage, of which the model and its game learn nothing."""
        give_up = time.monotonic() + self.patience
        for tries in count():
            try:
                completion = bot.call(messages)
                break
            except Outage as outage:
                self._outage = str(outage)
                if time.monotonic() >= give_up:
                    raise Outage(f"gave up after {self.patience:g} s: {outage}") from None
                # Scattered, so that the waiting calls do not all come back in one moment.
                time.sleep(min(2 ** min(tries, 8), LONGEST_PAUSE) * random.uniform(0.5, 1))
        self.calls, self._outage = self.calls + 1, ""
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
