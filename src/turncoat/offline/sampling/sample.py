"""Play a drawn past, with the talk that the seat heard."""

from collections import deque
from contextlib import suppress
from random import Random

from msgspec import to_builtins

from turncoat.bots.bot import Turn
from turncoat.games.catalogue import descriptors
from turncoat.games.events import Event, reaches
from turncoat.games.game import IllegalMove
from turncoat.offline.match import Match


def sample_match(turn: Turn, rng: Random | None = None) -> Match:
    """A match in which the seat has this very turn. All that it does not know is drawn."""
    if not (draw_past := descriptors()[turn.game].load("sampler")):
        raise ValueError(f"{turn.game} has no sampler")
    options, deal, plays = draw_past(turn, rng or Random())
    match = Match(turn.game, turn.names, deal=deal, **to_builtins(options))
    talk = deque(turn.chat)

    def hear() -> None:
        known = len(match.log(turn.seat))
        while talk and talk[0].step <= match.game.step and (talk[0].after or 0) <= known:
            said = talk.popleft()
            if said.seat is not None:
                with suppress(IllegalMove):  # A live table's chat goes back to before the deal.
                    match.say(said.seat, said.speech)

    for play in plays:
        hear()
        known, first = len(match.log(turn.seat)), len(match.events)
        if play.move is None:
            match.move_on()
        else:
            match.apply(play.seat, play.move)
        mark_timers(match, first, turn, known)
    hear()
    return match


def mark_timers(match: Match, first: int, turn: Turn, known: int) -> None:
    """Chance cannot be told what to draw for an absent seat, so that was played as its move.

    The facts from the event `first` on get back their mark that the phase was moved on.
    """
    for place, event in enumerate(match.events[first:], first):
        if reaches(event.audience, turn.seat):
            if getattr(turn.log[known], "moved_on", False):
                match.events[place] = Event(turn.log[known], event.audience)
            known += 1
