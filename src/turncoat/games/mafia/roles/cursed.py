"""Joins the mafia when their kill would take them."""

from dataclasses import replace

from turncoat.games.mafia.role import TOWN, Role, Turning
from turncoat.games.mafia.roles.mafioso import KILL, MAFIOSO

CURSED = Role("cursed", TOWN, turns=Turning(KILL.name, into=replace(MAFIOSO, name="cursed")))
