"""python -m scripts.calibrate_hitler: how well `turncoat.beliefs` reads each kind of opponent.

Before each nomination, each living liberal's beliefs about the other seats are held to the truth.
"""

import argparse
from collections.abc import Iterator
from math import log
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from tests.secret_hitler.opponents import FOOLERS
from tests.secret_hitler.people import TABLES
from turncoat import Bot, Match, beliefs, play
from turncoat.bots.secret_hitler import BayesBot, SelfishBot

SURE = 0.9
# By name, who plays the liberals and who the fascists.
OPPONENTS = {
    **{kind.__name__: (kind, kind) for kind in (*TABLES, SelfishBot, BayesBot)},
    **{f"bayes v {kind.__name__}": (BayesBot, kind) for kind in (*TABLES, SelfishBot, *FOOLERS)},
}


class Reading(NamedTuple):
    """One liberal's beliefs at one moment."""

    party_loss: float
    hitler_loss: float
    sure: list[bool]  # Whether each belief of over 90% about a party was right.


def reading(match: Match, seat: int) -> Reading:
    believed, roles = beliefs(match.turn(seat)), match.game.reveal().roles
    right = [
        chances["liberal"] if role == "liberal" else 1 - chances["liberal"]
        for other, (chances, role) in enumerate(zip(believed, roles, strict=True))
        if other != seat
    ]
    sure = [chance > SURE for chance in right if not 1 - SURE <= chance <= SURE]
    hitler = believed[roles.index("hitler")]["hitler"]
    return Reading(-fmean(map(log, right)), -log(hitler), sure)


def readings(liberal: type[Bot], fascist: type[Bot], players: int, seed: int) -> list[Reading]:
    match, by_round = Match("secret-hitler", players, seed=seed), {}

    def look(_: int) -> None:
        board = match.view().board
        if board.phase == "nomination":
            liberals = [seat for seat in board.living if match.side(seat) == "liberal"]
            by_round[board.round] = [reading(match, seat) for seat in liberals]

    kinds = {"liberal": liberal, "fascist": fascist}
    bots = [kinds[match.side(seat)](Random(f"{seed}/{seat}")) for seat in match.seats]
    play(match, bots, talk_rounds=0, on_ask=look)
    return [each for round in by_round.values() for each in round]


def estimate(games: list[list[float]]) -> str:
    """The mean and its 95% margin. A game's values hang together, so each game is one sample."""
    mean = fmean(value for game in games for value in game)
    errors = [sum(game) - mean * len(game) for game in games]
    margin = 1.96 * stdev(errors) * len(games) ** 0.5 / sum(map(len, games))
    return f"{mean:.3f} ± {margin:.3f}"


def table(names: list[str], players: int, seeds: range) -> Iterator[str]:
    yield "| Opponents | Log loss: party | Hitler | Beliefs over 90% that are right |"
    for name in names:
        games = [readings(*OPPONENTS[name], players, seed) for seed in seeds]
        party = estimate([[each.party_loss for each in game] for game in games])
        hitler = estimate([[each.hitler_loss for each in game] for game in games])
        sure = estimate([[right for each in game for right in each.sure] for game in games])
        yield f"| {name} | {party} | {hitler} | {sure} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m scripts.calibrate_hitler")
    parser.add_argument("names", nargs="*", default=list(OPPONENTS), help=", ".join(OPPONENTS))
    parser.add_argument("--players", type=int, default=7)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    args = parser.parse_args()
    for line in table(args.names, args.players, range(args.seed, args.seed + args.games)):
        print(line, flush=True)
