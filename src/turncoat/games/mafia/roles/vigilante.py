"""Once a game, by day and in the open, shoots a player."""

from turncoat.games.mafia.role import TOWN, OpenAction, Role

VIGILANTE = Role("vigilante", TOWN, by_day=OpenAction("shoot", kills=True))
