"""Weighs every team that the mafia could be, or a sample where there are too many."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from turncoat.bots.mafia.evidence import Evidence
from turncoat.bots.mafia.history import History
from turncoat.games.events import Seat
from turncoat.games.mafia.role import MAFIA

MOST_TEAMS = 4000
Hunches = tuple[tuple[Seat, float], ...]  # Private logarithms of odds that seats are mafia.


def mask(seats: Iterable[Seat]) -> np.uint32:
    return np.uint32(sum(1 << seat for seat in seats))


@lru_cache(maxsize=32)
def every_team(players: int, mafia: int) -> NDArray[np.uint32]:
    """As masks of seats, in a fixed shuffled order, so that any first part is a fair sample."""
    by_size = [np.zeros(1, np.uint32), *(np.zeros(0, np.uint32) for _ in range(mafia))]
    for seat in range(players):
        for size in range(mafia, 0, -1):
            by_size[size] = np.concatenate([by_size[size], by_size[size - 1] | mask([seat])])
    return np.random.default_rng(0).permutation(by_size[mafia])


def likelihoods(logs: NDArray[Any]) -> NDArray[np.float32]:
    # The floor keeps every seat's innocence thinkable, and the arithmetic out of subnormals.
    weights: NDArray[np.float32] = np.exp(np.maximum(logs - logs.max(), -40), dtype=np.float32)
    return weights


class Belief:
    """What a spectator should think. One serves every bot at a table."""

    def __init__(self, history: History) -> None:
        evidence = Evidence(history)
        self.sides, self.roles, self.players = evidence.sides, evidence.roles, evidence.players
        teams = every_team(evidence.players, evidence.mafia)
        caught = mask(seat for seat, side in self.sides.items() if side == MAFIA)
        self.teams = teams[teams & mask(self.sides) == caught][:MOST_TEAMS].copy()

        members = self._members()
        pairs = np.array(evidence.pairs, np.float32)
        self.logs = np.einsum("ts,ts->t", members @ pairs, members)
        for seats, by_count in evidence.groups:
            self.logs += np.array(by_count, np.float32)[np.bitwise_count(self.teams & mask(seats))]

        weights = likelihoods(self.logs)
        self.mafia: list[float] = (weights @ members / weights.sum()).tolist()
        outside = (1 - members).T * weights
        given = outside @ members / np.maximum(outside.sum(axis=1, keepdims=True), 1e-30)
        self.if_innocent: list[list[float]] = given.tolist()  # As each plain citizen would think.

    def _members(self) -> NDArray[np.float32]:
        """A row for each team, with a one for each of its seats."""
        octets = self.teams.astype("<u4").view(np.uint8)
        bits = np.unpackbits(octets, bitorder="little").reshape(-1, 32)
        return bits[:, : self.players].astype(np.float32)

    def given(self, hunches: Hunches) -> list[float]:
        odds = np.zeros(self.players, np.float32)
        for seat, hunch in hunches:
            odds[seat] += hunch
        members = self._members()
        weights = likelihoods(self.logs + members @ odds)
        chances: list[float] = (weights @ members / weights.sum()).tolist()
        return chances


public_belief = lru_cache(maxsize=64)(Belief)
