"""A match behind PettingZoo's agent-environment cycle."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from turncoat.bots.bot import Answer, Request, Turn
from turncoat.envs.encoding import Encoding, Parts
from turncoat.games.catalogue import descriptors
from turncoat.games.events import Move
from turncoat.games.game import IllegalMove
from turncoat.offline.match import Match
from turncoat.offline.schedule import Schedule
from turncoat.text.turn import render

PASS = 0  # The action that makes no claim.


def env(game: str, players: int = 7, **settings: Any) -> "AECEnv[str, Parts, int | None]":
    """A `GameEnv` that refuses to be used before `reset`."""
    return OrderEnforcingWrapper(GameEnv(game, players, **settings))


class GameEnv(AECEnv):  # type: ignore[misc]
    """Keywords are those of `Match`. The dead stay to the end, when they win with their side."""

    def __init__(
        self, game: str, players: int = 7, *, render_mode: str | None = None, **setup: Any
    ) -> None:
        super().__init__()
        modes = ["ansi", "human"]
        if render_mode not in (None, *modes):
            raise ValueError(f"no render mode {render_mode!r}; there are: {', '.join(modes)}")
        name = f"{game.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": modes, "is_parallelizable": False}
        self.render_mode, self._setup, self._rng = render_mode, setup, Random()
        self.match = Match(game, players, **setup)
        if not (encoding := descriptors()[game].load("encoding")):
            raise ValueError(f"{game} has no encoding, so it cannot be an environment")
        self.encoding: Encoding = encoding(self.match.turn(0))
        self.actions = (None, *self.encoding.actions)
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self.possible_agents = [f"player_{seat}" for seat in self.match.seats]
        sizes = {"observation": self.encoding.size, "action_mask": len(self.actions)}
        self.action_spaces = {a: spaces.Discrete(len(self.actions)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict({k: spaces.Box(0, 1, (n,), np.int8) for k, n in sizes.items()})
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the game of `Match(seed=seed)`. `options` may hold a `deal`."""
        if seed is None:
            seed = self._rng.getrandbits(256)
        self._rng.seed(int(seed))
        setup: dict[str, Any] = self._setup | {"seed": seed}
        if options and "deal" in options:
            setup["deal"] = options["deal"]
        self.match = Match(self.match.rules.name, self.match.names, **setup)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        able = [Request(claim=True, move=True)] * len(self.agents)
        self._schedule = Schedule(self.match, able, talk_rounds=0, last_word=False)
        self._select()

    def turn(self, agent: str) -> Turn:
        """All that the agent may know, for a `Bot` or for `render`."""
        return self.match.turn(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Parts:
        mask = np.zeros(len(self.actions), np.int8)
        if agent == self.agent_selection:
            mask[list(self.offered)] = 1
        return {"observation": self.encoding.observe(self.turn(agent)), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self.offered:
            raise IllegalMove(f"{agent} cannot take action {action}, only {list(self.offered)}")
        chosen = self.offered[int(action)]
        answer = Answer(claim=chosen) if PASS in self.offered else Answer(move=chosen)
        self._schedule.take(self.possible_agents.index(agent), answer)
        self._select()
        if self.render_mode == "human":
            self.render()

    def _select(self) -> None:
        """In each phase, those who have claims make them or pass, and then the awaited move."""
        match = self.match
        self.offered: dict[int, Move | None] = {}
        if (due := self._schedule.next()) is None:
            outcome = match.outcome
            assert outcome
            for seat, agent in enumerate(self.agents):
                self.terminations[agent] = True
                self.rewards[agent] = 1 if seat in outcome.winners else -bool(outcome.winners)
            self._accumulate_rewards()
            return
        seat, request = due
        turn = match.turn(seat)
        self.agent_selection = self.possible_agents[seat]
        if request.claim:
            self.offered[PASS] = None
        for move in turn.claims if request.claim else self.encoding.moves(turn):
            self.offered[self._numbers[self.encoding.action(move)]] = move

    def render(self) -> str | None:
        """The selected agent's turn as text."""
        text = render(self.turn(self.agent_selection))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""
