"""On dying, by any cause, takes a living player along."""

from turncoat.games.mafia.role import TOWN, OpenAction, Role

HUNTER = Role("hunter", TOWN, on_death=OpenAction("shoot", kills=True))
