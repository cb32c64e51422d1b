"""Every way in which the roles can have been dealt: 20 for five players, 840 for ten."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from turncoat.games.secret_hitler.options import CLASSIC

Array = NDArray[np.float64]
LIBERAL, FASCIST, HITLER = ROLES = range(3)
CODES = {"liberal": LIBERAL, "fascist": FASCIST, "hitler": HITLER}


def seatings(players: int) -> Iterator[list[int]]:
    for team in combinations(range(players), players - CLASSIC.lineup(players)["liberal"]):
        for hitler in team:
            yield [
                HITLER if seat == hitler else FASCIST if seat in team else LIBERAL
                for seat in range(players)
            ]


class Deals:
    """Arrays whose last axis runs over the deals."""

    def __init__(self, players: int) -> None:
        self.roles = np.array(list(seatings(players))).T.copy()  # By seat.
        self.holds: Array = np.array([self.roles == role for role in ROLES], float)  # Role, seat.
        self.team: Array = 1 - self.holds[LIBERAL]  # By seat: a fascist or Hitler.
        self.count: int = self.roles.shape[1]


@cache
def deals(players: int) -> Deals:
    return Deals(players)
