"""One seat's three points of view: its own, the table's, and that of the liberal it says it is."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import cast

from msgspec.structs import replace

from turncoat.bots.bot import Turn
from turncoat.bots.secret_hitler.belief import believe
from turncoat.bots.secret_hitler.deals import CODES
from turncoat.bots.secret_hitler.hearsay import Opinions, hearsay, opinions
from turncoat.bots.secret_hitler.history import (
    History,
    Rounds,
    as_claimed,
    as_witnessed,
    failures,
    until_vote,
)
from turncoat.bots.secret_hitler.outlook import Outlook
from turncoat.bots.secret_hitler.sizes import SIZES
from turncoat.games.events import Fact, Seat
from turncoat.games.secret_hitler import Board, Options, Secrets
from turncoat.games.secret_hitler.facts import Executed
from turncoat.games.secret_hitler.terms import Role
from turncoat.games.speech import Phrase, Said

SURE = 0.9
Known = tuple[tuple[Seat, Role], ...]


@lru_cache(64)  # A round's nomination, talk and vote all start from the same outlooks.
def outlook(
    players: int,
    options: Options,
    rounds: Rounds,
    heard: Opinions,
    eligible: tuple[Seat, ...],
    known: Known,
    doubt: float,
) -> Outlook:
    belief = believe(players, options, rounds)
    allowed = hearsay(belief.deals, heard, options.informs_hitler(players))
    for seat, role in known:
        allowed = allowed * (belief.deals.holds[CODES[role], seat] + doubt)
    return Outlook(belief, allowed, eligible)


class Onlooker:
    """What anyone can work out from the public record."""

    def __init__(
        self,
        board: Board,
        log: Sequence[Fact],
        chat: Sequence[Said],
        history: History | None = None,
    ) -> None:
        self.board, self.chat = board, chat
        self.rounds, self.own_rounds = (history or History()).read(log)
        self.players = len(self.rounds[0].ballots or board.living)

    @cached_property
    def heard(self) -> Opinions:
        return opinions(self.chat, self.players)

    def outlook(self, rounds: Rounds, known: Known = (), doubt: float = 0) -> Outlook:
        """After those rounds, for someone who knows those roles but for that much doubt."""
        board, voted = self.board, rounds if rounds[-1].chancellor is not None else rounds[:-1]
        limited = [limit.seat for limit in board.term_limits]
        eligible = tuple([seat for seat in board.living if seat not in limited])
        return outlook(self.players, board.options, voted, self.heard, eligible, known, doubt)

    @cached_property
    def table(self) -> Outlook:
        return self.outlook(self.rounds)


class Mind(Onlooker):
    def __init__(self, turn: Turn, temper: bytes = b"", history: History | None = None) -> None:
        super().__init__(cast(Board, turn.view.board), turn.log, turn.chat, history)
        self.turn, self.seat, self.temper = turn, turn.seat, temper
        self.secrets = cast(Secrets, turn.view.secrets)
        self.plotting = self.secrets.party == "fascist"
        self.size = SIZES[self.players]

    def dice(self, about: object) -> Random:
        """The same throws each time, so that it votes as it spoke and keeps to its story."""
        return Random(self.temper + str(about).encode())

    @cached_property
    def own(self) -> Outlook:
        known = tuple([(seat, role) for seat, role in enumerate(self.secrets.known) if role])
        return self.outlook(as_witnessed(self.own_rounds, self.seat), known)

    @cached_property
    def cover(self) -> Outlook:
        """A liberal's own view. A fascist's is that of a liberal whose claims were all true."""
        if not self.plotting:
            return self.own
        rounds = as_witnessed(as_claimed(self.rounds, self.seat), self.seat)
        # Never quite certain, for the table may have proved that this seat is Hitler.
        return self.outlook(rounds, ((self.seat, "liberal"),), 1e-12)

    def recalling(self, log: Sequence[Fact]) -> "Mind":
        """With only these first facts of its log, and no opinions."""
        then = Mind(replace(self.turn, log=log), self.temper)
        dead = {fact.target for fact in log if isinstance(fact, Executed)}
        living = tuple(seat for seat in range(self.players) if seat not in dead)
        then.board, then.heard = replace(self.board, living=living, tracker=failures(log)), ()
        return then

    def before_vote(self, number: int) -> "Mind":
        """With the facts and opinions that it had when it voted in the round of that number."""
        log = until_vote(self.turn.log, number)
        earlier = [said for said in self.chat if said.after is not None and said.after <= len(log)]
        then = self.recalling(log)
        then.heard = opinions(earlier, self.players)
        return then

    def is_friend(self, seat: Seat) -> bool:
        """Whether this seat is all but sure that the other is a fascist."""
        return bool(self.own.fascist[seat] > SURE)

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
        """The living, in the order in which they would preside after this round."""
        last = len(self.rounds) - 1
        while last and self.rounds[last - 1].power == "special_election":
            last -= 1
        in_turn = self.rounds[last].president
        return sorted(self.board.living, key=lambda seat: (seat - in_turn - 1) % self.players)

    @property
    def presidents_left(self) -> list[Seat]:
        """Who presides before a policy is forced, if this vote fails."""
        return self.succession[: self.board.tracker_limit - self.board.tracker - 1]
