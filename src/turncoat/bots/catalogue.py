"""The built-in bots. Those of a game live in a package named after it, imported on first use."""

from importlib import import_module
from importlib.util import find_spec

from turncoat.bots.bot import Bot, RandomBot


def bots_of(game: str) -> dict[str, type[Bot]]:
    package = f"{__package__}.{game.replace('-', '_')}"
    own: dict[str, type[Bot]] = import_module(package).BOTS if find_spec(package) else {}
    return {"random": RandomBot} | own


def default_bot(game: str) -> str:
    """A game needs no bots of its own to be played."""
    return "bayes" if "bayes" in bots_of(game) else "random"


def bot_for(game: str, name: str | None = None) -> type[Bot]:
    bots = bots_of(game)
    try:
        return bots[name or default_bot(game)]
    except KeyError:
        raise LookupError(f"{game} has no bot {name!r}; there are: {', '.join(bots)}") from None
