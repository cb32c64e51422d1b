"""The Mafia bots."""

from random import Random
from typing import cast

from turncoat.bots.bot import Bot, Turn
from turncoat.games.events import Move
from turncoat.games.mafia.views import MafiaSecrets
from turncoat.games.speech import Speech


class SelfishBot(Bot):
    """Random, except that it never chooses a known teammate."""

    def move(self, turn: Turn) -> Move:
        secrets = cast(MafiaSecrets, turn.view.secrets)
        team = {turn.seat, *(mate.seat for mate in secrets.teammates)} if secrets.team else set()
        loyal = [move for move in turn.moves if getattr(move, "target", None) not in team]
        return self.rng.choice(loyal or turn.moves)


class BayesBot(Bot):
    """Weighs every team. Its imports wait until it thinks, to spare an idle server numpy."""

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        self.temper = self.rng.randbytes(16)  # Decides on which days it is bold.

    def move(self, turn: Turn) -> Move:
        from turncoat.bots.mafia.bayes import choose_move

        return choose_move(turn, self.temper, self.rng)

    def claim(self, turn: Turn) -> Move | None:
        from turncoat.bots.mafia.bayes import choose_claim

        return choose_claim(turn, self.temper) if turn.claims else None

    def speak(self, turn: Turn) -> Speech | None:
        from turncoat.bots.mafia.bayes import choose_speech

        return choose_speech(turn, self.temper)


BOTS: dict[str, type[Bot]] = {"selfish": SelfishBot, "bayes": BayesBot}
