"""All that Turncoat is told about a game. The entry point `turncoat.games` names one of these."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, Literal

from turncoat.games.rules import Rules
from turncoat.games.speech import Phrasebook

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Descriptor:
    """The parts beside the rules are given by name, so that only their users import them."""

    rules: Rules
    bots: str | None = None  # "module:NAME" of a dict of Bot classes. The last is the default.
    wording: str | None = None  # "module:Class" of a Wording.
    encoding: str | None = None  # "module:Class" of an Encoding.
    web: str | None = None  # "package:folder" of its screens and messages.
    suggested_preset: str | None = None  # What the front page starts with, if not the first.
    suggested_players: int | None = None  # The table for "Play with bots", if not the smallest.
    # By theme, a preset that the front page offers as a game of its own, with that theme's poster.
    variants: Mapping[str, str] = field(default_factory=dict)
    beliefs: str | None = None  # "module:Class" of a Believer.
    phrases: Phrasebook = field(default_factory=dict)
    sampler: str | None = None  # "module:function" that draws a past to fit a turn.

    def load(self, part: Literal["bots", "beliefs", "wording", "encoding", "sampler"]) -> Any:
        """A part, or None if there is none. A broken one is logged, and the game does without."""
        name = getattr(self, part)
        try:
            return resolve_name(name) if name else None
        except Exception as error:
            log.exception("Could not load the %s of the game %s: %r", part, self.rules.name, error)
            return None
