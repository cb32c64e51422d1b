"""One seat's three points of view: its own, the table's, and that of the liberal it says it is."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import cast

from turncoat.bots.bot import Turn
from turncoat.bots.secret_hitler.belief import Belief, believe
from turncoat.bots.secret_hitler.deals import CODES, LIBERAL, Array, deals
from turncoat.bots.secret_hitler.hearsay import hearsay, opinions
from turncoat.bots.secret_hitler.history import Rounds, as_claimed, read
from turncoat.bots.secret_hitler.outlook import Outlook
from turncoat.games.events import Fact, Seat
from turncoat.games.secret_hitler import Board, Secrets
from turncoat.games.speech import Phrase, Said

SURE = 0.9


class Onlooker:
    """What anyone can work out from the public record."""

    def __init__(self, board: Board, log: Sequence[Fact], chat: Sequence[Said]) -> None:
        self.board, self.chat = board, chat
        self.rounds, self.own_rounds = read(log)
        self.players = len(self.rounds[0].ballots or board.living)
        self.deals = deals(self.players)

    def believe(self, rounds: Rounds) -> Belief:
        if rounds[-1].chancellor is None:
            rounds = rounds[:-1]
        return believe(self.players, self.board.options, rounds)

    @cached_property
    def hearsay(self) -> Array:
        return hearsay(self.deals, opinions(self.chat, self.players))

    @cached_property
    def table(self) -> Outlook:
        return Outlook(self.believe(self.rounds), self.board, self.hearsay)


class Mind(Onlooker):
    def __init__(self, turn: Turn, temper: bytes = b"") -> None:
        super().__init__(cast(Board, turn.view.board), turn.log, turn.chat)
        self.turn, self.seat, self.temper = turn, turn.seat, temper
        self.secrets = cast(Secrets, turn.view.secrets)
        self.plotting = self.secrets.party == "fascist"

    def dice(self, about: object) -> Random:
        """The same throws each time, so that it votes as it spoke and keeps to its story."""
        return Random(self.temper + str(about).encode())

    @cached_property
    def own(self) -> Outlook:
        allowed = self.hearsay
        for seat, role in enumerate(self.secrets.known):
            if role:
                allowed = allowed * self.deals.holds[CODES[role], seat]
        return Outlook(self.believe(self.own_rounds), self.board, allowed)

    @cached_property
    def cover(self) -> Outlook:
        """A liberal's own view. A fascist's is that of a liberal whose claims were all true."""
        if not self.plotting:
            return self.own
        # Never quite zero, for the table may have proved that this seat is Hitler.
        allowed = self.hearsay * (self.deals.holds[LIBERAL, self.seat] + 1e-12)
        return Outlook(self.believe(as_claimed(self.rounds, self.seat)), self.board, allowed)

    def is_friend(self, seat: Seat) -> bool:
        """Whether this seat is all but sure that the other is a fascist."""
        return bool(self.own.fascist[seat] > SURE)

    def suspicion_after(self, rounds: Rounds) -> Array:
        """Each seat's chance of being a fascist, as the table would see it."""
        return Outlook(self.believe(rounds), self.board, self.hearsay).fascist

    def heard_since(self, step: int) -> list[tuple[Seat, Phrase]]:
        """The phrases that were said at that step or later, with their speakers."""
        return [
            (said.seat, phrase)
            for said in self.chat
            if said.step >= step
            and said.seat is not None
            and (phrase := said.speech.phrase)
            and all(0 <= seat < self.players for seat in phrase.seats)
        ]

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
