"""The Mafia bots."""

from typing import cast

from turncoat.bots.bot import Bot, Turn
from turncoat.bots.mafia.phrases import PHRASES
from turncoat.games.events import Move
from turncoat.games.mafia.views import MafiaSecrets

__all__ = ["BOTS", "PHRASES"]


class SelfishBot(Bot):
    """Random, except that it never chooses a known teammate."""

    def move(self, turn: Turn) -> Move:
        secrets = cast(MafiaSecrets, turn.view.secrets)
        team = {turn.seat, *(mate.seat for mate in secrets.teammates)} if secrets.team else set()
        loyal = [move for move in turn.moves if getattr(move, "target", None) not in team]
        return self.rng.choice(loyal or turn.moves)


BOTS: dict[str, type[Bot]] = {"selfish": SelfishBot}
