"""What the suite asks of a game's author, and the random play that it builds on that."""

from collections.abc import Iterator
from random import Random
from typing import Any, ClassVar

import pytest

from turncoat.games.catalogue import GAMES
from turncoat.games.events import Events, Fact, Move, Play, Seat
from turncoat.games.game import Game
from turncoat.games.rules import Setup
from turncoat.offline.match import Match

LONGEST = 20_000  # Steps. A game that is still going by then never ends.


class Harness:
    name: ClassVar[str]
    # Facts that make known what no view shows afterwards, such as the ballots of a vote.
    disclosures: ClassVar[tuple[type[Fact], ...]] = ()

    def redeal(self, game: Any, seat: Seat | None, rng: Random) -> Game:
        """A copy that differs at random in all that this seat, or a spectator, may not know."""
        raise NotImplementedError

    def draw_setup(self, rng: Random) -> tuple[int, Setup]:
        """A table size, and a set-up that it can play. Override this to cover house rules."""
        rules = GAMES[self.name]
        return rng.choice(rules.players), Setup(rng.choice(list(rules.presets)))

    def check_invariants(self, game: Any) -> None:
        """Assert whatever holds in every state of the game."""

    def drawn(self, count: int, purpose: str) -> Iterator[tuple[Match, Random]]:
        """Matches by drawn rules, each with the generator to play it by."""
        for number in range(count):
            rng = Random(f"{purpose}/{number}")
            players, setup = self.draw_setup(rng)
            print(f"{purpose}/{number}: {players} players, {setup}")  # Shown on a failure.
            seed = rng.getrandbits(64)
            yield Match(self.name, players, seed=seed, preset=setup.preset, **setup.changes), rng


def any_play(match: Match, rng: Random) -> Play[Move]:
    """Mostly an awaited move; now and then a claim, a move out of turn or a timeout."""
    seat, dice = rng.choice(match.seats), rng.random()
    if dice < 0.02 or not match.awaited():
        return Play(None, None)
    if dice < 0.3 and (optional := [*match.legal_moves(seat), *match.claims(seat)]):
        return Play(seat, rng.choice(optional))
    seat = rng.choice(match.awaited())
    return Play(seat, rng.choice(match.legal_moves(seat)))


def make(target: Match | Game, play: Play[Move]) -> Events:
    if play.seat is None or play.move is None:
        return target.move_on()
    return target.apply(play.seat, play.move)


def plays(match: Match, rng: Random) -> Iterator[Play[Move]]:
    """Random plays to the end of the game. The caller makes each before asking for the next."""
    for _ in range(LONGEST):
        if match.outcome:
            return
        yield any_play(match, rng)
    pytest.fail("the game does not end")


def moments(match: Match, rng: Random, share: float = 1.0) -> Iterator[Game]:
    """Play at random, stopping at a share of the states and at the last."""
    for play in plays(match, rng):
        if rng.random() < share:
            yield match.game
        make(match, play)
    yield match.game
