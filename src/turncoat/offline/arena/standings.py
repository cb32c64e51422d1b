"""What a series came to."""

from collections import Counter
from math import sqrt
from statistics import NormalDist
from typing import Self

from msgspec import Struct

from turncoat.games.game import DRAW
from turncoat.games.rules import Options
from turncoat.offline.arena.series import Series

Z = NormalDist().inv_cdf(0.975)


class Standings(Struct, frozen=True):
    game: str
    players: int
    games: int
    seed: int
    teams: dict[str, str]
    options: Options
    wins: dict[str, int]
    rates: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    reasons: dict[str, dict[str, int]]

    @classmethod
    def of(cls, series: Series, endings: Counter[tuple[str, str]]) -> Self:
        """`endings` counts the games by winner and reason."""
        reasons: dict[str, dict[str, int]] = {side: {} for side in (*series.teams, DRAW)}
        for (winner, reason), count in sorted(endings.items()):
            # A side can arise in play, as Mafia's lovers do, and then has no team.
            reasons.setdefault(winner, {})[reason] = count
        wins = {side: sum(counts.values()) for side, counts in reasons.items()}
        return cls(
            game=series.game,
            players=series.players,
            games=series.games,
            seed=series.seed,
            teams=series.teams,
            options=series.deal(0).options,
            wins=wins,
            rates={side: count / series.games for side, count in wins.items()},
            intervals={side: wilson(count, series.games) for side, count in wins.items()},
            reasons=reasons,
        )


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays sound for few games and for rates near 0 or 1."""
    middle = (wins + Z**2 / 2) / (games + Z**2)
    reach = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return round(abs(middle - reach), 4), round(middle + reach, 4)
