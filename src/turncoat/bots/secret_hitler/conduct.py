"""What a round's nomination, ballots and power say about each deal."""

from functools import lru_cache
from itertools import product
from math import comb

import numpy as np

from turncoat.bots.secret_hitler.deals import FASCIST, HITLER, LIBERAL, Array, Deals
from turncoat.bots.secret_hitler.history import Round
from turncoat.bots.secret_hitler.styles import LEANS
from turncoat.games.events import Seat

# How readily a liberal, a fascist or Hitler is picked: by a liberal, by a fascist who knows the
# roles, and by a Hitler who does not. People's liberals pick better than this, but mostly from
# evidence that is counted already.
PICKS = {
    "nomination": np.array([(1.05, 0.95, 0.95), (1.03, 0.95, 0.97), (1.02, 0.96, 1)]),
    "nomination_to_win": np.array([(1.1, 0.9, 0.9), (0.92, 0.85, 1.5), (1.01, 0.98, 1)]),
    "investigation": np.ones((3, 3)),
    "special_election": np.array([(1.12, 0.88, 0.88), (0.85, 1.45, 1.1), (0.97, 1.06, 1)]),
    "execution": np.array([(0.9, 1.1, 1.1), (1.4, 0.14, 0.1), (1.3, 0.35, 1)]),
}
# The chance of calling a liberal, a fascist or Hitler a fascist, by the investigator's role.
ACCUSES = np.array([(0.02, 0.985, 0.985), (0.55, 0.17, 0.12), (0.52, 0.15, 0.15)])
# A table knows things that are not on record, so a popular government is a little more often two
# liberals. In log odds from no ja to all, before Hitler's election would win and from then on.
WISDOM = (0.15, 0.45)


def picking(
    deals: Deals, kind: str, president: Seat, target: Seat, barred: tuple[Seat, ...], informed: bool
) -> Array:
    """The chance of that pick among the seats that are not barred, against a pick by lot."""
    picker = np.minimum(deals.roles[president], FASCIST if informed else HITLER)
    appeal = PICKS[kind][picker, deals.roles]
    chances: Array = appeal[target] / np.delete(appeal, barred, 0).mean(0)
    return chances


@lru_cache(1024)
def ballot_table(voters: int, ja: int, zone: bool) -> Array:
    """The chance of a round's ballots, given how many were ja, against their falling by lot.

    Ballots follow each other, so the count is the table's mood, and what tells is who cast which.
    By lean, government, how many of the voters are informed fascists and an uninformed Hitler, and
    how many of each voted ja.
    """
    leans = LEANS[:, int(zone)]
    table = np.zeros((*leans.shape[:2], 5, 2, 5, 2))
    for fascists, hitlers in product(range(5), range(2)):
        liberals, ways = voters - fascists - hitlers, np.zeros((5, 2))
        case = table[:, :, fascists, hitlers]
        for f, h in product(range(fascists + 1), range(hitlers + 1)):
            if 0 <= ja - f - h <= liberals:
                ways[f, h] = comb(fascists, f) * comb(hitlers, h) * comb(liberals, ja - f - h)
                case[:, :, f, h] = np.exp(leans @ (f, h))
        if ways.any():
            case *= ways.sum() / (case * ways).sum((2, 3), keepdims=True)
    table[:, 0] *= np.exp(WISDOM[zone] * (ja / max(voters, 1) - 0.5))
    return table


@lru_cache(64)
def voting(
    deals: Deals, round: Round, silent: frozenset[Seat], zone: bool, informed: bool
) -> Array:
    """The ballots' chance, by lean and deal. Those of the `silent` seats count for nothing."""
    assert round.chancellor is not None
    voters = [s for s, ballot in enumerate(round.ballots) if ballot is not None and s not in silent]
    ayes = [seat for seat in voters if round.ballots[seat]]
    counts = []
    for seats in (voters, ayes):
        fascists, hitlers = deals.holds[FASCIST:, seats].sum(1).astype(int)
        counts += [fascists + hitlers, 0] if informed else [fascists, hitlers]
    government = np.maximum(deals.roles[round.chancellor], deals.roles[round.president] != LIBERAL)
    chances: Array = ballot_table(len(voters), len(ayes), zone)[:, government, *counts]
    chances *= picking(
        deals,
        "nomination_to_win" if zone else "nomination",
        round.president,
        round.chancellor,
        round.barred,
        informed,
    )
    return chances


def conduct(deals: Deals, round: Round, zone: bool, informed: bool) -> Array:
    """What the power and the election's result show. In the `zone`, electing Hitler would win."""
    chances = np.ones(deals.count)
    if zone and round.elected and round.chancellor is not None:
        chances *= 1 - deals.holds[HITLER, round.chancellor]
    if round.power and round.target is not None:
        president, target = round.president, round.target
        chances *= picking(deals, round.power, president, target, (president,), informed)
        if round.party_claim:
            accuses = ACCUSES[deals.roles[president], deals.roles[target]]
            chances *= accuses if round.party_claim == "fascist" else 1 - accuses
        if round.party:
            # Never quite zero, since a fascist's cover holds to findings that were later disproved.
            chances *= np.maximum(deals.team[target] == (round.party == "fascist"), 1e-12)
        if round.power == "execution":
            chances *= 1 - deals.holds[HITLER, target]
    return chances
