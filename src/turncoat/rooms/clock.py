"""The moments that a room's deadlines count from. None is stored, so each restarts in full."""

from collections.abc import Hashable, Sequence
from math import inf

from msgspec import Struct

from turncoat.bots.agenda import Agenda
from turncoat.games.events import EVERYONE, Events, Seat
from turncoat.games.game import Game

NEVER = inf
TIME_TO_CHOOSE_AGAIN = 10.0  # At least, in a resumed phase whose choices may have been cleared.
BREATH = 2.0  # Before a bot answers a claim about it, or adds to what it has said.
PATIENCE = 60.0  # In a covert phase, before the table is shown who has done nothing.
MOMENT = 3.0  # For which screens stage a result: see web/room/stage.js.


class Clock(Struct):
    step: int = -1
    began: float = 0.0
    limit: float = NEVER
    period: Hashable = None  # Of this phase, if it can be interrupted.
    used: float = 0.0  # Seconds of this phase that went by before it was interrupted.
    interrupted: tuple[Hashable, float] | None = None  # The last period, and its seconds used.
    covert: bool = False
    feigned: bool = False  # The phase has nobody to act in it, and must not seem so.
    patience: float = NEVER  # Seconds from `began` until the idle are shown.
    shows_idle: bool = False
    staged_until: float = 0.0  # When screens will have shown the last results. Kept only for bots.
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
        if game.step == self.step:  # Opened again after a time in which no clock ran.
            self.interrupted = None
        elif self.period is not None:
            self.interrupted = self.period, self.used + now - self.began
        self.step, self.began, self.period, self.used = game.step, now, game.period(), 0.0
        self.limit = game.time_limit() or NEVER
        if self.interrupted is not None and self.interrupted[0] == self.period:
            least = 0.0 if game.discussing() else TIME_TO_CHOOSE_AGAIN
            self.used = max(0.0, min(self.interrupted[1], self.limit - least))
            self.limit -= self.used
        self.feigned = not game.awaited()
        self.patience, self.shows_idle = PATIENCE if game.idle() else NEVER, False
        self.agendas.clear()
        if self.covert:  # Only a team was cued in it, and would be the first to speak by day.
            self.cues.clear()
        self.covert = game.covert()

    def stage(self, events: Events, now: float) -> None:
        if count := sum(e.audience == EVERYONE and e.fact.is_headline() for e in events):
            self.staged_until = now + count * MOMENT

    def cue_claimants(
        self,
        game: Game,
        claimant: Seat,
        named: Seat | None,
        bots: Sequence[Seat],
        seats: int,
        now: float,
    ) -> None:
        """A bot may answer a claim about it, and dispute a person's before others vote on it."""
        for seat in bots:
            if claimant not in bots and game.claims(seat):
                self.cues[seat] = now + BREATH * (0.1 + seat / seats / 4)
            elif seat == named:
                self.cues.setdefault(seat, now + BREATH)

    def left(self, now: float) -> float:
        """Seconds until the phase's time is up."""
        moment = now if self.paused_at is None else self.paused_at
        return max(0.0, self.began + self.limit - moment)
