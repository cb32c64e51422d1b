"""The moments that a room's deadlines count from. None is stored, so each restarts in full."""

from math import inf

from msgspec import Struct

from turncoat.bots.agenda import Agenda
from turncoat.games.events import Seat
from turncoat.games.game import Game

NEVER = inf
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
    handover_began: float | None = None  # Its voting, its countdown or the showing of its result.
    # When each caller of a failed vote may call another. None stands for every spectator.
    next_call: dict[int | bytes | None, float] = {}

    def open_phase(self, game: Game, now: float) -> None:
        self.step, self.began = game.step, now
        self.limit = game.time_limit() or NEVER
        self.feigned = not game.awaited()
        self.agendas.clear()

    def left(self, now: float) -> float:
        """Seconds until the phase's time is up."""
        moment = now if self.paused_at is None else self.paused_at
        return max(0.0, self.began + self.limit - moment)
