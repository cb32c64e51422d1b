"""Knows the other detectives, and learns with them each night whether one player is mafia."""

from turncoat.games.mafia.facts import Detected
from turncoat.games.mafia.night import Night
from turncoat.games.mafia.role import MAFIA, TOWN, NightAction, Role, Stage, Visit, anyone


def investigate(night: Night, visit: Visit) -> None:
    night.report(visit, Detected(visit.day, visit.target, night.looks[visit.target] == MAFIA))


INVESTIGATE = NightAction("investigate", Stage.INVESTIGATE, investigate, anyone, together=True)
DETECTIVE = Role("detective", TOWN, team="detectives", night=(INVESTIGATE,))
