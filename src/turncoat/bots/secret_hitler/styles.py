"""The ways in which a table may play. Which of them it follows is learned during the game.

The figures for people are counts over 454 public seven-player games on secrethitler.io. Each list
starts with the style that is closest to them, and has others for tables that are not.
"""

from typing import NamedTuple

import numpy as np


class Style(NamedTuple):
    """How policies are handled. The chances are of discarding a liberal one, given the choice."""

    prior: float
    fascist: tuple[float, float]  # As president, and as chancellor.
    hitler: tuple[float, float]
    tests: float  # A liberal president with two passes only one, to test the chancellor.
    fibs: float  # How freely liberals misreport a hand that did no harm. People's rate is 1.
    frames: float  # A fascist president who passed no liberal policy says that there was one.
    boasts: float  # A fascist president who got a liberal policy enacted talks unlike a liberal.


# Weighted by their priors, these come to about people's 60% as president and 37% as chancellor.
STYLES = (
    #     prior fascist       hitler        tests fibs frames boasts
    Style(0.44, (0.64, 0.35), (0.62, 0.36), 0.31, 1.1, 0.20, 1.0),
    Style(0.11, (0.95, 0.93), (0.95, 0.93), 0.15, 0.4, 0.15, 1.0),
    Style(0.20, (0.08, 0.04), (0.06, 0.03), 0.25, 0.8, 0.05, 0.1),
    Style(0.18, (0.70, 0.50), (0.18, 0.06), 0.20, 0.4, 0.35, 0.5),
    Style(0.07, (0.88, 0.25), (0.85, 0.25), 0.25, 0.8, 0.75, 1.0),
)
STYLE_PRIORS = np.array([style.prior for style in STYLES])

# How far the fascists' ballots lean from the liberals', in log odds of a ja. By the government: two
# liberals, one with a fascist in it, and Hitler as chancellor. Then by voter: a fascist who knows
# the roles, and a Hitler who does not.
PEOPLE_LEAN = np.array(
    [
        [(-0.16, -0.04), (0.16, 0.04), (0.16, 0.04)],  # Before Hitler's election would win.
        [(-0.64, -0.60), (0.51, 0.33), (1.15, 0.33)],  # From then on.
    ]
)
BLOC_LEAN = np.array([[(-2.5, 0), (2.5, 0), (2.5, 0)]] * 2)
# Fascists vote as people do, or just as liberals do, or as a bloc, or against their friends.
LEANS = np.array([PEOPLE_LEAN * 1.1, PEOPLE_LEAN * 0.1, BLOC_LEAN, BLOC_LEAN * -0.6])
LEANS[:, 0] /= 2  # An early ballot costs little, so it may be cast only to send a signal.
LEAN_PRIORS = np.array([0.66, 0.28, 0.04, 0.02])
