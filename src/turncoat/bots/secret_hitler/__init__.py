"""The Secret Hitler bots."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, cast

from turncoat.bots.bot import Bot, Turn
from turncoat.bots.secret_hitler.history import History
from turncoat.games.events import Move
from turncoat.games.game import TABLE
from turncoat.games.secret_hitler import Secrets
from turncoat.games.secret_hitler.moves import Claim, Discard
from turncoat.games.secret_hitler.phrases import PHRASES
from turncoat.games.speech import Speech, spoken

if TYPE_CHECKING:
    from turncoat.bots.secret_hitler.mind import Mind


class SelfishBot(Bot):
    """Random, except that it keeps its own party's policy."""

    def move(self, turn: Turn) -> Move:
        secrets = cast(Secrets, turn.view.secrets)
        if secrets.party not in secrets.hand:
            return self.rng.choice(turn.moves)
        others = [index for index, policy in enumerate(secrets.hand) if policy != secrets.party]
        return Discard(self.rng.choice(others or range(len(secrets.hand))))


class BayesBot(Bot):
    """Weighs every deal. Its imports wait until it thinks, to spare an idle server numpy."""

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        self.temper = self.rng.randbytes(16)  # Seeds all its dice in this game.
        self.history = History()

    def _mind(self, turn: Turn) -> "Mind":
        from turncoat.bots.secret_hitler.mind import Mind

        return Mind(turn, self.temper, self.history)

    def move(self, turn: Turn) -> Move:
        from turncoat.bots.secret_hitler.choices import choose_move

        return choose_move(self._mind(turn), turn.moves)

    def claim(self, turn: Turn) -> Move | None:
        from turncoat.bots.secret_hitler.choices import choose_claim

        claims = cast(Sequence[Claim], turn.claims)
        return choose_claim(self._mind(turn), claims) if claims else None

    def speak(self, turn: Turn) -> Speech | None:
        from turncoat.bots.secret_hitler.talk import remark

        if TABLE not in turn.channels or turn.view.board.outcome:
            return None
        phrase = remark(self._mind(turn))
        return spoken(PHRASES, phrase, turn.names) if phrase else None


BOTS: dict[str, type[Bot]] = {"selfish": SelfishBot, "bayes": BayesBot}
