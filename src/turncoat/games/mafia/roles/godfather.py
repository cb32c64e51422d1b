"""Mafia who shows as innocent to detectives, and breaks the mafia's ties."""

from dataclasses import replace

from turncoat.games.mafia.role import TOWN
from turncoat.games.mafia.roles.mafioso import MAFIOSO

GODFATHER = replace(MAFIOSO, name="godfather", most=1, shows_as=TOWN, breaks_ties=True)
