"""Seeded games of the default bots, in which one side may follow a trick."""

from random import Random

from scripts.hunt.quarry import Setting, Trick
from turncoat import Match, bot_for
from turncoat.bots.answers import abilities, check_progress, consult
from turncoat.offline.schedule import Schedule


def played(setting: Setting, seed: int, trick: Trick | None = None) -> Match:
    """One seed gives the same deal and the same dice, with or without a trick."""
    match = Match(
        setting.game, setting.players, seed=seed, preset=setting.preset, **setting.options
    )
    tricksters = {seat for seat in match.seats if trick and match.side(seat) == trick.side}
    bots = [
        (trick.bot if trick and seat in tricksters else bot_for(setting.game))(
            Random(f"{seed}/{seat}")
        )
        for seat in match.seats
    ]
    timing = trick.timing if trick else "in_turn"
    early = {"first": tricksters, "last": set(match.seats) - tricksters, "in_turn": set()}[timing]
    schedule = Schedule(match, [abilities(bot) for bot in bots], talk_rounds=1)
    while due := schedule.next():
        seat, request = due
        if request.move and seat not in early and (ahead := early.intersection(match.awaited())):
            seat = min(ahead)
            agenda = schedule.agendas[seat]
            agenda.call_to_move()  # With its last word, as it would have had in its own turn.
            request = agenda.request_in(match.game, seat, schedule.able[seat]) or request
        check_progress(seat, schedule.agendas[seat])
        schedule.take(seat, consult(bots[seat], match.turn(seat), request))
    return match
