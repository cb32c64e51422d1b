"""A bot that picks on those who could be the wrecker, by what each dawn has shown."""

from typing import cast

from lighthouse.game import is_seen
from lighthouse.terms import Dawn, Watch
from turncoat import Bot, Move, Turn


class Sleuth(Bot):
    def move(self, turn: Turn) -> Move:
        dawns = [fact for fact in turn.log if isinstance(fact, Dawn)]
        on_suspects = [
            move
            for move in turn.moves
            if all(is_seen(cast(Watch, move).target, dawn.targets) == dawn.lit for dawn in dawns)
        ]
        return self.rng.choice(on_suspects or turn.moves)


BOTS = {"sleuth": Sleuth}
