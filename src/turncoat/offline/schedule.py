"""Who is asked next where no clock runs.

In each phase: claims from whoever has some, then rounds of talk, then the awaited, in turn.
"""

from collections.abc import Sequence

from turncoat.bots.agenda import Agenda, has_floor
from turncoat.bots.bot import Answer, Request
from turncoat.games.events import Seat
from turncoat.offline.match import Match


class Schedule:
    """`able` is what each seat's player can give. See `Agenda.call_to_move` for `last_word`."""

    def __init__(
        self, match: Match, able: Sequence[Request], talk_rounds: int, *, last_word: bool = True
    ) -> None:
        self.match, self.talk_rounds, self.last_word = match, talk_rounds, last_word
        self.able = [Request(can.claim, can.speech and talk_rounds > 0, can.move) for can in able]
        self._open_phase()

    def _open_phase(self) -> None:
        self.step, seats = self.match.game.step, self.match.seats
        self.agendas = [Agenda() for _ in seats]
        self.claimants: list[Seat] = [seat for seat in seats if self.able[seat].claim]
        first = self.step % len(seats)  # So that no seat always speaks last.
        order = (*seats[first:], *seats[:first])
        talkers = [seat for seat in order if self.able[seat].speech]
        self.speakers: list[Seat] = talkers * self.talk_rounds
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
        game = self.match.game
        if self.claimants:
            return self.claimants.pop(0)
        while self.speakers:
            seat = self.speakers.pop(0)
            if has_floor(game.channels(seat), game.discussing()):
                self.agendas[seat].give_floor()
                return seat
        if awaited := game.awaited():
            seat = min(awaited, key=lambda seat: self.agendas[seat].moves)
            self.agendas[seat].call_to_move(last_word=self.last_word)
            return seat
        self.match.move_on()
        return None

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
