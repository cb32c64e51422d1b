"""Mafia who each night cancels one player's action."""

from dataclasses import replace

from turncoat.games.mafia.night import Night
from turncoat.games.mafia.role import NightAction, Stage, Visit
from turncoat.games.mafia.roles.mafioso import KILL, MAFIOSO


def block(night: Night, visit: Visit) -> None:
    night.blocked.add(visit.target)


BLOCK = NightAction("block", Stage.BLOCK, block)
ROLEBLOCKER = replace(MAFIOSO, name="roleblocker", most=1, night=(KILL, BLOCK))
