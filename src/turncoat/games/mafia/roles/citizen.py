"""Has a vote and nothing else."""

from turncoat.games.mafia.role import TOWN, Role

CITIZEN = Role("citizen", TOWN)
