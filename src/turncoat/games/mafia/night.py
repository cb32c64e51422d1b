"""A night's visits resolve together, stage by stage, whatever order they were chosen in."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from turncoat.games.events import Seat
from turncoat.games.mafia.facts import Blocked, Result
from turncoat.games.mafia.role import NightAction, Role, Stage, Visit


class Night:
    """What night actions leave for those of later stages. No action knows of another."""

    def __init__(self, roles: Sequence[Role]) -> None:
        self.roles = roles
        self.looks = [role.shows_as or role.side for role in roles]
        self.visits: list[Visit] = []
        self.bound: set[Seat] = set()  # Two become lovers.
        self.blocked: set[Seat] = set()
        self.saved: set[Seat] = set()
        self.foiled: set[str] = set()  # The actions whose attack harms nobody.
        self.shields: dict[Seat, Seat] = {}  # Who takes the blows that are meant for whom.
        self.killed: set[Seat] = set()
        self.turned: set[Seat] = set()
        self.reports: list[tuple[Visit, Result]] = []

    def attack(self, visit: Visit) -> None:
        struck = self.shields.get(visit.target, visit.target)
        if visit.action in self.foiled or visit.target in self.saved or struck in self.saved:
            return
        turning = self.roles[struck].turns
        if turning and turning.action == visit.action:
            self.turned.add(struck)
        else:
            self.killed.add(struck)

    def report(self, visit: Visit, result: Result) -> None:
        """Tell the visitor at dawn, with those who chose together with them."""
        self.reports.append((visit, result))

    def resolve(self, visits: Sequence[Visit], actions: Mapping[str, NightAction]) -> None:
        for stage in Stage:
            # Settled before the stage runs, so that its visits see each other and blocks all land.
            due = [
                replace(visit, blocked=visit.seat in self.blocked)
                for visit in visits
                if actions[visit.action].stage is stage
            ]
            self.visits += due
            for visit in due:
                if not visit.blocked:
                    actions[visit.action].resolve(self, visit)
                elif stage is Stage.INVESTIGATE:
                    self.report(visit, Blocked(visit.day, visit.action, visit.target))
