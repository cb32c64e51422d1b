"""What a round's nomination, ballots and power say about each deal."""

from functools import lru_cache

import numpy as np

from turncoat.bots.secret_hitler.deals import FASCIST, HITLER, LIBERAL, Array, Deals
from turncoat.bots.secret_hitler.habits import SLIP
from turncoat.bots.secret_hitler.history import Round
from turncoat.games.events import Seat

# How much more often than a liberal an informed fascist picks a liberal, a fascist or Hitler.
PICKS = {
    "nomination": (0.9, 1.2, 1.2),
    "nomination_to_win": (0.8, 1.0, 2.0),
    "investigation": (1.0, 1.0, 1.0),
    "special_election": (0.6, 2.2, 1.2),
    "execution": (1.4, 0.2, 0.1),
}
# The chance of calling a liberal, a fascist or Hitler a fascist, by the investigator's role.
ACCUSES = np.array([(SLIP, 1 - SLIP, 1 - SLIP), (0.35, 0.15, 0.08), (0.2, 0.4, 0.4)])
# Fascists either vote much as liberals do or vote as a bloc, and keep to their style all game.
STYLES = np.array([0.9, 0.1])
# How far an informed one leans in each, in log odds: with no friend up, one up, and Hitler to win.
LEANS = np.array([(-0.15, 0.15, 0.6), (-3.0, 3.0, 3.0)])


def picking(deals: Deals, informed: Array, president: Seat, target: Seat, kind: str) -> Array:
    chances: Array = np.where(informed[president], np.take(PICKS[kind], deals.roles[target]), 1.0)
    return chances


def knowing(deals: Deals, hitler_informed: bool) -> Array:
    """Who knows every role, by seat and deal."""
    return deals.team if hitler_informed else deals.holds[FASCIST]


@lru_cache(128)
def voting(deals: Deals, round: Round, zone: bool, hitler_informed: bool) -> Array:
    """The ballots' chance, by style and deal.

    A ballot counts for more the fewer who cast the same. A government's own count for none.
    """
    chancellor = round.chancellor
    assert chancellor is not None
    voters = [
        seat
        for seat, ballot in enumerate(round.ballots)
        if ballot is not None and seat not in (round.president, chancellor)
    ]
    ja = np.array([round.ballots[seat] for seat in voters], float)
    mood = (ja.sum() - ja + 1) / (len(voters) + 1)  # How the others voted.
    leans = LEANS[:, [0, 1, 2 if zone else 1], None]
    lifts = leans * ja - np.log1p(mood * np.expm1(leans))
    by_government = lifts @ knowing(deals, hitler_informed)[voters]
    government = np.maximum(deals.roles[chancellor], deals.roles[round.president] != LIBERAL)
    chances: Array = np.exp(by_government[:, government, np.arange(deals.count)])
    return chances


@lru_cache(128)
def conduct(deals: Deals, round: Round, zone: bool, hitler_informed: bool) -> Array:
    """In the `zone`, electing Hitler chancellor would have ended the game."""
    assert round.chancellor is not None
    informed = knowing(deals, hitler_informed)
    kind = "nomination_to_win" if zone else "nomination"
    chances = picking(deals, informed, round.president, round.chancellor, kind)
    if round.power and round.target is not None:
        chances *= picking(deals, informed, round.president, round.target, round.power)
        if round.party_claim:
            accuses = ACCUSES[deals.roles[round.president], deals.roles[round.target]]
            chances *= accuses if round.party_claim == "fascist" else 1 - accuses
        if round.power == "execution":
            chances *= 1 - deals.holds[HITLER, round.target]
    if zone and round.governed:
        chances *= 1 - deals.holds[HITLER, round.chancellor]
    return chances
