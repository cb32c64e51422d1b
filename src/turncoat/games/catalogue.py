"""Every installed game, by name. The built-in games come in by the same entry point as others."""

import logging
import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from msgspec import json

from turncoat.games.descriptor import Descriptor
from turncoat.games.rules import Rules

GROUP = "turncoat.games"
BUILT_IN = ("secret-hitler", "mafia")  # Lists begin with these. The rest follow by name.
NAME = re.compile(r"[a-z][a-z0-9-]{0,39}")  # It goes into addresses and the keys of messages.

log = logging.getLogger(__name__)


@cache
def descriptors() -> dict[str, Descriptor]:
    """A game that cannot be loaded is logged and left out, so that the others still run."""
    found: dict[str, Descriptor] = {}
    for entry in sorted(entry_points(group=GROUP), key=precedence):
        try:
            if entry.name in found:
                raise ValueError("another game has that name")
            found[entry.name] = load(entry)
        except (Exception, SystemExit) as error:
            log.exception("Left out the game %s (%s): %r", entry.name, entry.value, error)
    return found


def precedence(entry: EntryPoint) -> tuple[int, str, str]:
    own = entry.module.startswith(f"{GROUP}.") and entry.name in BUILT_IN
    return BUILT_IN.index(entry.name) if own else len(BUILT_IN), entry.name, entry.value


def load(entry: EntryPoint) -> Descriptor:
    if not NAME.fullmatch(entry.name):
        raise ValueError(f"a game's name must match {NAME.pattern}")
    descriptor = entry.load()
    if not isinstance(descriptor, Descriptor):
        raise TypeError("the entry point must name a turncoat.games.descriptor.Descriptor")
    if descriptor.rules.name != entry.name:
        raise ValueError(f"its rules are named {descriptor.rules.name!r}")
    # All games share one list on the front page, so whatever would break that must fail here.
    json.encode([descriptor.rules.options_schema(), descriptor.rules.players[0]])
    descriptor.rules.private_facts()
    return descriptor


class Games(Mapping[str, Rules]):
    """Filled on first use and not on import, since a game may import what imports this."""

    def __getitem__(self, name: str) -> Rules:
        return descriptors()[name].rules

    def __iter__(self) -> Iterator[str]:
        return iter(descriptors())

    def __len__(self) -> int:
        return len(descriptors())


GAMES = Games()
