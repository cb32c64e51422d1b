"""Let bots play a match to its end, with turns to talk."""

from collections.abc import Callable, Sequence

from turncoat.bots.answers import abilities, check_progress, consult
from turncoat.bots.bot import Bot
from turncoat.games.events import Seat
from turncoat.games.game import Outcome
from turncoat.offline.match import Match
from turncoat.offline.schedule import Schedule


def play(
    match: Match,
    bots: Sequence[Bot],
    *,
    talk_rounds: int = 1,
    on_ask: Callable[[Seat], None] = lambda seat: None,
) -> Outcome:
    """Play on from wherever the match stands, with one bot for each seat.

    `on_ask` is told each seat just before its bot is asked.
    """
    if len(bots) != len(match.seats):
        raise ValueError(f"{len(match.seats)} seats need as many bots, not {len(bots)}")
    schedule = Schedule(match, [abilities(bot) for bot in bots], talk_rounds)
    while due := schedule.next():
        seat, request = due
        check_progress(seat, schedule.agendas[seat])
        on_ask(seat)
        schedule.take(seat, consult(bots[seat], match.turn(seat), request))
    assert match.outcome
    return match.outcome
