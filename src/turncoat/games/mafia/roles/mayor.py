"""May reveal the role by day, and from then on has two open votes."""

from turncoat.games.mafia.role import TOWN, OpenAction, Role

MAYOR = Role("mayor", TOWN, most=1, by_day=OpenAction("reveal", kills=False), unmasked_votes=2)
