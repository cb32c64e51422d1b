"""The chance of each role in each seat, for `turncoat.beliefs` and for spectators."""

from collections.abc import Sequence
from typing import cast

from turncoat.bots.beliefs import Beliefs, Believer
from turncoat.bots.bot import Turn
from turncoat.bots.secret_hitler.belief import believe
from turncoat.bots.secret_hitler.deals import CODES, Array, Deals
from turncoat.bots.secret_hitler.history import read
from turncoat.bots.secret_hitler.mind import Mind
from turncoat.games import game
from turncoat.games.events import Fact
from turncoat.games.secret_hitler import Board
from turncoat.games.speech import Said


def by_role(deals: Deals, weights: Array) -> Beliefs:
    return [dict(zip(CODES, seat, strict=True)) for seat in (deals.holds @ weights).T.tolist()]


class SecretHitlerBeliever(Believer):
    def of_seat(self, turn: Turn) -> Beliefs:
        mind = Mind(turn)
        return by_role(mind.deals, mind.own.weights)

    def of_table(self, board: game.Board, log: Sequence[Fact], chat: Sequence[Said]) -> Beliefs:
        board, rounds = cast(Board, board), read(log)[0]
        players = len(board.living) + sum(
            r.power == "execution" and r.target is not None for r in rounds
        )
        belief = believe(players, board.options, rounds)
        return by_role(belief.deals, belief.weights.sum(0))
