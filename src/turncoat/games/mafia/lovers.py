"""Two players whose fates are linked."""

from turncoat.games.events import EVERYONE, Event, Events, Seat
from turncoat.games.mafia.facts import FellInLove, Grieved
from turncoat.games.mafia.state import State


def pair(game: State, bound: set[Seat]) -> Events:
    """One player alone is no pair, as when the night ran out before the second was chosen."""
    if len(bound) != 2:
        return []
    one, other = game.lovers = sorted(bound)
    return [Event(FellInLove(one, other), (one,)), Event(FellInLove(other, one), (other,))]


def grieve(game: State) -> Events:
    left = [seat for seat in game.lovers if seat in game.living]
    return [Event(Grieved(game.kill(left[0], "grief")), EVERYONE)] if len(left) == 1 else []
