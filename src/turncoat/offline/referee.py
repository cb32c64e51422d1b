"""Let bots play a match to its end, with turns to talk."""

from collections import Counter
from collections.abc import Sequence

from turncoat.bots.answers import Question, answer, check_progress
from turncoat.bots.bot import Bot
from turncoat.games.events import Seat
from turncoat.games.game import TABLE, Outcome
from turncoat.games.speech import Speech
from turncoat.offline.match import Match


def play(match: Match, bots: Sequence[Bot], *, talk_rounds: int = 1) -> Outcome:
    """Play on from wherever the match stands, with one bot for each seat."""
    return Referee(match, bots, talk_rounds).run()


class Referee:
    """In each phase: claims from whoever has some, then rounds of talk, then the awaited."""

    def __init__(self, match: Match, bots: Sequence[Bot], talk_rounds: int) -> None:
        if len(bots) != len(match.seats):
            raise ValueError(f"{len(match.seats)} seats need as many bots, not {len(bots)}")
        self.match, self.game, self.bots, self.talk_rounds = match, match.game, bots, talk_rounds
        # Building a turn is most of the cost of asking, so spare those who never answer.
        self.claimants = [s for s in match.seats if type(bots[s]).claim is not Bot.claim]
        self.talkers = [s for s in match.seats if type(bots[s]).speak is not Bot.speak]

    def run(self) -> Outcome:
        while not self.game.outcome:
            for seat in self.claimants:
                self.hear_claims(seat)
            for _ in range(self.talk_rounds):
                self.hear_talk()
            self.hear_moves()
        return self.game.outcome

    def hear_claims(self, seat: Seat) -> None:
        while self.game.claims(seat) and self.ask(seat, "claim"):
            pass  # The rules give each seat only so many.

    def hear_talk(self) -> None:
        """Everyone speaks in a discussion. At other times, teams that have only each other do."""
        first = self.game.step % len(self.bots)  # So that no seat always has the last word.
        for seat in sorted(self.talkers, key=lambda seat: seat < first):
            channels = self.game.channels(seat)
            if channels and (self.game.discussing() or TABLE not in channels):
                self.ask(seat, "speak")

    def hear_moves(self) -> None:
        game, step = self.game, self.game.step
        made = Counter[Seat]()
        while game.step == step and not game.outcome:
            if not (awaited := game.awaited()):
                self.match.move_on()
                return
            seat = min(awaited, key=made.__getitem__)
            made[seat] += 1
            check_progress(seat, made[seat])
            if seat in self.claimants:
                self.hear_claims(seat)
            if self.talk_rounds and seat in self.talkers and game.channels(seat):
                self.ask(seat, "speak")
            self.ask(seat, "move")

    def ask(self, seat: Seat, question: Question) -> bool:
        """Put a question to a bot and act on its answer. Say whether it gave one."""
        given = answer(self.bots[seat], question, self.match.turn(seat))
        if isinstance(given, Speech):
            self.match.say(seat, given)
        elif given is not None:
            self.match.apply(seat, given)
        return given is not None
