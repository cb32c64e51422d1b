"""A match behind PettingZoo's agent-environment cycle."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from turncoat.bots.bot import Turn
from turncoat.envs.encoding import Bits, Encoding, Parts
from turncoat.games.catalogue import descriptors
from turncoat.games.events import Move, Seat
from turncoat.games.game import IllegalMove
from turncoat.offline.match import Match
from turncoat.offline.schedule import TurnOrder
from turncoat.text.turn import render

PASS = 0  # The action that makes no claim.


class ActionNumbers(dict[Move, int]):
    """Each move's action, looked up the first time that it is offered."""

    def __init__(self, encoding: Encoding) -> None:
        self.encoding = encoding

    def __missing__(self, move: Move) -> int:
        self[move] = PASS + 1 + self.encoding.actions.index(self.encoding.action(move))
        return self[move]


def env(game: str, players: int = 7, **settings: Any) -> "GameEnv":
    return GameEnv(game, players, **settings)


class GameEnv(AECEnv):  # type: ignore[misc]
    """Keywords are those of `Match`. The dead stay to the end, when they win with their side.

    It needs no `OrderEnforcingWrapper`, whose forwarding of attributes would slow every step.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 (each instance has a copy, with its game's name)
        "name": "turncoat_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: str,
        players: int = 7,
        *,
        render_mode: str | None = None,
        max_steps: int | None = None,
        **setup: Any,
    ) -> None:
        super().__init__()
        modes = self.metadata["render_modes"]
        if render_mode not in (None, *modes):
            raise ValueError(f"no render mode {render_mode!r}; there are: {', '.join(modes)}")
        if max_steps is not None and max_steps < 1:
            raise ValueError(f"max_steps must be None or at least 1, not {max_steps}")
        self.metadata = self.metadata | {"name": f"{game.replace('-', '_')}_v0"}
        self.max_steps, self._dealt = max_steps, False
        self.render_mode, self._setup = render_mode, setup
        self._seed: int | None = None  # Of the last deal. It decides the next.
        self.match = Match(game, players, **setup)
        if not (encoding := descriptors()[game].load("encoding")):
            raise ValueError(f"{game} has no encoding, so it cannot be an environment")
        self.encoding: Encoding = encoding(self.match.turn(0))
        self.actions = (None, *self.encoding.actions)
        self._numbers = ActionNumbers(self.encoding)
        self.possible_agents = [f"player_{seat}" for seat in self.match.seats]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.state_space = spaces.Box(0, 1, (len(self._seats) * self.encoding.size,), np.int8)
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
            seed = Random(self._seed).getrandbits(256)
        self._seed = int(seed)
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
        self._observer = self.encoding.observer(self.match)
        self.order = TurnOrder(self.match, self.match.seats)
        self._dealt, self._steps = True, 0
        self._select()

    def turn(self, agent: str) -> Turn:
        """All that the agent may know, for a `Bot` or for `render`."""
        return self.match.turn(self._seat(agent))

    def _seat(self, agent: str | None = None) -> Seat:
        """By default the selected agent's."""
        if not self._dealt:
            raise AssertionError("reset() needs to be called first")  # As PettingZoo's own do.
        return self._seats[agent or self.agent_selection]

    def observe(self, agent: str) -> Parts:
        seat, mask = self._seat(agent), bytearray(len(self.actions))
        if agent == self.agent_selection:
            for action in self.offered:
                mask[action] = 1
        bits = self._observer.observe(seat)
        return {"observation": bits, "action_mask": np.frombuffer(mask, np.int8)}

    def state(self) -> Bits:
        """Every seat's observation, in order. It has all their secrets, so it is for a critic."""
        return np.concatenate([self.observe(each)["observation"] for each in self.possible_agents])

    def step(self, action: int | None) -> None:
        self._seat()
        agent = self.agent_selection
        if not self.offered:
            if self.agents:
                self._was_dead_step(action)
            return
        if action is None or (action := int(action)) not in self.offered:
            raise IllegalMove(f"{agent} cannot take action {action}, only {list(self.offered)}")
        self.play(self.offered[action])

    def play(self, move: Move | None) -> None:
        """Step with a move or a claim instead of its number, or with None to make no claim."""
        seat = self._seats[self.agent_selection]
        if move is not None:
            self.match.apply(seat, move)
            if PASS in self.offered:
                self.order.claim_again(seat)
        self._steps += 1
        self._select()
        if self.render_mode == "human":
            self.render()

    def _select(self) -> None:
        self.offered: dict[int, Move | None] = {}
        if (due := self.order.call()) is None:
            outcome = self.match.outcome
            assert outcome
            for seat, agent in enumerate(self.agents):
                self.terminations[agent] = True
                self.rewards[agent] = 1 if seat in outcome.winners else -bool(outcome.winners)
            self._accumulate_rewards()
        elif self._steps == self.max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            (seat, purpose), numbers = due, self._numbers
            self.agent_selection = self.possible_agents[seat]
            if purpose == "claim":
                self.offered = {numbers[claim]: claim for claim in self.order.claims}
                self.offered[PASS] = None
            else:
                moves = self._observer.moves(seat, again=self.order.moves[seat] > 1)
                self.offered = {numbers[move]: move for move in moves}

    def render(self) -> str | None:
        """The selected agent's turn as text."""
        text = render(self.turn(self.agent_selection))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""
