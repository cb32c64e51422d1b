"""Knows the other mafia, and votes with them each night on whom to kill."""

from turncoat.games.mafia.night import Night
from turncoat.games.mafia.role import MAFIA, NightAction, Role, Stage, anyone

KILL = NightAction("kill", Stage.KILL, Night.attack, anyone, together=True)
MAFIOSO = Role("mafia", MAFIA, team=MAFIA, night=(KILL,))
