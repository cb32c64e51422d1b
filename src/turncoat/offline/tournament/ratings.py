"""Ratings from who won, by the Bradley-Terry model for teams, with intervals by the bootstrap.

The log odds that a side wins are its own advantage, plus the mean rating of its seats, less the
mean rating of the other seats. A deal's games share their luck, so deals are resampled whole.
"""

from collections.abc import Callable, Hashable, Sequence
from math import log, sqrt
from typing import Generic, TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from scipy import stats
from sklearn.linear_model import LogisticRegression

from turncoat.offline.tournament.seats import SeatRow

K = TypeVar("K", bound=Hashable)

ELO = 400 / log(10)  # Points for one unit of log odds.
PRIOR = 4.0  # The standard deviation of a rating before any game, in log odds.
RESAMPLES = 200
FEWEST_DEALS = 10  # Resampling fewer says little, so the interval is then the prior's.


class Estimate(Struct, frozen=True):
    rating: float
    interval: tuple[float, float]


class Ratings(Generic[K]):
    """Rates whatever `key` tells apart among seats: agents, or agents in a role."""

    def __init__(self, games: Sequence[Sequence[SeatRow]], key: Callable[[SeatRow], K]) -> None:
        keys = dict.fromkeys(key(seat) for game in games for seat in game)
        self.column = {key: number for number, key in enumerate(keys)}
        decided = [game for game in games if len({seat.won for seat in game}) == 2]
        sides = sorted({seat.side for game in decided for seat in game})
        rows, won, deals, weights = [], [], [], []
        for game in decided:
            teams = sorted({(seat.side, seat.won) for seat in game})
            for team in teams:
                row = np.zeros(len(keys) + len(sides))
                row[len(keys) + sides.index(team[0])] = 1
                size = sum((seat.side, seat.won) == team for seat in game)
                for seat in game:
                    inside = (seat.side, seat.won) == team
                    row[self.column[key(seat)]] += 1 / size if inside else -1 / (len(game) - size)
                rows.append(row)
                won.append(team[1])
                deals.append(game[0].deal)
                weights.append(1 / len(teams))  # So that each game counts once.
        distinct, deal_of_row = np.unique(deals, return_inverse=True)
        self.deals = len(distinct)
        self.best = np.zeros(len(keys))
        self.resampled = np.zeros((0, len(keys)))
        if not rows:
            return
        x, y, weight = np.array(rows), np.array(won), np.array(weights)
        model = LogisticRegression(C=PRIOR**2, fit_intercept=False, solver="newton-cholesky")

        def fit(weight: NDArray[np.float64]) -> NDArray[np.float64]:
            return np.array(model.fit(x, y, weight).coef_[0, : len(keys)])

        self.best = fit(weight)
        if self.deals >= FEWEST_DEALS:
            even = np.full(self.deals, 1 / self.deals)
            draws = np.random.default_rng(0).multinomial(self.deals, even, RESAMPLES)
            self.resampled = np.array([fit(weight * times[deal_of_row]) for times in draws])

    def lead(self, one: K, others: Sequence[K]) -> Estimate:
        """By how many points one is above the mean of the others, which may include it."""
        contrast = np.zeros(len(self.column))
        contrast[[self.column[other] for other in others]] = -1 / len(others)
        contrast[self.column[one]] += 1
        if self.deals >= FEWEST_DEALS:
            error = np.std(self.resampled @ contrast, ddof=1) * sqrt(self.deals / (self.deals - 1))
            reach = stats.t.ppf(0.975, self.deals - 1) * error
        else:
            reach = stats.norm.ppf(0.975) * PRIOR * np.linalg.norm(contrast)
        lead = self.best @ contrast
        low, middle, high = (round(float(x * ELO), 1) for x in (lead - reach, lead, lead + reach))
        return Estimate(middle, (low, high))
