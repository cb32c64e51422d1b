"""Each night learns whom one player visited."""

from turncoat.games.mafia.facts import Tracked
from turncoat.games.mafia.night import Night
from turncoat.games.mafia.role import TOWN, NightAction, Role, Stage, Visit


def track(night: Night, visit: Visit) -> None:
    visited = {v.target for v in night.visits if v.seat == visit.target and not v.blocked}
    night.report(visit, Tracked(visit.day, visit.target, tuple(sorted(visited))))


TRACKER = Role("tracker", TOWN, night=(NightAction("track", Stage.INVESTIGATE, track),))
