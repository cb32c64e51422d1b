"""A bot as people name it on a command line: a built-in one, or `module:Class`."""

from functools import cache
from pkgutil import resolve_name

from turncoat.bots.bot import Bot
from turncoat.bots.catalogue import bot_for


@cache
def load_bot(game: str, spec: str) -> type[Bot]:
    """The class that a spec names, or LookupError. An empty spec is the game's default bot."""
    if ":" not in spec:
        return bot_for(game, spec.lower())
    try:
        found = resolve_name(spec.replace(".py:", ":"))
    except Exception as error:
        raise LookupError(f"cannot load {spec}: {error!r}") from error
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise LookupError(f"{spec} is not a subclass of turncoat.Bot")
    return found
