"""The teams that the mafia could be, or a fair sample where there are too many."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from random import Random

import numpy as np
from numpy.typing import NDArray

from turncoat.games.events import Seat

MOST_TEAMS = 2000  # Of one size.

Floats = NDArray[np.float32]


def mask(seats: Iterable[Seat]) -> np.uint32:
    return np.uint32(sum(1 << seat for seat in seats))


def as_rows(teams: Sequence[Sequence[int]], seats: int) -> Floats:
    """A row for each team, with a one for each of its seats."""
    rows = np.zeros((len(teams), seats), np.float32)
    np.put_along_axis(rows, np.array(teams, np.intp), 1, axis=1)
    return rows


@lru_cache(maxsize=64)
def fair_teams(seats: int, size: int) -> tuple[Floats, Floats]:
    """Teams as rows, and a share for each, in which all seats are alike and so are all pairs.

    A plain random sample would make some seats the first suspects of every large game. Turning
    each drawn team round the table evens out the seats. How often two seats then meet depends only
    on how far apart they are, and the shares are the most even ones that level this too.
    """
    if (count := comb(seats, size)) <= MOST_TEAMS:
        every = as_rows([*combinations(range(seats), size)], seats)
        return every, np.full(count, 1 / count, np.float32)
    rng, draws = Random(0), range(MOST_TEAMS // seats)
    fair = [size, *[size * (size - 1) / (seats - 1)] * (seats - 1)]
    while True:
        drawn = as_rows([rng.sample(range(seats), size) for _ in draws], seats)
        turned = np.stack([np.roll(drawn, places, axis=1) for places in range(seats)])
        pairs_by_distance = (turned * drawn).sum(axis=2)
        shares = np.linalg.lstsq(pairs_by_distance, fair)[0]
        if shares.min() > 0:  # Now and then a draw is too lopsided to be levelled.
            return turned.reshape(-1, seats), np.tile(shares / seats, seats).astype(np.float32)


class Teams:
    """Those that fit the sides shown so far. `sizes` gives each size of team its chance."""

    def __init__(
        self,
        players: int,
        sizes: tuple[tuple[int, float], ...],
        caught: frozenset[Seat],
        cleared: frozenset[Seat],
    ) -> None:
        unknown = [seat for seat in range(players) if seat not in caught | cleared]
        samples, priors = [], []
        for size, chance in sizes:
            if 0 <= (hidden := size - len(caught)) <= len(unknown):
                rows, shares = fair_teams(len(unknown), hidden)
                members = np.zeros((len(rows), players), np.float32)
                members[:, unknown], members[:, [*caught]] = rows, 1
                samples.append(members)
                fitting = comb(len(unknown), hidden) / comb(players, size)
                priors.append(np.log(chance * fitting * shares))
        self.members: Floats = np.concatenate(samples)
        self.prior: Floats = np.concatenate(priors)
        # At most 20 bits, which a float32 holds exactly.
        self.masks = (self.members @ 2 ** np.arange(players, dtype=np.float32)).astype(np.uint32)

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
