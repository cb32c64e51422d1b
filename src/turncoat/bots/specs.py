"""A bot as people name it on a command line: a built-in one, `module:Class` or `llm:MODEL`."""

import re
from functools import cache
from pkgutil import resolve_name
from typing import Any, Self
from urllib.parse import parse_qsl, urlencode, urlsplit

from msgspec import DecodeError, Struct, json

from turncoat.bots.bot import Bot
from turncoat.bots.catalogue import bot_for

MODEL = "llm:"
RESERVED = ("messages", "model", "stream")
SECRET = re.compile(
    r"(x.)?(api|access|auth)?.?(key|token)|authorization|.*(password|secret)", re.IGNORECASE
)
ADDRESS = re.compile(r"https?://", re.IGNORECASE)


class ModelSpec(Struct, frozen=True):
    """`llm:MODEL?temperature=0.7&base_url=URL&key_env=NAME`, in which only the model is needed."""

    model: str
    base_url: str = ""
    key_env: str = ""  # The variable that holds the key. A spec is stored, so it holds no key.
    settings: tuple[tuple[str, str], ...] = ()  # For the body of each request.

    @classmethod
    def parse(cls, spec: str) -> Self:
        model, _, query = (spec[len(MODEL) :] if is_model(spec) else spec).partition("?")
        given = {key.strip(): text.strip() for key, text in parse_qsl(query, True)}
        if not model.strip() or not all(given.values()):
            raise LookupError("write llm:MODEL, or with settings llm:MODEL?temperature=0.7&seed=1")
        if ADDRESS.search(model):
            raise LookupError("an address goes in OPENAI_BASE_URL, or in llm:MODEL?base_url=URL")
        if any(map(SECRET.fullmatch, given)):
            raise LookupError(
                "a model's settings are stored, so they cannot include api_key or any other "
                "secret: use OPENAI_API_KEY, or key_env=NAME"
            )
        if any(key.lower() in RESERVED for key in given):
            raise LookupError(f"a model's settings cannot include {', '.join(RESERVED)}")
        base_url, key_env = given.pop("base_url", ""), given.pop("key_env", "")
        return cls(model.strip(), base_url, key_env, tuple(given.items()))

    def __str__(self) -> str:
        given = {"base_url": self.base_url, "key_env": self.key_env, **dict(self.settings)}
        query = urlencode({key: text for key, text in given.items() if text}, safe='{}[]":,/')
        return f"{MODEL}{self.model}?{query}".removesuffix("?")

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).hostname or ""

    def body(self) -> dict[str, Any]:
        return {key: _json_or_text(text) for key, text in self.settings}


def _json_or_text(text: str) -> Any:
    try:
        return json.decode(text)
    except DecodeError:
        return text


def is_model(spec: str) -> bool:
    return spec[: len(MODEL)].lower() == MODEL


def without_endpoint(spec: str) -> str:
    """A spec as it may be stored or shown. Some gateways have a secret in their address's path."""
    if not is_model(spec):
        return spec
    parsed = ModelSpec.parse(spec)
    return str(ModelSpec(parsed.model, settings=parsed.settings))


@cache
def load_bot(game: str, spec: str) -> type[Bot]:
    """The class that a spec names, or LookupError. An empty spec is the game's default bot."""
    if is_model(spec):
        # By name, like any other bot from outside the core, as a model needs sockets.
        resolve_name("turncoat.llm.address:located")(ModelSpec.parse(spec))
        model: type[Bot] = resolve_name("turncoat.llm.bot:ModelBot").named(spec)
        return model
    if "?" in spec or ADDRESS.search(spec):  # The errors below would quote an address in it.
        raise LookupError("a model's spec starts with llm:, such as llm:qwen3:8b")
    hint = f"If it is a language model, write {MODEL}{spec}"
    if ":" not in spec:
        try:
            return bot_for(game, spec.lower())
        except LookupError as error:
            raise LookupError(f"{error}. {hint}") from None
    try:
        found = resolve_name(spec.replace(".py:", ":"))
    except Exception as error:
        why = f"cannot load {spec}: {error!r}"
        no_module = isinstance(error, ValueError | ModuleNotFoundError)  # As with qwen3:8b.
        raise LookupError(f"{why}. {hint}" if no_module else why) from error
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise LookupError(f"{spec} is not a subclass of turncoat.Bot")
    return found
