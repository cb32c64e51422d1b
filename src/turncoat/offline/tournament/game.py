"""One game of a tournament, with fresh agents who know each other only by neutral names."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from turncoat.bots.answers import BotFault, abilities, check_progress, consult
from turncoat.bots.bot import Answer, Bot, RandomBot, Request, Turn, WholeTurnBot
from turncoat.bots.specs import load_bot
from turncoat.games.events import Seat
from turncoat.games.recording import Recording
from turncoat.llm.bot import ModelBot, Usage
from turncoat.llm.endpoint import Completion, Messages
from turncoat.offline.schedule import ThriftySchedule
from turncoat.offline.tournament.folder import GameNotes, Journal
from turncoat.offline.tournament.plan import Plan
from turncoat.offline.tournament.watch import Watch

Caller = Callable[[ModelBot, Messages], Completion]


class TournamentGame:
    """`ask` may run on any thread, and for all the seats of a batch at once."""

    def __init__(
        self, plan: Plan, number: int, journal: Journal, call: Caller, watch: Watch
    ) -> None:
        self.plan, self.number, self.watch = plan, number, watch
        self.match, self.agents = plan.match(number), plan.seating(number)
        self.bots = [self._make(seat) for seat in self.match.seats]
        self.usage = [bot.usage if isinstance(bot, ModelBot) else Usage() for bot in self.bots]
        for seat, bot in enumerate(self.bots):
            if isinstance(bot, ModelBot):
                bot.complete = partial(journal.complete, self.spec(seat), partial(call, bot))
        self.schedule = ThriftySchedule(self.match, [*map(abilities, self.bots)], plan.talk_rounds)
        self.answers: dict[Seat, Answer | None] = {}  # To the batch that is out.

    def spec(self, seat: Seat) -> str:
        return self.plan.agents[self.agents[seat]]

    def _make(self, seat: Seat) -> Bot:
        with self.watch.over(self.number, seat):
            try:
                return load_bot(self.plan.game, self.spec(seat))(self.plan.rng(self.number, seat))
            except Exception as error:
                raise BotFault(seat, f"raised {error!r} when it was made") from error

    def next_batch(self) -> list[tuple[Turn, Request]]:
        """Play the last batch's answers, in the order of the seats and not of their arrival."""
        for seat, answer in self.answers.items():
            assert answer is not None
            whole = isinstance(self.bots[seat], WholeTurnBot)
            self.schedule.take_from_batch(seat, answer, whole=whole)
        batch = self.schedule.batch()
        self.answers = dict.fromkeys(batch)
        for seat in batch:
            check_progress(seat, self.schedule.agendas[seat])
        return [(self.match.turn(seat), request) for seat, request in batch.items()]

    def ask(self, turn: Turn, request: Request) -> Answer:
        """An illegal answer is bad play. An exception may be an outage, so it is not counted."""
        bot = self.bots[turn.seat]
        try:
            with self.watch.over(self.number, turn.seat):
                return consult(bot, turn, request)
        except BotFault as fault:
            if fault.__cause__:
                raise
            self.usage[turn.seat].invalid += 1
            answer = consult(RandomBot(bot.rng), turn, request)
            return structs.replace(answer, notes={"invalid": [fault.what], "replaced": "invalid"})

    def recording(self) -> Recording:
        notes = GameNotes(self.number, self.plan.deal_of(self.number), self.agents, self.usage)
        return self.match.recording(**structs.asdict(notes))
