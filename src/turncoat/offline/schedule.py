"""Who is asked next where no clock runs.

In each phase: claims from whoever has some, then rounds of talk, then the awaited, in turn.
"""

from collections.abc import Sequence
from typing import Literal

from turncoat.bots.agenda import Agenda, has_floor
from turncoat.bots.bot import Answer, Request
from turncoat.games.events import Move, Seat
from turncoat.offline.match import Match

Purpose = Literal["claim", "floor", "move"]


class TurnOrder:
    """Whose turn is next. It is enough by itself where a turn is one action, as in `envs`."""

    def __init__(
        self,
        match: Match,
        claimers: Sequence[Seat],
        talkers: Sequence[Seat] = (),
        talk_rounds: int = 0,
    ) -> None:
        self.match, self.talkers, self.talk_rounds = match, talkers, talk_rounds
        self.claimers = claimers if match.game.allows_claims() else ()
        self.claims: Sequence[Move] = ()  # Those that are open to the last seat called to claim.
        self._open_phase()

    def _open_phase(self) -> None:
        self.step, players = self.match.game.step, len(self.match.names)
        self.claimants = list(self.claimers)
        first = self.step % players  # So that no seat always speaks last.
        self.speakers = sorted(self.talkers, key=lambda seat: seat < first) * self.talk_rounds
        self.moves = [0] * players  # How often each seat was called to move.

    def call(self) -> tuple[Seat, Purpose] | None:
        """The next seat and what for, or None once the game is over."""
        game = self.match.game
        while not game.outcome:
            if game.step != self.step:
                self._open_phase()
            while self.claimants:
                self.claims = game.claims(seat := self.claimants.pop(0))
                if self.claims:
                    return seat, "claim"
            while self.speakers:
                seat = self.speakers.pop(0)
                if has_floor(game.channels(seat), game.discussing()):
                    return seat, "floor"
            if awaited := game.awaited():
                seat = awaited[0]
                if self.moves[seat]:
                    seat = min(awaited, key=self.moves.__getitem__)
                self.moves[seat] += 1
                return seat, "move"
            self.match.move_on()
        return None

    def claim_again(self, seat: Seat) -> None:
        """A seat that has made a claim keeps its turn, until it passes."""
        self.claimants.insert(0, seat)


class Schedule(TurnOrder):
    """For bots, whose turn may have several parts. `able` is what each seat's bot can give."""

    def __init__(self, match: Match, able: Sequence[Request], talk_rounds: int) -> None:
        self.able = [Request(can.claim, can.speech and talk_rounds > 0, can.move) for can in able]
        claimers = [seat for seat in match.seats if self.able[seat].claim]
        talkers = [seat for seat in match.seats if self.able[seat].speech]
        super().__init__(match, claimers, talkers, talk_rounds)

    def _open_phase(self) -> None:
        super()._open_phase()
        self.agendas = [Agenda(claim=False) for _ in self.match.seats]
        self.seat: Seat | None = None  # Whose agenda is being worked through.

    def next(self) -> tuple[Seat, Request] | None:
        """Whom to ask for what, or None once the game is over."""
        game = self.match.game
        while not game.outcome:
            if game.step != self.step:
                self._open_phase()
            if (seat := self.seat) is not None and (
                request := self.agendas[seat].request_in(game, seat, self.able[seat])
            ):
                return seat, request
            self.seat = self._call_next()
        return None

    def _call_next(self) -> Seat | None:
        if (called := self.call()) is None:
            return None
        seat, purpose = called
        if purpose == "claim":
            self.agendas[seat].claim = True
        elif purpose == "floor":
            self.agendas[seat].give_floor()
        else:
            self.agendas[seat].call_to_move()
        return seat

    def take(self, seat: Seat, answer: Answer) -> None:
        """Play a seat's answer to its request."""
        self.agendas[seat].settle(answer)
        if answer.claim is not None:
            self.match.apply(seat, answer.claim)
        if answer.speech is not None:
            self.match.say(seat, answer.speech)
        if answer.move is not None:
            self.match.apply(seat, answer.move)
        if answer.notes and not answer.passes:
            self.match.annotate(**answer.notes)


class ThriftySchedule(Schedule):
    """The same order in few requests, for players whose every answer takes a costly call.

    Claims go with whatever else a seat is asked. Only the awaited have the floor, so a seat that
    decides alone speaks with its move, and that opens the talk which follows. Seats that are
    awaited together are asked together.
    """

    def __init__(self, match: Match, able: Sequence[Request], talk_rounds: int) -> None:
        self.offered: dict[Seat, Sequence[Move]] = {}  # The claims that each was last asked about.
        self.opener: Seat | None = None  # Who spoke with the move that ends this phase.
        super().__init__(match, able, talk_rounds)

    def _open_phase(self) -> None:
        super()._open_phase()
        game = self.match.game
        awaited = game.awaited()
        if self.opener is not None and self.opener in self.speakers:
            self.speakers.remove(self.opener)
        self.decider = awaited[0] if len(awaited) == 1 else None
        self.opener = self.decider if game.discussing() else None
        self.speakers = [seat for seat in self.speakers if seat in awaited and seat != self.decider]
        self.claimants = [
            seat
            for seat in self.claimants
            if seat not in awaited
            and (claims := game.claims(seat))
            and claims != self.offered.get(seat)
        ]

    def _call_next(self) -> Seat | None:
        game = self.match.game
        if self.claimants or self.speakers:
            seat = (self.claimants or self.speakers).pop(0)
            if seat in game.awaited() and not has_floor(game.channels(seat), game.discussing()):
                return None
            self.agendas[seat].give_floor(claim=True)
            return seat
        for seat in (awaited := game.awaited()):
            agenda = self.agendas[seat]
            if not agenda.move:
                agenda.call_to_move(last_word=seat == self.decider)
                agenda.claim = agenda.moves == 1 and not agenda.floors
        if not awaited:
            self.match.move_on()
        return next(iter(awaited), None)

    def batch(self) -> dict[Seat, Request]:
        """Whom to ask for what, all at once. It is empty once the game is over."""
        if (due := self.next()) is None:
            return {}
        game, (first, wanted) = self.match.game, due
        asked = {
            seat: request
            for seat in (game.awaited() if wanted.move else [first])
            if (request := self.agendas[seat].request_in(game, seat, self.able[seat]))
        }
        self.offered |= {seat: game.claims(seat) for seat in asked if asked[seat].claim}
        return asked

    def take_from_batch(self, seat: Seat, answer: Answer, *, whole: bool) -> None:
        """An earlier answer of the batch may have made this one illegal, and it is then dropped.

        A `whole` answer has all the parts that its player wants to give.
        """
        game = self.match.game
        stands = (
            game.step == self.step
            and answer.claim in (None, *game.claims(seat))
            and answer.move in (None, *game.legal_moves(seat))
        )
        self.take(seat, answer if stands else Answer())
        if whole:
            self.agendas[seat].settle(Answer())
