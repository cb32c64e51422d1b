"""Knows the other masons, and can talk with them at night."""

from turncoat.games.mafia.role import TOWN, Role

MASON = Role("mason", TOWN, least=2, team="masons")
