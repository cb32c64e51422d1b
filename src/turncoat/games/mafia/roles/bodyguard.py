"""Each night guards another player, and dies in their place."""

from turncoat.games.mafia.night import Night
from turncoat.games.mafia.role import TOWN, NightAction, Role, Stage, Visit


def guard(night: Night, visit: Visit) -> None:
    night.shields[visit.target] = visit.seat


BODYGUARD = Role("bodyguard", TOWN, most=1, night=(NightAction("guard", Stage.PROTECT, guard),))
