"""Lives through the first verdict against them, and never votes again."""

from turncoat.games.mafia.role import TOWN, Role

IDIOT = Role("idiot", TOWN, most=1, spared=True, unmasked_votes=0)
