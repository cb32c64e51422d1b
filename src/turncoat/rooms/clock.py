"""The moments that a room's deadlines count from. None is stored, so each restarts in full."""

from math import inf

from msgspec import Struct

from turncoat.bots.agenda import Agenda
from turncoat.games.events import Seat
from turncoat.games.game import Game

NEVER = inf
VOTING = 90.0
COUNTDOWN = 15.0
BREATH = 2.0  # Before a bot answers a claim about it, or adds to what it has said.


class Clock(Struct):
    step: int = -1
    began: float = 0.0
    limit: float = NEVER
    feigned: bool = False  # The phase has nobody to act in it, and must not seem so.
    paused_at: float | None = None
    absent: dict[int, float] = {}  # Since when each person has been away.
    chatter: dict[int, float] = {}  # What each player owes to the rate of chat.
    agendas: dict[Seat, Agenda] = {}  # Of the bots that have had a turn in this phase.
    thinking: set[Seat] = set()  # Bots that have been called, and have not yet answered.
    failures: dict[Seat, list[int]] = {}  # The steps at which each bot gave no legal answer.
    cues: dict[Seat, float] = {}  # When bots may speak out of turn, in this phase or the next.

    def open_phase(self, game: Game, now: float) -> None:
        self.step, self.began = game.step, now
        self.limit = game.time_limit() or NEVER
        self.feigned = not game.awaited()
        self.agendas.clear()

    def left(self, now: float) -> float:
        """Seconds until the phase's time is up."""
        moment = now if self.paused_at is None else self.paused_at
        return max(0.0, self.began + self.limit - moment)


class Handover(Struct, frozen=True):
    """A vote on taking a seat from its owner: for a newcomer, for good, or for a stand-in."""

    id: object  # The same in every state of one vote.
    owner: int
    newcomer: str | None
    removal: bool
    began: float
    counting: bool = False  # Enough agree, so `ends` is when it happens, not when it lapses.
    agreed: frozenset[int] = frozenset()
    refused: frozenset[int] = frozenset()

    @property
    def ends(self) -> float:
        return self.began + (COUNTDOWN if self.counting else VOTING)
