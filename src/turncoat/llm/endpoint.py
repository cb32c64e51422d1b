"""One call to a model, and whose fault it is when the call fails."""

import json
import re
from functools import cache
from typing import Any

import msgspec
import openai
from msgspec import Struct

from turncoat.bots.specs import ModelSpec
from turncoat.llm.address import key_of, located

Messages = list[dict[str, str]]

TIMEOUT = 600.0  # Seconds. A large model on a CPU can take minutes over a long prompt.
SHORTEST_SECRET = 8  # Local servers take any key, and a short one such as "x" is in any text.
# No status or code for this is common to OpenAI, Anthropic, Gemini, vLLM and llama.cpp.
TOO_LONG = re.compile(
    r"context[ _](length|size|window)|(prompt|input) is too long|maximum (model length|number of "
    r"tokens)|too many tokens",
    re.IGNORECASE,
)
FILTERED = ("content_filter", "content_policy_violation", "invalid_prompt")


class EndpointError(Exception):
    """Its text never holds the key."""


class Outage(EndpointError):
    """The endpoint is down, busy or slow. Waiting may help, and the model is not to blame."""


class Rejected(EndpointError):
    """The key, the model's name or a setting is wrong. Waiting will not help."""


class TooLong(EndpointError):
    """The prompt does not fit the model's context."""


class Completion(Struct, frozen=True):
    text: str
    thinking: str = ""  # What a reasoning model thought first, where the endpoint shows it.
    prompt_tokens: int = 0
    cached_tokens: int = 0
    completion_tokens: int = 0
    cut_off: bool = False  # By `max_tokens`, or by the end of the context.


class Endpoint:
    """Threads may share one. `retries` are the package's own, which honour Retry-After."""

    def __init__(self, spec: ModelSpec, key: str, retries: int) -> None:
        self.spec, self._key = spec, key
        self._client = openai.OpenAI(
            base_url=self.spec.base_url, api_key=self._key or "none", max_retries=retries
        )

    def complete(self, messages: Messages, timeout: float = TIMEOUT) -> Completion:
        sent: Any = messages
        try:
            response = self._client.chat.completions.with_raw_response.create(
                model=self.spec.model,
                messages=sent,
                extra_body=self.spec.body(),
                timeout=openai.Timeout(timeout, connect=min(timeout, 10)),
            )
        except openai.APIStatusError as error:
            if error.code in FILTERED:
                return Completion("")  # The model's refusal to play, like any other empty answer.
            raise self._failure(error) from None
        except openai.APIConnectionError as error:
            raise Outage(f"{self.spec.host}: {error.message}") from None
        try:
            # A model can stop in the middle of a character. msgspec refuses such JSON, and an
            # outage is tried again, which at temperature 0 would bring the same reply for ever.
            body = json.loads(response.content.decode(errors="replace"))
            return self._read(msgspec.convert(body, Body))
        except (ValueError, msgspec.ValidationError, RecursionError, IndexError):
            # Gateways answer 200 with an error or a page of their own while the model is away.
            raise Outage(f"{self.spec.host} sent something other than a chat completion") from None

    def _read(self, body: "Body") -> Completion:
        message, usage = body.choices[0].message, body.usage or Tokens()
        text = message.content or ""
        if isinstance(text, list):
            text = "".join(part.text for part in text)
        return Completion(
            storable(self._redacted(text)),
            storable(self._redacted(message.reasoning_content or message.reasoning or "")),
            usage.prompt_tokens or 0,
            (usage.prompt_tokens_details or PromptDetails()).cached_tokens or 0,
            usage.completion_tokens or 0,
            body.choices[0].finish_reason == "length",
        )

    def _failure(self, error: openai.APIStatusError) -> EndpointError:
        status, said = error.status_code, " ".join(self._redacted(error.message).split())
        what = f"{self.spec.host} answered {status} for the model {self.spec.model}"
        if status in (401, 403):  # Its own words are left out, as some quote a part of the key.
            return Rejected(f"{what}: check the key in {self.spec.key_env or 'OPENAI_API_KEY'}")
        what += f": {said:.300}"
        if status == 404:
            return Rejected(f"{what}. Check the name, and the address, which mostly ends in /v1")
        if status == 413 or (status != 429 and TOO_LONG.search(f"{error.code} {said}")):
            return TooLong(what)
        passing = status in (408, 409, 429) or status >= 500
        return Outage(what) if passing and error.code != "insufficient_quota" else Rejected(what)

    def _redacted(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= SHORTEST_SECRET else text


def storable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which UTF-8 cannot hold."""
    return text.encode(errors="replace").decode()


_shared = cache(Endpoint)  # Each holds a pool of connections.


def endpoint_of(spec: ModelSpec, retries: int) -> Endpoint:
    """By the environment as it now stands."""
    spec = located(spec)
    return _shared(spec, key_of(spec), retries)


# The parts of a reply that are read. The package checks none, and knows no field for thinking.


class Part(Struct):
    text: str = ""


class Message(Struct):
    content: str | list[Part] | None = None
    reasoning_content: str | None = None
    reasoning: str | None = None


class Choice(Struct):
    message: Message
    finish_reason: str | None = None


class PromptDetails(Struct):
    cached_tokens: int | None = None


class Tokens(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    prompt_tokens_details: PromptDetails | None = None


class Body(Struct):
    choices: list[Choice]
    usage: Tokens | None = None
