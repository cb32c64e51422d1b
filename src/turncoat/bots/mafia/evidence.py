"""How likely the public record is, for any guess at who the mafia are.

Every factor is bounded, so no single habit proves anything and later evidence can outweigh it.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from math import log

from turncoat.bots.mafia.history import History
from turncoat.games.events import Seat
from turncoat.games.mafia.facts import Cast
from turncoat.games.mafia.role import MAFIA, TOWN
from turncoat.games.mafia.roles import ROLES

SLIP = 0.015  # That a player who is not mafia says something untrue.
JESTING = 0.6  # That a jester claims a role.
BLUFF = 0.14  # That a mafioso claims a given role.
CANDOUR = 2.0  # The odds that a role's holder has come out, once anyone has claimed it.
SMEAR = 0.45  # That a false detective calls an innocent player mafia.
SACRIFICE = 0.25  # That they call a mafioso mafia.
BETRAYAL = 0.3  # How readily mafia cast a lone vote on one of their own, against on a stranger.
OWN_GOAL = 0.01  # The odds that a night's victim was mafia, if only the mafia kill.

Odds = tuple[float, float, float, float]  # If neither is mafia, the second, the first, both.


class Evidence:
    """Logarithms of odds: on single seats, on pairs, and on how many of a group are mafia."""

    def __init__(self, history: History) -> None:
        self.lineup = Counter(dict(history.lineup))
        self.players = self.lineup.total()
        self.mafia = sum(n for name, n in history.lineup if ROLES[name].side == MAFIA)
        self.rest = self.players - self.mafia
        self.roles = {d.seat: d.role for d in history.deaths if d.role}
        self.roles |= {known.seat: known.role for known in history.unmasked}
        self.sides = {d.seat: d.side for d in history.deaths if d.side}
        self.sides |= {seat: ROLES[name].side for seat, name in self.roles.items()}
        self.slip = SLIP + JESTING * self.lineup["jester"] / self.rest
        # The diagonal holds the single seats, since a seat paired with itself is just that seat.
        self.pairs = [[0.0] * self.players for _ in range(self.players)]
        self.groups: list[tuple[Sequence[Seat], Sequence[float]]] = []

        self._weigh_deaths(history)
        self._weigh_roles(history)
        self._weigh_findings(history)
        for seat, visitor in history.sightings:
            self._pair(seat, visitor, (0.15, 1, SMEAR, SMEAR * SACRIFICE))
        for ballot in history.ballots:
            self._weigh_ballot(ballot)

    def _single(self, seat: Seat, odds: float) -> None:
        self.pairs[seat][seat] += log(odds)

    def _pair(self, first: Seat, second: Seat, odds: Odds) -> None:
        neither, only_second, only_first, both = odds
        self._single(first, only_first / neither)
        self._single(second, only_second / neither)
        self.pairs[first][second] += log(both * neither / (only_first * only_second))

    def _weigh_deaths(self, history: History) -> None:
        killer = self.lineup["serial_killer"]
        for death in history.deaths:
            if death.cause == "night":
                self._single(death.seat, 0.4 if killer else OWN_GOAL)
        # The game goes on, so some mafia are alive, but too few to have won.
        living = sorted(set(range(self.players)) - {death.seat for death in history.deaths})
        possible = [killer or 0 < 2 * n <= len(living) for n in range(len(living) + 1)]
        self.groups.append((living, [0 if fits else -20 for fits in possible]))

    def _weigh_roles(self, history: History) -> None:
        claimants = defaultdict(list)
        for seat, name in history.claimed:
            if seat not in self.roles and name != "citizen":
                claimants[name].append(seat)
        for name, seats in claimants.items():
            if ROLES[name].side != TOWN:
                self.groups.append((seats, [2.0 * n for n in range(len(seats) + 1)]))
                continue
            holders = self.lineup[name] - [*self.roles.values()].count(name)
            honest = [
                log(max(holders - before, 0) * CANDOUR / self.rest / BLUFF + self.slip / BLUFF)
                for before in range(len(seats))
            ]
            self.groups.append((seats, [sum(honest[:n]) for n in range(len(seats), -1, -1)]))

    def _weigh_findings(self, history: History) -> None:
        lineup, targets = self.lineup, defaultdict[Seat, set[Seat]](set)
        framed = lineup["miller"] / self.rest + lineup["framer"] / self.players + self.slip
        hidden = lineup["godfather"] / self.mafia + self.slip
        framed, hidden = min(framed, 0.9), min(hidden, 1 - self.slip)
        for seat, target, mafia in history.findings:
            targets[seat].add(target)
            if len(targets[seat]) > history.nights:
                self._single(seat, 4)
            elif self.roles.get(seat, "detective") == "detective" and seat != target:
                guilty = (framed, 1 - hidden, SMEAR, SACRIFICE)
                innocent = (1 - framed, hidden, 1 - SMEAR, 1 - SACRIFICE)
                self._pair(seat, target, guilty if mafia else innocent)
        # Detectives investigate together, so between them they have one result for each night.
        for first, second in combinations(targets, 2):
            if len(targets[first] | targets[second]) > history.nights:
                self._pair(first, second, (self.slip, 1, 1, 0.2))

    def _weigh_ballot(self, votes: Sequence[Cast]) -> None:
        tally = Counter(vote.target for vote in votes)
        for vote in votes:
            if vote.target not in (None, vote.voter):
                # Joining a crowd against a teammate costs nothing, so it proves nothing.
                betrayal = BETRAYAL + (1 - BETRAYAL) * tally[vote.target] / len(votes)
                loyalty = 1 + (1 - betrayal) * self.mafia / self.rest
                self._pair(vote.voter, vote.target, (1, 1, loyalty, betrayal))
