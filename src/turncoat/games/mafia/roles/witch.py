"""Has one cure and one poison, and chooses after being shown the mafia's target."""

from typing import TYPE_CHECKING

from turncoat.games.events import Seat
from turncoat.games.mafia.facts import VictimShown
from turncoat.games.mafia.night import Night
from turncoat.games.mafia.role import TOWN, NightAction, Role, Stage, Visit
from turncoat.games.mafia.roles.mafioso import KILL

if TYPE_CHECKING:
    from turncoat.games.mafia.state import State


def show_victim(night: Night, day: int, witch: Seat) -> VictimShown:
    kills = (v.target for v in night.visits if v.action == KILL.name and not v.blocked)
    return VictimShown(day, witch, None if witch in night.blocked else next(kills, None))


def victim(game: "State", witch: Seat) -> list[Seat]:
    shown = (r for r in game.results[witch] if isinstance(r, VictimShown) and r.day == game.day)
    return [result.target for result in shown if result.target is not None]


def cure(night: Night, visit: Visit) -> None:
    night.foiled.add(KILL.name)


def poison(night: Night, visit: Visit) -> None:
    night.killed.add(visit.target)


CURE = NightAction("cure", Stage.PROTECT, cure, victim, late=True, once=True, preview=show_victim)
POISON = NightAction("poison", Stage.KILL, poison, late=True, once=True)
WITCH = Role("witch", TOWN, most=1, night=(CURE, POISON))
