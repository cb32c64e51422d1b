"""Weighs every team that the mafia could be against the deaths, the ballots and the claims."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np

from turncoat.bots.mafia.public_record import PublicRecord
from turncoat.bots.mafia.shown import Shown
from turncoat.bots.mafia.teams import Floats
from turncoat.bots.mafia.testimony import Testimony
from turncoat.bots.mafia.voting import weigh_votes
from turncoat.games.events import Seat

CERTAIN = 25.0  # As a logarithm of odds.

Hunch = tuple[Seat, float]  # A logarithm of the odds that the seat is mafia.


def likelihoods(logs: Floats) -> Floats:
    # The floor keeps every seat's innocence thinkable, and the arithmetic out of subnormals.
    weights: Floats = np.exp(np.maximum(logs - logs.max(), -40))
    return weights


class Belief:
    """What a spectator should think. One serves every bot at a table."""

    def __init__(self, record: PublicRecord) -> None:
        self.shown = shown = Shown(record)
        teams = shown.teams()
        self._members = teams.members
        self._logs = teams.prior + shown.weigh_deaths(teams)
        if record.ballots:
            self._logs += weigh_votes(teams, shown.mafia, record.ballots)
        if record.claims:
            self._logs += Testimony(shown, teams).weigh()
        self.mafia = self.given(())

    @cached_property
    def if_innocent(self) -> list[list[float]]:
        """As a plain citizen in each seat would think."""
        outside = (1 - self._members).T * likelihoods(self._logs)
        given = outside @ self._members / np.maximum(outside.sum(axis=1, keepdims=True), 1e-30)
        chances: list[list[float]] = given.clip(0, 1).tolist()
        return chances

    def given(self, hunches: Iterable[Hunch]) -> list[float]:
        """Each seat's chance of being mafia."""
        odds = np.zeros(self.shown.players, np.float32)
        for seat, hunch in hunches:
            odds[seat] += hunch
        weights = likelihoods(self._logs + self._members @ odds)
        chances: list[float] = (weights @ self._members / weights.sum()).clip(0, 1).tolist()
        return chances


belief_of = lru_cache(maxsize=32)(Belief)
