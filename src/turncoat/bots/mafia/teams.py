"""The teams that the mafia could be, or a fair sample where there are too many."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import log

import numpy as np
from numpy.typing import NDArray

from turncoat.games.events import Seat

MOST_TEAMS = 2000  # Of one size.

Floats = NDArray[np.float32]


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


class Teams:
    """Those that fit the sides shown so far. `sizes` gives each size of team its chance."""

    def __init__(
        self,
        players: int,
        sizes: tuple[tuple[int, float], ...],
        caught: frozenset[Seat],
        cleared: frozenset[Seat],
    ) -> None:
        samples, priors = [], []
        for size, chance in sizes:
            teams = every_team(players, size)
            fitting = teams[teams & mask(caught | cleared) == mask(caught)]
            if kept := len(fitting[:MOST_TEAMS]):
                samples.append(fitting[:kept])
                each = log(chance * len(fitting) / len(teams) / kept)
                priors.append(np.full(kept, each, np.float32))
        self.masks = np.concatenate(samples)
        self.prior: Floats = np.concatenate(priors)
        bits = np.unpackbits(self.masks.astype("<u4").view(np.uint8), bitorder="little")
        # A row for each team, with a one for each of its seats.
        self.members: Floats = bits.reshape(-1, 32)[:, :players].astype(np.float32)

    def count(self, seats: Iterable[Seat]) -> NDArray[np.uint8]:
        """How many of these seats each team has."""
        counts: NDArray[np.uint8] = np.bitwise_count(self.masks & mask(seats))
        return counts

    def by_count(self, seats: Iterable[Seat], values: Sequence[object]) -> Floats:
        """For each team, the value for as many of these seats as it has."""
        return np.array(values, np.float32)[..., self.count(seats)]

    def by_pairs(self, pairs: Floats) -> Floats:
        """For each style's table of seats by seats, each team's sum over its members' pairs."""
        sums: Floats = np.einsum("kts,ts->kt", self.members @ pairs, self.members)
        return sums


teams_of = lru_cache(maxsize=16)(Teams)


def any_style(logs: Floats, chances: Sequence[float]) -> Floats:
    """From a row of log likelihoods for each style, those with the style unknown.

    A style that explains the game badly drops out of the sum, which is how it is learned.
    """
    top = logs.max(axis=0)
    mixed: Floats = top + np.log(np.array(chances, np.float32) @ np.exp((logs - top).clip(-40)))
    return mixed
