"""The bot that weighs every deal."""

from random import Random
from typing import cast

from turncoat.bots.bot import Turn
from turncoat.bots.secret_hitler import fascist, liberal, plots, talk
from turncoat.bots.secret_hitler.mind import Mind
from turncoat.games.events import Move
from turncoat.games.secret_hitler.moves import Claim, Discard
from turncoat.games.speech import Phrase


def choose_move(turn: Turn, rng: Random) -> Move:
    mind = Mind(turn)
    plotting = mind.secrets.party == "fascist"
    score = fascist.score if plotting else liberal.score
    noise = plots.DARING if plotting and isinstance(turn.moves[0], Discard) else liberal.WHIM
    return max(turn.moves, key=lambda move: rng.gauss(score(mind, move), noise))


def choose_claim(turn: Turn, rng: Random) -> Move:
    mind = Mind(turn)
    first = type(turn.claims[0])  # One subject at a time: the hand, then the power.
    claims = [cast(Claim, claim) for claim in turn.claims if type(claim) is first]
    if mind.secrets.party == "liberal":
        return next(claim for claim in claims if liberal.is_true(mind, claim))
    return max(claims, key=lambda c: rng.gauss(plots.claim_score(mind, c), plots.DARING))


def choose_phrase(turn: Turn) -> Phrase | None:
    return None if turn.view.board.outcome else talk.remark(Mind(turn), turn)
