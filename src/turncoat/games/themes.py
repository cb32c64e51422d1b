"""A neutral theme: other names for a game that not every table will play under its own."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

OPTION = "theme"  # The house rule that chooses it.


@dataclass(frozen=True)
class NeutralTheme:
    name: str  # The house rule's value, and the THEME of `THEME:KEY` and `poster-THEME.svg`.
    # For the English that the server writes: whole words in lower case, and what replaces each.
    words: Mapping[str, str]
    # For set-up links: other spellings of the game's name and of its options' names.
    links: Mapping[str, str] = field(default_factory=dict)

    def is_chosen(self, options: object) -> bool:
        return getattr(options, OPTION, None) == self.name

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = "|".join(map(re.escape, sorted(self.words, key=len, reverse=True)))
        return re.compile(rf'(^|[.!?] |")?\b((?ai:{longest_first}))\b', re.MULTILINE)

    def reword(self, text: str, names: Iterable[str] = ()) -> str:
        """The players' `names` stay as they are, even one that holds a word of the game."""
        kept = sorted(filter(self._pattern.search, names), key=len, reverse=True)
        pieces = re.split(f"({'|'.join(map(re.escape, kept))})", text) if kept else [text]
        pieces[::2] = [self._pattern.sub(self._replacement, piece) for piece in pieces[::2]]
        return "".join(pieces)

    def _replacement(self, found: re.Match[str]) -> str:
        sentence_start, old = found.groups()
        new = self.words[old.lower()]
        if sentence_start is None:
            return new
        return f"{sentence_start}{new[0].upper() if old[0].isupper() else new[0]}{new[1:]}"
