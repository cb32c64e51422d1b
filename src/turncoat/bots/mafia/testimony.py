"""How likely the claims are, for each team that the mafia could be.

Every factor is bounded, so no claim proves anything and later evidence can outweigh it.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations
from math import comb, log
from typing import NamedTuple

import numpy as np

from turncoat.bots.mafia.public_record import Finding
from turncoat.bots.mafia.shown import Shown
from turncoat.bots.mafia.teams import Floats, Teams, any_style
from turncoat.games.events import Seat
from turncoat.games.mafia.role import TOWN
from turncoat.games.mafia.roles import ROLES


class Style(NamedTuple):
    chance: float
    bluff: float  # That the mafia put up a claimant to a role, shared among their members.
    fib: float  # That anyone else claims a given role which is not theirs.


STYLES = (Style(0.54, 0.5, 0.001), Style(0.28, 0.15, 0.001), Style(0.18, 0.3, 0.12))
CHANCES = [style.chance for style in STYLES]
CANDOUR = 0.7  # That a role's holder has come out, once anyone has claimed it.
JESTING = 0.5  # That a jester claims a given role.
# How much likelier a cornered claim is a bluff, for a lone mafioso and for a team. At these values
# a false detective gains nothing by naming the true one, and loses nothing.
CORNERED = (1.5, 2.0)
SLIP = 0.015  # That a true detective reports a result wrongly.
SMEAR = 0.4  # That a false detective calls an innocent player mafia.
SACRIFICE = 0.25  # That they call a mafioso mafia.

Odds = tuple[float, float, float, float]  # If neither is mafia, the second, the first, both.


@lru_cache(maxsize=1024)
def innocent_claims(claimants: int, holders: int, innocents: int, fib: float) -> float:
    """The chance that just these innocent players claim a role that so many of them hold."""
    innocents = max(innocents, claimants, holders)
    return sum(
        comb(claimants, true)
        * comb(innocents - claimants, holders - true)
        / comb(innocents, holders)
        * CANDOUR**true
        * (1 - CANDOUR) ** (holders - true)
        * (fib / (1 - fib)) ** (claimants - true)
        for true in range(min(claimants, holders) + 1)
    ) * (1 - fib) ** (innocents - holders)


class Testimony:
    def __init__(self, shown: Shown, teams: Teams) -> None:
        self.shown, self.record, self.teams = shown, shown.record, teams
        self.rest = shown.players - shown.mafia
        # Those outside the mafia whose role is still a secret.
        self.innocents = self.rest - sum(ROLES[r].side == TOWN for r in shown.roles.values())
        jesting = JESTING * shown.unseen("jester") / self.rest
        self.fibs = [style.fib + jesting for style in STYLES]
        # The diagonal holds the single seats, since a seat paired with itself is just that seat.
        self.pairs = np.zeros((len(STYLES), shown.players, shown.players), np.float32)

    def weigh(self) -> Floats:
        self._weigh_findings()
        for seat, visitor in self.record.sightings:
            self._pair(seat, visitor, (0.15, 1, SMEAR, SMEAR * SACRIFICE))
        claimants, exposed = defaultdict(list), np.zeros((len(STYLES), 1), np.float32)
        for seat, role, cornered in self.record.claims:
            true_role = self.shown.roles.get(seat)
            if role in ("citizen", true_role):
                continue
            if true_role is None:
                claimants[role].append(seat)
                self.pairs[:, seat, seat] += log(CORNERED[self.shown.mafia > 1]) * cornered
            elif self.shown.sides.get(seat) == TOWN:
                exposed[:, 0] += np.log(self.fibs)  # So this is a table where the innocent fib.
        logs = self.teams.by_pairs(self.pairs) + exposed
        for role, seats in claimants.items():
            logs += self.teams.by_count(seats, self._claim_odds(role, len(seats)))
        return any_style(logs, CHANCES)

    def _pair(
        self, first: Seat, second: Seat, odds: Odds, style: int | slice = slice(None)
    ) -> None:
        neither, only_second, only_first, both = odds
        self.pairs[style, first, first] += log(only_first / neither)
        self.pairs[style, second, second] += log(only_second / neither)
        self.pairs[style, first, second] += log(both * neither / (only_first * only_second))

    def _claim_odds(self, role: str, claimants: int) -> list[list[float]]:
        """By style, and by how many of the claimants are mafia."""
        mafia = self.shown.mafia
        holders = max(self.shown.unseen(role), 0) * (ROLES[role].side == TOWN)
        table = []
        for style, fib in zip(STYLES, self.fibs, strict=True):
            bluff = style.bluff / mafia**0.75
            table.append(
                [
                    log(innocent_claims(claimants - liars, holders, self.innocents, fib))
                    + liars * log(bluff / (1 - bluff))
                    + mafia * log(1 - bluff)
                    for liars in range(claimants + 1)
                ]
            )
        return table

    def _weigh_findings(self) -> None:
        nights, targets = len(self.record.nights), defaultdict[Seat, set[Seat]](set)
        for finding in self.record.findings:
            seat = finding.seat
            targets[seat].add(finding.target)
            if len(targets[seat]) > nights:
                self.pairs[:, seat, seat] += log(4)
            elif self.shown.roles.get(seat, "detective") == "detective" and seat != finding.target:
                self._weigh_finding(finding)
        # Detectives investigate together, so between them they have one result for each night.
        for first, second in combinations(targets, 2):
            if (
                len(targets[first] | targets[second]) > nights
                and self.shown.unseen("detective") > 1
            ):
                for style, fib in enumerate(self.fibs):
                    self._pair(first, second, (SLIP + self._pretending(fib), 1, 1, 0.3), style)

    def _pretending(self, fib: float) -> float:
        """The chance that an innocent player who claims to be a detective is none."""
        fibbers = fib * max(self.innocents, 1)
        return fibbers / (fibbers + CANDOUR * max(self.shown.unseen("detective"), 0))

    def _weigh_finding(self, finding: Finding) -> None:
        lineup = self.shown.lineup
        framed = min(lineup["miller"] / self.rest + lineup["framer"] / self.shown.players, 0.8)
        disguised = lineup["godfather"] + lineup["minion"] + 0.5 * (1 - self.shown.turned()[0])
        hidden = min(disguised / self.shown.mafia, 0.95)
        for style, fib in enumerate(self.fibs):
            guessing = 0 if finding.seat in self.shown.roles else self._pretending(fib)
            guessing = min(guessing + 2 * SLIP, 1)
            wrongly = (1 - guessing) * framed + guessing / 2
            rightly = (1 - guessing) * (1 - hidden) + guessing / 2
            guilty = (wrongly, rightly, SMEAR, SACRIFICE)
            innocent = (1 - wrongly, 1 - rightly, 1 - SMEAR, 1 - SACRIFICE)
            self._pair(finding.seat, finding.target, guilty if finding.mafia else innocent, style)
