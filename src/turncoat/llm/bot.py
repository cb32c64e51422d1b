"""A model in a seat: one call for a whole turn, and one more if its answer is bad."""

from collections.abc import Callable
from random import Random
from typing import Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from turncoat.bots.bot import Answer, Request, Turn, WholeTurnBot
from turncoat.bots.specs import ModelSpec
from turncoat.llm.endpoint import Completion, Messages, TooLong, endpoint_of
from turncoat.llm.prompt import Question, message
from turncoat.llm.reply import BadReply, read

ATTEMPTS = 2
QUOTED = 500  # Characters of a bad reply that are shown to the model again, and recorded.


class Usage(Struct, omit_defaults=True):
    """What one seat's player has cost, and how often it failed."""

    calls: int = 0
    prompt_tokens: int = 0
    cached_tokens: int = 0
    completion_tokens: int = 0
    retried: int = 0  # Bad answers that were asked for again.
    invalid: int = 0  # Turns that were played for it, as it gave no good answer.
    too_long: int = 0  # Turns that were played for it, as the prompt did not fit.


class ModelBot(WholeTurnBot):
    """Make a kind of it with `named`. It raises Outage and Rejected, which are not its play."""

    spec: ClassVar[ModelSpec]
    manner: ClassVar[str] = ""  # Further standing instructions.
    retries: ClassVar[int] = 2  # Of a call that meets an outage.
    thrifty: ClassVar[bool] = True  # It makes no call for a move in which it has no real choice.

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        self.endpoint, self.usage = endpoint_of(self.spec, self.retries), Usage()
        self.complete: Callable[[Messages], Completion] = self.call

    @classmethod
    def named(cls, spec: str) -> type[Self]:
        """The bot for `MODEL` or `llm:MODEL`, with any settings after a question mark."""
        return type(cls.__name__, (cls,), {"spec": ModelSpec.parse(spec)})

    def call(self, messages: Messages) -> Completion:
        return self.endpoint.complete(messages)

    def advice(self, turn: Turn) -> str:
        """Text for the end of this turn's prompt."""
        return ""

    def fallback(self, question: Question) -> Answer:
        """A random move, so that failing never borrows the strength of a better player."""
        moves = question.turn.moves
        return Answer(move=self.rng.choice(moves) if moves else None)

    def answer(self, turn: Turn, request: Request) -> Answer:
        question = Question.of(turn, request, thrifty=self.thrifty)
        if not question.keys:
            return Answer(move=next(iter(question.turn.moves), None))
        messages = question.messages(self.manner, self.advice(turn))
        bad: list[str] = []
        while len(bad) < ATTEMPTS:
            self.usage.retried += bool(bad)
            try:
                completion = self._counted(messages)
            except TooLong:
                self.usage.too_long += 1
                return _noted(self.fallback(question), invalid=bad, replaced="too_long")
            try:
                return _noted(read(completion, question), invalid=bad)
            except BadReply as why:
                bad.append(completion.text[:QUOTED])
                again = message("user", f"That answer cannot be used. {why} {question.ask}")
                messages = [*messages, message("assistant", bad[-1].strip() or "…"), again]
        self.usage.invalid += 1
        return _noted(self.fallback(question), invalid=bad, replaced="invalid")

    def _counted(self, messages: Messages) -> Completion:
        self.usage.calls += 1
        completion = self.complete(messages)
        self.usage.prompt_tokens += completion.prompt_tokens
        self.usage.cached_tokens += completion.cached_tokens
        self.usage.completion_tokens += completion.completion_tokens
        return completion


def _noted(answer: Answer, **notes: Any) -> Answer:
    given = {key: value for key, value in notes.items() if value}
    return replace(answer, notes=(answer.notes or {}) | given or None)
