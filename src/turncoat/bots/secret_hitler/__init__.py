"""The Secret Hitler bots."""

from typing import cast

from turncoat.bots.bot import Bot, Turn
from turncoat.games.events import Move
from turncoat.games.game import TABLE
from turncoat.games.secret_hitler import Secrets
from turncoat.games.secret_hitler.moves import Discard
from turncoat.games.secret_hitler.phrases import PHRASES
from turncoat.games.speech import Speech, spoken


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

    def move(self, turn: Turn) -> Move:
        from turncoat.bots.secret_hitler.bayes import choose_move

        return choose_move(turn, self.rng)

    def claim(self, turn: Turn) -> Move | None:
        from turncoat.bots.secret_hitler.bayes import choose_claim

        return choose_claim(turn, self.rng) if turn.claims else None

    def speak(self, turn: Turn) -> Speech | None:
        from turncoat.bots.secret_hitler.bayes import choose_phrase

        if TABLE not in turn.channels or not (phrase := choose_phrase(turn)):
            return None
        return spoken(PHRASES, phrase, turn.names)


BOTS: dict[str, type[Bot]] = {"selfish": SelfishBot, "bayes": BayesBot}
