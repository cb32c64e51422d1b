"""Knows the mafia and wins with them, but is unknown to them, has no kill and looks innocent."""

from turncoat.games.mafia.role import MAFIA, TOWN, Role

MINION = Role("minion", MAFIA, knows=MAFIA, shows_as=TOWN, counted=False)
