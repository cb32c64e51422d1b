"""Who plays what, and how one game of a series follows from its seed."""

import random
from collections.abc import Callable
from hashlib import blake2b

from msgspec import Struct

from turncoat.bots.answers import BotFault
from turncoat.bots.specs import load_bot
from turncoat.games.events import Seat
from turncoat.games.rules import Setup
from turncoat.offline.match import Match
from turncoat.offline.referee import play


class Series(Struct, frozen=True, kw_only=True):
    game: str
    players: int
    games: int
    seed: int
    teams: dict[str, str]  # A bot for each side in play: a built-in name, or module:Class.
    setup: Setup = Setup()
    talk_rounds: int = 1

    def seed_of(self, number: int) -> int:
        """The first game has the series' own seed, so any game can be repeated alone.

        The others are hashed, or series with neighbouring seeds would share their games.
        """
        if number == 0:
            return self.seed
        return int.from_bytes(blake2b(f"{self.seed}/{number}".encode(), digest_size=6).digest())

    def deal(self, number: int) -> Match:
        preset, changes = self.setup.preset, self.setup.changes
        return Match(self.game, self.players, seed=self.seed_of(number), preset=preset, **changes)

    def play(self, number: int, on_ask: Callable[[Seat], None]) -> Match:
        match, seed = self.deal(number), self.seed_of(number)
        random.seed(f"{seed}/shared")  # For bots that use it instead of their own.
        bots = []
        for seat in match.seats:
            on_ask(seat)
            kind = load_bot(self.game, self.teams[match.side(seat)])
            try:
                bots.append(kind(random.Random(f"{seed}/{seat}")))
            except Exception as error:
                raise BotFault(seat, f"raised {error!r} when it was made") from error
        play(match, bots, talk_rounds=self.talk_rounds, on_ask=on_ask)
        return match
