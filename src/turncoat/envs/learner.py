"""One learner among bots, behind Gymnasium's interface."""

from collections.abc import Callable
from random import Random
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from turncoat.bots.agenda import Agenda
from turncoat.bots.answers import check_progress, consult
from turncoat.bots.bot import Bot, Request
from turncoat.bots.catalogue import bot_for
from turncoat.envs.aec import PASS, GameEnv
from turncoat.envs.encoding import Parts


class LearnerEnv(gymnasium.Env[Parts, int]):
    """`bots` is a built-in bot's name or a class. With no `seat`, each game draws one.

    Further keywords are those of `GameEnv`.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012 (as its base)

    def __init__(
        self,
        game: str,
        players: int = 7,
        *,
        bots: str | Callable[[Random], Bot] = "random",
        seat: int | None = None,
        max_steps: int | None = None,
        **settings: Any,
    ) -> None:
        self.table = GameEnv(game, players, **settings)
        if seat not in (None, *self.table.match.seats):
            raise ValueError(f"the seats are 0 to {players - 1}, not {seat}")
        self._make_bot = bot_for(game, bots) if isinstance(bots, str) else bots
        self._fixed_seat, self.max_steps = seat, max_steps
        self.render_mode = self.table.render_mode
        self.observation_space: Any = self.table.observation_space("player_0")
        self.action_space = self.table.action_space("player_0")

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Parts, dict[str, Any]]:
        super().reset(seed=seed)
        rng, seats = Random(self.np_random.bytes(16)), self.table.match.seats
        self.table.reset(rng.getrandbits(256) if seed is None else seed, options)
        self.seat = rng.choice(seats) if self._fixed_seat is None else self._fixed_seat
        self._agent, self._steps = self.table.possible_agents[self.seat], 0
        self._bots = [self._make_bot(Random(rng.getrandbits(64))) for _ in seats]
        self._let_bots_play()
        return self.table.observe(self._agent), {"seat": self.seat}

    def step(self, action: int) -> tuple[Parts, float, bool, bool, dict[str, Any]]:
        """Gymnasium allows any action of the space, so a masked one loses instead of raising."""
        table, agent = self.table, self._agent
        if int(action) not in table.offered:
            return table.observe(agent), -1.0, True, False, {"seat": self.seat, "illegal": True}
        table.step(action)
        self._let_bots_play()
        self._steps += 1
        over = table.terminations[agent]
        truncated = not over and self.max_steps is not None and self._steps >= self.max_steps
        reward = float(table.rewards[agent])
        return table.observe(agent), reward, over, truncated, {"seat": self.seat}

    def _let_bots_play(self) -> None:
        table = self.table
        while table.offered and table.agent_selection != self._agent:
            turn, claiming = table.turn(table.agent_selection), PASS in table.offered
            check_progress(turn.seat, Agenda(moves=table.order.moves[turn.seat]))
            answer = consult(self._bots[turn.seat], turn, Request(claiming, move=not claiming))
            table.play(answer.claim if claiming else answer.move)

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name by which sb3-contrib's MaskablePPO asks for it."""
        return self.table.observe(self._agent)["action_mask"].astype(bool)

    def render(self) -> Any:
        return self.table.render()
