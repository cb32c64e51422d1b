"""The chance of each role in each seat, for `turncoat.beliefs` and for spectators."""

from collections.abc import Collection, Sequence
from typing import cast

from turncoat.bots.beliefs import Beliefs, Believer
from turncoat.bots.bot import Turn
from turncoat.bots.secret_hitler.deals import CODES
from turncoat.bots.secret_hitler.mind import Mind, Onlooker
from turncoat.bots.secret_hitler.outlook import Outlook
from turncoat.games import game
from turncoat.games.events import Fact, Seat
from turncoat.games.secret_hitler import Board
from turncoat.games.secret_hitler.facts import Ended
from turncoat.games.speech import Said


def by_role(outlook: Outlook) -> Beliefs:
    chances = (outlook.belief.deals.holds @ outlook.weights).clip(0, 1)
    return [dict(zip(CODES, seat, strict=True)) for seat in chances.T.tolist()]


def revealed(log: Sequence[Fact]) -> Beliefs | None:
    if not isinstance(ending := log[-1], Ended):
        return None
    return [{role: float(role == held) for role in CODES} for held in ending.roles]


class SecretHitlerBeliever(Believer):
    innocent = "liberal"

    def out(self, board: game.Board, players: int) -> Collection[Seat]:
        return set(range(players)).difference(cast(Board, board).living)

    def of_seat(self, turn: Turn) -> Beliefs:
        return revealed(turn.log) or by_role(Mind(turn).own)

    def of_table(self, board: game.Board, log: Sequence[Fact], chat: Sequence[Said]) -> Beliefs:
        return revealed(log) or by_role(Onlooker(cast(Board, board), log, chat).table)
