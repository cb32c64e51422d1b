"""The move and the claim that score best, give or take some noise."""

from collections.abc import Sequence
from math import log
from random import Random

from turncoat.bots.secret_hitler import fascist, liberal, plots
from turncoat.bots.secret_hitler.mind import Mind
from turncoat.games.events import Move
from turncoat.games.secret_hitler.moves import Claim, Discard


def daring(dice: Random) -> float:
    """Gumbel noise, with which each choice's chance grows as the exponential of its score."""
    return -plots.DARING * log(dice.expovariate(1) or 1)


def choose_move(mind: Mind, moves: Sequence[Move]) -> Move:
    dice = mind.dice(("move", mind.board.step))
    if mind.plotting and isinstance(moves[0], Discard):
        hand = mind.secrets.hand  # Two like policies are one choice, and get one throw.
        unlike = {hand[move.index] if isinstance(move, Discard) else None: move for move in moves}
        return max(unlike.values(), key=lambda move: fascist.score(mind, move) + daring(dice))
    score = fascist.score if mind.plotting else liberal.score
    whim = liberal.BALLOT_WHIM if mind.board.phase == "vote" else liberal.WHIM
    return max(moves, key=lambda move: dice.gauss(score(mind, move), whim))


def choose_claim(mind: Mind, offered: Sequence[Claim]) -> Claim:
    """One subject at a time: the hand, then the power."""
    claims = [claim for claim in offered if type(claim) is type(offered[0])]
    if not mind.plotting:
        return next(claim for claim in claims if liberal.is_true(mind, claim))
    dice = mind.dice(claims[0])
    return max(claims, key=lambda claim: plots.claim_score(mind, claim) + daring(dice))
