"""One seat's three points of view: its own, the table's, and that of the liberal it says it is."""

from functools import cached_property
from typing import cast

import numpy as np

from turncoat.bots.bot import Turn
from turncoat.bots.secret_hitler.belief import Belief, believe
from turncoat.bots.secret_hitler.deals import CODES, LIBERAL, Array, deals
from turncoat.bots.secret_hitler.history import Rounds, read
from turncoat.bots.secret_hitler.outlook import Outlook
from turncoat.games.events import Seat
from turncoat.games.secret_hitler import Board, Secrets

SURE = 0.9


class Mind:
    def __init__(self, turn: Turn) -> None:
        self.seat = turn.seat
        self.board = cast(Board, turn.view.board)
        self.secrets = cast(Secrets, turn.view.secrets)
        self.players = len(self.secrets.known)
        self.deals = deals(self.players)
        self.rounds, self.own_rounds = read(turn.log)

    def believe(self, rounds: Rounds) -> Belief:
        if rounds[-1].chancellor is None:
            rounds = rounds[:-1]
        return believe(self.players, self.board.options, rounds)

    @cached_property
    def own(self) -> Outlook:
        allowed = np.ones(self.deals.count)
        for seat, role in enumerate(self.secrets.known):
            if role:
                allowed *= self.deals.holds[CODES[role], seat]
        return Outlook(self.believe(self.own_rounds), self.board, allowed)

    @cached_property
    def table(self) -> Outlook:
        return Outlook(self.believe(self.rounds), self.board, np.ones(self.deals.count))

    @cached_property
    def cover(self) -> Outlook:
        # Never quite zero, for the table may have proved that this seat is Hitler.
        allowed = self.deals.holds[LIBERAL, self.seat] + 1e-12
        return Outlook(self.believe(self.rounds), self.board, allowed)

    def is_friend(self, seat: Seat) -> bool:
        """Whether this seat is all but sure that the other is a fascist."""
        return bool(self.own.fascist[seat] > SURE)

    def suspicion_after(self, rounds: Rounds) -> Array:
        """Each seat's chance of being a fascist, as the table would see it."""
        suspicion: Array = self.deals.team @ self.believe(rounds).weights.sum(0)
        return suspicion

    @cached_property
    def succession(self) -> list[Seat]:
        """The living, in the order in which they will preside."""
        last = len(self.rounds) - 1
        while last and self.rounds[last - 1].power == "special_election":
            last -= 1
        in_turn = self.rounds[last].president
        return sorted(self.board.living, key=lambda seat: (seat - in_turn - 1) % self.players)

    @property
    def presidents_left(self) -> list[Seat]:
        """Who presides before a policy is forced, if this vote fails."""
        return self.succession[: self.board.tracker_limit - self.board.tracker - 1]
