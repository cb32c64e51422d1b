"""The bots that come with each game, imported on first use."""

from functools import cache

from turncoat.bots.bot import Bot, RandomBot
from turncoat.games.catalogue import descriptors


@cache
def bots_of(game: str) -> dict[str, type[Bot]]:
    descriptor = descriptors().get(game)
    return {"random": RandomBot, **((descriptor and descriptor.load("bots")) or {})}


def default_bot(game: str) -> str:
    """A game lists its bots from the weakest to the strongest, and needs none to be played."""
    return list(bots_of(game))[-1]


def bot_for(game: str, name: str | None = None) -> type[Bot]:
    bots = bots_of(game)
    try:
        return bots[name or default_bot(game)]
    except KeyError:
        raise LookupError(f"{game} has no bot {name!r}; there are: {', '.join(bots)}") from None
