"""Mafia who each night makes one player show as mafia."""

from dataclasses import replace

from turncoat.games.mafia.night import Night
from turncoat.games.mafia.role import MAFIA, NightAction, Stage, Visit
from turncoat.games.mafia.roles.mafioso import KILL, MAFIOSO


def frame(night: Night, visit: Visit) -> None:
    night.looks[visit.target] = MAFIA


FRAMER = replace(MAFIOSO, name="framer", night=(KILL, NightAction("frame", Stage.DISGUISE, frame)))
