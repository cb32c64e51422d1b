"""Each night saves one player from every kill, but never the same player twice running."""

from typing import TYPE_CHECKING

from turncoat.games.events import Seat
from turncoat.games.mafia.night import Night
from turncoat.games.mafia.role import TOWN, NightAction, Role, Stage, Visit

if TYPE_CHECKING:
    from turncoat.games.mafia.state import State


def save(night: Night, visit: Visit) -> None:
    night.saved.add(visit.target)


def patients(game: "State", doctor: Seat) -> list[Seat]:
    # A blocked visit counts too, or the menu would tell the doctor of the block.
    last = [v.target for v in game.visits if v.seat == doctor and v.day == game.day - 1]
    return [seat for seat in game.living if seat not in last]


DOCTOR = Role("doctor", TOWN, night=(NightAction("save", Stage.PROTECT, save, patients),))
