"""Wins alone, ending the game, if eliminated by the day's vote."""

from typing import TYPE_CHECKING

from turncoat.games.events import Seat
from turncoat.games.mafia.role import LoneWin, Role

if TYPE_CHECKING:
    from turncoat.games.mafia.state import State


def voted_out(game: "State", jester: Seat) -> bool:
    return any(death.seat == jester and death.cause == "vote" for death in game.deaths)


JESTER = Role("jester", "jester", most=1, wins_alone=LoneWin("jester_eliminated", voted_out))
