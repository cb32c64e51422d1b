"""Each game's wording."""

from collections.abc import Sequence
from functools import cache

from turncoat.games.catalogue import descriptors
from turncoat.text.wording import Wording


@cache
def wording_of(game: str) -> type[Wording]:
    descriptor = descriptors().get(game)
    return (descriptor and descriptor.load("wording")) or Wording


def wording(game: str, names: Sequence[str]) -> Wording:
    return wording_of(game)(names)
