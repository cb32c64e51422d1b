"""A model at a table with people, who will not wait for it and whose chat it should answer."""

import time

from msgspec.structs import replace

from turncoat.bots.beliefs import beliefs
from turncoat.bots.bot import Answer, Request, Turn
from turncoat.llm.bot import ModelBot
from turncoat.llm.endpoint import Completion, Messages, Outage
from turncoat.text.catalogue import wording
from turncoat.text.wording import spaced

PATIENCE = 15.0  # Seconds for a turn, both of its calls together.
UNLIKELY = 0.05  # A chance under this is left out of the prompt.


class LiveModel(ModelBot):
    """It is made afresh for each turn."""

    retries = 0
    # People see how long a phase takes, so a saved call would show them a hand of one kind, or a
    # witch with no potion left.
    thrifty = False
    manner = (
        "You play with people, who type in the chat. Speak in the language that they last wrote "
        "in, briefly and as a player would. Answer when you are asked or accused. If you have "
        "nothing new to add, stay silent."
    )

    def answer(self, turn: Turn, request: Request) -> Answer:
        self.deadline = time.monotonic() + PATIENCE
        # Talk without a seat is the lobby's or a spectator's, and may predate the lobby's notice.
        seated = [said for said in turn.chat if said.seat is not None]
        return super().answer(replace(turn, chat=seated), request)

    def call(self, messages: Messages) -> Completion:
        if (left := self.deadline - time.monotonic()) <= 0:
            raise Outage("no time is left for another call")
        return self.endpoint.complete(messages, left)

    def advice(self, turn: Turn) -> str:
        try:
            by_seat = beliefs(turn)
        except LookupError:
            return ""
        lines = ["# Who is probably what, by all that you know"]
        for name, chances in zip(wording(turn.game, turn.names).names, by_seat, strict=True):
            likely = (f"{spaced(what)} {p:.0%}" for what, p in chances.items() if p >= UNLIKELY)
            lines.append(f"{name}: {', '.join(likely)}")
        return "\n".join(lines)
