"""What each trick gains over the default bot in its place, on the same deals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean, stdev

from scripts.hunt.games import played
from scripts.hunt.quarry import Setting, Trick


@dataclass(frozen=True)
class Gain:
    trick: Trick
    games: int
    wins: float
    gain: float
    margin: float  # Half of the gain's 95% interval.

    def __str__(self) -> str:
        figures = f"{100 * self.gain:+5.1f} ± {100 * self.margin:4.1f}  wins {self.wins:5.1%}"
        return f"{figures} of {self.games}  {self.trick.side}: {self.trick.name}"


class Trials:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.usual_winner = cache(self.winner)

    def winner(self, seed: int, trick: Trick | None = None) -> str:
        outcome = played(self.setting, seed, trick).outcome
        assert outcome
        return outcome.winner

    def gain(self, trick: Trick, seeds: Sequence[int]) -> Gain:
        wins = [self.winner(seed, trick) == trick.side for seed in seeds]
        usual = [self.usual_winner(seed) == trick.side for seed in seeds]
        gains = [won - anyway for won, anyway in zip(wins, usual, strict=True)]
        margin = 1.96 * stdev(gains) / len(seeds) ** 0.5
        return Gain(trick, len(seeds), fmean(wins), fmean(gains), margin)
