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
        return moves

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
        self.views: dict[Seat, tuple[View, list[int]]] = {}  # With their bits, while they hold.
        self._read_board()

    def _read_board(self) -> None:
        self.board = self.match.game.board()
        self.board_bits = self.encoding.board_bits(self.board)
        self.memory.age(self.encoding.now(self.board))
        self.views.clear()

    def _view(self, seat: Seat) -> tuple[View, list[int]]:
        game, events, encoding = self.match.game, self.match.events, self.encoding
        if fresh := game.step != self.board.step:
            self._read_board()
        if self.read < len(events):
            for event in events[self.read :]:
                if not fresh and type(event.fact) not in encoding.quiet:
                    if isinstance(event.audience, str):
                        self._read_board()
                    else:
                        for hearer in event.audience:
                            self.views.pop(hearer, None)
                encoding.remember(event.fact, event.audience, self.memory)
            self.read = len(events)
        if seat not in self.views:
            secrets = game.secrets(seat)
            bits = self.board_bits + encoding.secret_bits(seat, self.board, secrets)
            self.views[seat] = View(self.board, secrets), bits
        return self.views[seat]

    def observe(self, seat: Seat) -> Bits:
        return self.memory.bits(seat, self._view(seat)[1])

    def moves(self, seat: Seat) -> Sequence[Move]:
        return self.encoding.offered(self._view(seat)[0], self.match.game.legal_moves(seat))
