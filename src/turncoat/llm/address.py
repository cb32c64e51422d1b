"""Where a model is served, and with which key. The environment gives what a spec leaves out."""

import os
from importlib.util import find_spec
from urllib.parse import urlsplit

from msgspec.structs import replace

from turncoat.bots.specs import ModelSpec


def located(spec: ModelSpec) -> ModelSpec:
    """The spec with its address filled in, or LookupError. No error quotes the address.

    There is no default address, so that a forgotten variable sends nobody's talk to a third party.
    For the same reason a spec with an address of its own gets the usual key only if it asks.
    """
    if not (find_spec("openai") and find_spec("json_repair")):
        raise LookupError("a model needs an extra: in a checkout, pip install '.[llm]'")
    if spec.key_env and not os.environ.get(spec.key_env, "").strip():
        raise LookupError("key_env must name an environment variable that holds the key")
    if not spec.base_url:
        usual = "OPENAI_API_KEY" if os.environ.get("OPENAI_API_KEY", "").strip() else ""
        base_url = os.environ.get("OPENAI_BASE_URL", "").strip()
        spec = replace(spec, base_url=base_url, key_env=spec.key_env or usual)
    try:
        url = urlsplit(spec.base_url)
        sound = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise LookupError(
            "set OPENAI_BASE_URL to the model's endpoint, such as http://localhost:11434/v1 "
            "for Ollama or https://api.openai.com/v1"
        )
    # The package adds its own path to the end of an address, so it could not send a query either.
    if set(spec.base_url) & set("@?#"):
        raise LookupError(
            "an endpoint's address may hold no password and no query: "
            "give a key in OPENAI_API_KEY, or with key_env=NAME"
        )
    if not (key_of(spec).isascii() and key_of(spec).isprintable()):
        raise LookupError(f"{spec.key_env} holds a character that no key has")
    return spec


def key_of(spec: ModelSpec) -> str:
    return os.environ[spec.key_env].strip() if spec.key_env else ""
