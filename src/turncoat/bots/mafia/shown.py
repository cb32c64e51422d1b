"""What the line-up and the deaths say of the mafia, whatever anyone claims."""

from collections import Counter
from math import log

from turncoat.bots.mafia.public_record import PublicRecord
from turncoat.bots.mafia.teams import Floats, Teams, teams_of
from turncoat.games.mafia.role import MAFIA, TOWN
from turncoat.games.mafia.roles import ROLES

SPOILERS = ("hunter", "mayor", "vigilante")  # They can keep a game going at parity.
OWN_GOAL = 0.01  # The odds that a night's victim was mafia, if only the mafia kill.
CARELESS = 0.03  # That the mafia choose their victims without sparing each other.
RULED_OUT = -20.0  # As a logarithm of odds.


class Shown:
    def __init__(self, record: PublicRecord) -> None:
        self.record, self.lineup = record, Counter(dict(record.lineup))
        self.players = self.lineup.total()
        self.mafia = sum(n for name, n in record.lineup if ROLES[name].side == MAFIA)  # As dealt.
        self.roles = {death.seat: death.role for death in record.deaths if death.role}
        self.roles |= {known.seat: known.role for known in record.unmasked}
        # A cursed player's role does not say which side they are on by now.
        self.sides = {s: ROLES[name].side for s, name in self.roles.items() if name != "cursed"}
        self.sides |= {death.seat: death.side for death in record.deaths if death.side}
        self.living = sorted({*range(self.players)} - {death.seat for death in record.deaths})

    def unseen(self, role: str) -> int:
        """How many hold a role without having been shown to."""
        return self.lineup[role] - [*self.roles.values()].count(role)

    def has_disguises(self) -> bool:
        """Whether one of the mafia may look innocent to a detective."""
        return any(map(self.unseen, ("godfather", "minion")))

    def turned(self) -> list[float]:
        """The chance that none of the cursed has joined the mafia, that one has, and so on."""
        lineup, nights = self.lineup, self.record.nights
        shown = [self.sides.get(seat) for seat, name in self.roles.items() if name == "cursed"]
        chances = [1.0] + [0.0] * min(lineup["cursed"] - shown.count(TOWN), len(nights))
        for night, quiet in enumerate(nights):
            # A turning leaves a night without the mafia's victim, as a doctor or one cure does.
            protected = lineup["doctor"] or (lineup["witch"] and not any(nights[:night]))
            others_kill = lineup["serial_killer"] or lineup["witch"]
            now = (0.2 if protected else 0.8) if quiet else 0.04 if others_kill else 0.005
            for count in reversed(range(len(chances) - 1)):
                chances[count + 1] += now * chances[count]
                chances[count] *= 1 - now
        possible = [chance * (count >= shown.count(MAFIA)) for count, chance in enumerate(chances)]
        return [chance / sum(possible) for chance in possible]

    def teams(self) -> Teams:
        sizes = tuple(size for size in enumerate(self.turned(), self.mafia) if size[1])
        caught = frozenset(seat for seat, side in self.sides.items() if side == MAFIA)
        return teams_of(self.players, sizes, caught, frozenset(self.sides) - caught)

    def weigh_deaths(self, teams: Teams) -> Floats:
        lineup = self.lineup
        victims = [death.seat for death in self.record.deaths if death.cause == "night"]
        stray = max(
            OWN_GOAL,
            0.4 * lineup["serial_killer"],
            0.15 * lineup["witch"],
            0.7 * lineup["minion"] / self.mafia,
        )
        odds = [(1 - CARELESS) * stray**n + CARELESS * 0.8**n for n in range(len(victims) + 1)]
        logs = teams.by_count(victims, [log(odd) for odd in odds])
        if self.record.undecided and not lineup["serial_killer"]:
            fits = [0 < n <= self.most_alive() for n in range(len(self.living) + 1)]
            logs += teams.by_count(self.living, [0 if fit else RULED_OUT for fit in fits])
        return logs

    def most_alive(self) -> int:
        """How many can be on the mafia's side without their having won."""
        lineup = self.lineup
        strict = self.record.parity and not any(lineup[role] for role in SPOILERS)
        uncounted = lineup["minion"] + 2 * lineup["cupid"]
        return (len(self.living) + uncounted - strict) // 2
