"""Kills each night, and wins when at most one other is alive. No side wins while they live."""

from typing import TYPE_CHECKING

from turncoat.games.events import Seat
from turncoat.games.mafia.night import Night
from turncoat.games.mafia.role import LoneWin, NightAction, Role, Stage

if TYPE_CHECKING:
    from turncoat.games.mafia.state import State


def last_standing(game: "State", killer: Seat) -> bool:
    if killer not in game.living or len(game.living) > 2:
        return False
    return not (game.options.killer_waits and any(map(game.loaded, game.living)))


SERIAL_KILLER = Role(
    "serial_killer",
    "serial_killer",
    most=1,
    night=(NightAction("murder", Stage.KILL, Night.attack),),
    wins_alone=LoneWin("last_standing", last_standing),
    bars_sides=True,
)
