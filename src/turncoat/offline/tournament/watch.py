"""Which agent each thread waits for, and since when, so that none can stall a run unseen."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import get_ident
from time import monotonic
from typing import NamedTuple

from turncoat.bots.answers import BotFault
from turncoat.games.events import Seat


class Wait(NamedTuple):
    since: float
    game: int
    seat: Seat
    on_endpoint: bool = False  # An endpoint has limits of its own, and is not the agent.

    @property
    def seconds(self) -> float:
        return monotonic() - self.since


class Watch:
    def __init__(self) -> None:
        self._waits: dict[int, Wait] = {}  # By thread.

    def waits(self) -> list[Wait]:
        """The longest first."""
        return sorted(self._waits.copy().values())

    @contextmanager
    def over(self, game: int, seat: Seat) -> Iterator[None]:
        """Around an agent's own code."""
        self._waits[get_ident()] = Wait(monotonic(), game, seat)
        try:
            yield
        except (Exception, KeyboardInterrupt):
            raise
        except BaseException as error:  # Such as sys.exit(), which ends a pool's thread silently.
            raise BotFault(seat, f"raised {error!r}") from error
        finally:
            del self._waits[get_ident()]

    @contextmanager
    def endpoint(self) -> Iterator[None]:
        """Around a call to a model, after which its agent's time starts afresh."""
        thread = get_ident()
        if (wait := self._waits.get(thread)) is None:  # The agent calls from a thread of its own.
            yield
            return
        self._waits[thread] = Wait(monotonic(), wait.game, wait.seat, on_endpoint=True)
        try:
            yield
        finally:
            self._waits[thread] = Wait(monotonic(), wait.game, wait.seat)
