"""Observations that cost the same late in a game as early, because each fact is encoded once.

An observation has three layers: what facts left in memory, the board, and the seat's secrets. A
fact's bits go only to its audience, so it still holds nothing that the seat may not know.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from turncoat.bots.bot import Turn
from turncoat.envs.encoding import Bits, Encoding, Observer
from turncoat.games.events import Audience, Fact, Move, Seat
from turncoat.games.game import View
from turncoat.offline.match import Match


class IncrementalEncoding(Encoding):
    """Its methods give the places of the bits that are 1."""

    aging: tuple[str, ...]  # The parts whose first index counts rounds or days back from now.
    quiet: ClassVar[frozenset[type[Fact]]]  # Facts that change no bit of a board or of secrets.

    def now(self, board: Any) -> int:
        """The round or the day."""
        raise NotImplementedError

    def board_bits(self, board: Any) -> list[int]:
        raise NotImplementedError

    def secret_bits(self, seat: Seat, board: Any, secrets: Any) -> list[int]:
        raise NotImplementedError

    def remember(self, fact: Fact, audience: Audience, memory: "Memory") -> None:
        raise NotImplementedError

    def offered(self, view: View, moves: Sequence[Move]) -> Sequence[Move]:
        """The legal moves that are left to a seat. Before its first in a phase, that is all."""
        return moves

    # Building a view costs more than a move, so these three say when the last one will do.

    def is_quiet(self, fact: Fact) -> bool:
        return type(fact) in self.quiet

    def amend(self, board_bits: list[int], fact: Fact) -> bool:
        """If a fact changes only a few bits of the board, change them and say so."""
        return False

    def lasts(self, secrets: Any) -> bool:
        """Whether only a private fact can change the bits of these secrets."""
        return False

    @cached_property
    def at(self) -> dict[str, Any]:
        """For each part, nested lists of the places of its bits."""
        places: Any = np.arange(self.size)
        return {name: part.tolist() for name, part in self.split(places).items()}

    @cached_property
    def spans(self) -> list[tuple[int, int, int]]:
        """Where each aging part starts and stops, and the length of one of its rows."""
        parts = (np.array(self.at[name]) for name in self.aging)
        return [(int(part.min()), int(part.max()) + 1, part[0].size) for part in parts]

    @cached_property
    def older(self) -> dict[int, int]:
        """Where a bit of an aging part is a round or a day later, unless it is then forgotten."""
        return {n: n + row for start, stop, row in self.spans for n in range(start, stop - row)}

    def moves(self, turn: Turn) -> Sequence[Move]:
        return self.offered(turn.view, turn.moves)

    def observe(self, turn: Turn) -> Bits:
        board, memory = turn.view.board, Memory(self, len(turn.names))
        memory.now = self.now(board)
        for fact in turn.log:
            self.remember(fact, "everyone", memory)
        secret = self.secret_bits(turn.seat, board, turn.view.secrets)
        return memory.bits(turn.seat, self.board_bits(board) + secret)

    def observer(self, match: Match) -> Observer:
        return IncrementalObserver(self, match)


class Memory:
    def __init__(self, encoding: IncrementalEncoding, players: int) -> None:
        self.encoding = encoding
        self.public = bytearray(encoding.size)
        self.private: list[list[int]] = [[] for _ in range(players)]  # In aging parts only.
        self.now = 0  # The board's round or day.
        self.then = 0  # That of the fact which is being remembered.

    def keep(self, audience: Audience, places: Iterable[int]) -> None:
        if isinstance(audience, str):
            for place in places:
                self.public[place] = 1
        else:
            places = list(places)
            for seat in audience:
                self.private[seat] += places

    def age(self, now: int) -> None:
        public, older = self.public, self.encoding.older
        while self.now < now:
            self.now += 1
            for start, stop, row in self.encoding.spans:
                public[start:stop] = bytes(row) + public[start : stop - row]
            self.private = [own and [older[n] for n in own if n in older] for own in self.private]

    def bits(self, seat: Seat, present: list[int]) -> Bits:
        bits = self.public.copy()
        for place in present + self.private[seat]:
            bits[place] = 1
        return np.frombuffer(bits, np.int8)


class IncrementalObserver(Observer):
    encoding: IncrementalEncoding

    def __init__(self, encoding: IncrementalEncoding, match: Match) -> None:
        super().__init__(encoding, match)
        self.memory = Memory(encoding, len(match.names))
        self.read = 0  # How many of the match's events are in memory.
        self.secret_bits: dict[Seat, list[int]] = {}  # Until a private fact reaches the seat.
        self.fleeting: list[Seat] = []  # Whose secret bits also go when the board is read again.
        self._read_board()

    def _read_board(self) -> None:
        self.board = self.match.game.board()
        self.board_bits = self.encoding.board_bits(self.board)
        self.memory.age(self.encoding.now(self.board))
        while self.fleeting:
            self.secret_bits.pop(self.fleeting.pop(), None)

    def _catch_up(self) -> None:
        events, encoding = self.match.events, self.encoding
        if fresh := self.match.game.step != self.board.step:
            self._read_board()
        for event in events[self.read :]:
            fact, audience = event.fact, event.audience
            encoding.remember(fact, audience, self.memory)
            if encoding.is_quiet(fact) or (not fresh and encoding.amend(self.board_bits, fact)):
                continue
            if not isinstance(audience, str):
                for hearer in audience:
                    self.secret_bits.pop(hearer, None)
            elif not fresh:
                self._read_board()
                fresh = True
        self.read = len(events)

    def observe(self, seat: Seat) -> Bits:
        self._catch_up()
        if (secret := self.secret_bits.get(seat)) is None:
            secrets = self.match.game.secrets(seat)
            secret = self.secret_bits[seat] = self.encoding.secret_bits(seat, self.board, secrets)
            if not self.encoding.lasts(secrets):
                self.fleeting.append(seat)
        return self.memory.bits(seat, self.board_bits + secret)

    def moves(self, seat: Seat, *, again: bool) -> Sequence[Move]:
        game = self.match.game
        legal = game.legal_moves(seat)
        return self.encoding.offered(game.view(seat), legal) if again else legal
