"""Who sits where in each game. All of it follows from the seed and the game's number."""

import re
from collections.abc import Iterable
from random import Random
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from turncoat.bots.specs import load_bot, without_endpoint
from turncoat.offline.match import Match

# It starts with a letter or a digit, so that no spreadsheet takes it for a formula.
NAME = re.compile(r"[^\W_][\w .:/+-]{0,59}")


class Plan(Struct, frozen=True, kw_only=True):
    """All that must stay the same for a tournament to resume. The number of games need not."""

    game: str
    players: int
    seed: int
    agents: dict[str, str]  # The spec of each, in the order of their names.
    preset: str | None = None
    options: dict[str, Any] = {}
    talk_rounds: int = 1

    def stored(self) -> Self:
        """Without the models' endpoints, which may be secret, and may move between two runs."""
        return replace(self, agents={name: without_endpoint(s) for name, s in self.agents.items()})

    def deal_of(self, number: int) -> int:
        """Each deal is played once for each agent. Games and deals count from 0."""
        return number // len(self.agents)

    def match(self, number: int) -> Match:
        seed = Random(f"{self.seed}/deal/{self.deal_of(number)}").getrandbits(48)
        return Match(self.game, self.players, seed=seed, preset=self.preset, **self.options)

    def seating(self, number: int) -> list[str]:
        """The agent of each seat. Over the games of one deal, each agent has each seat once."""
        names, rng = list(self.agents), Random(f"{self.seed}/seats/{self.deal_of(number)}")
        rng.shuffle(names)
        places = rng.sample(range(max(self.players, len(names))), self.players)
        return [names[(place + number) % len(names)] for place in places]

    def rng(self, number: int, seat: int) -> Random:
        return Random(f"{self.seed}/{number}/{seat}")


def agents_of(game: str, typed: Iterable[str]) -> dict[str, str]:
    """Each is loaded now, so that a mistake costs no call. Raises ValueError or LookupError."""
    agents: dict[str, str] = {}
    for text in typed:
        name, _, spec = (part.strip() for part in text.partition("="))
        if not (spec and NAME.fullmatch(name)):
            raise ValueError(
                "write --agent NAME=SPEC, such as qwen=llm:qwen3:8b or base=bayes. "
                "A name has up to 60 letters, digits, spaces and . : / + - _"
            )
        if name.casefold() in map(str.casefold, agents):
            raise ValueError(f"two agents are named {name}")
        load_bot(game, spec)
        agents[name] = spec if ":" in spec else spec.lower()
    return dict(sorted(agents.items()))
