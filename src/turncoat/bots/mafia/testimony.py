"""How likely the claims are, for each team that the mafia could be.

Every factor is bounded, so no claim proves anything and later evidence can outweigh it.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations
from math import comb, log
from typing import NamedTuple

import numpy as np

from turncoat.bots.mafia.public_record import Claim, Finding
from turncoat.bots.mafia.shown import Shown
from turncoat.bots.mafia.teams import Floats, Teams, any_style
from turncoat.games.events import Seat
from turncoat.games.mafia.role import TOWN
from turncoat.games.mafia.roles import ROLES


class Style(NamedTuple):
    chance: float
    bluff: float  # That the mafia put up a claimant to a role, shared among their members.
    fib: float  # That anyone else claims to be a detective and is none.
    candour: float  # That a role's living holder has come out, once anyone has claimed it.


STYLES = (
    Style(0.54, bluff=0.5, fib=0.002, candour=0.8),
    Style(0.27, bluff=0.15, fib=0.002, candour=0.8),
    Style(0.19, bluff=0.2, fib=0.15, candour=0.7),
)
CHANCES = [style.chance for style in STYLES]
# That the mafia fill every place of a role that several hold. Much less, and two false claimants
# always outweigh one true one. Much more, and one false claimant outweighs two true ones.
AS_A_TEAM = 0.12
DULL = 0.4  # How much rarer it is to fib about any role but the detective's.
JESTING = 0.5  # That a jester claims a given role.
DESPERATE = 0.1  # What a cornered detective adds to the chance of a fib, with one mafioso dealt.
# How much likelier a false claim is from a cornered player, with one mafioso dealt and with more.
# At these values a false detective gains nothing by naming the true one, and loses nothing.
CORNERED = (1.5, 2.0)
AT_BAY = 1.1  # In place of the first, if they name nobody. A citizen poses in such a corner too.
NAMED = 2.0  # The same from one whom a claimant has called mafia, and who has no other way out.
BELATED = 3.0  # The same from one who let others take every place of the role on an earlier day.
SLIP = 0.01  # That a true detective reports a result wrongly.
SMEAR = 0.45  # That a false detective calls an innocent player mafia.
SACRIFICE = 0.25  # That they call a mafioso mafia.

Odds = tuple[float, float, float, float]  # If neither is mafia, the second, the first, both.


@lru_cache(maxsize=1024)
def innocent_claims(claimants: int, holders: int, innocents: int, dead: int, style: Style) -> float:
    """The chance that just these innocent players claim a role that so many of them hold.

    `dead` of the innocent were killed before it came up, and a holder may be among them.
    """
    innocents, fib, candour = max(innocents, claimants, holders), style.fib, style.candour
    silence = 1 - candour * max(1 - dead / max(innocents - claimants, 1), 0)
    return sum(
        comb(claimants, true)
        * comb(innocents - claimants, holders - true)
        / comb(innocents, holders)
        * candour**true
        * silence ** (holders - true)
        * (fib / (1 - fib)) ** (claimants - true)
        for true in range(min(claimants, holders) + 1)
    ) * (1 - fib) ** (innocents - holders)


def bluffing(liars: int, mafia: int, holders: int, style: Style) -> float:
    """The chance that just these of the mafia claim a role that so many others hold."""
    bluff: float = style.bluff / mafia**0.75
    singly = bluff**liars * (1 - bluff) ** (mafia - liars)
    if (places := min(mafia, holders)) < 2:
        return singly
    return (1 - AS_A_TEAM) * singly + AS_A_TEAM * (liars == places) / comb(mafia, places)


class Testimony:
    def __init__(self, shown: Shown, teams: Teams) -> None:
        self.shown, self.record, self.teams = shown, shown.record, teams
        self.rest = shown.players - shown.mafia
        # Those outside the mafia whose role is still a secret.
        self.innocents = self.rest - sum(ROLES[r].side == TOWN for r in shown.roles.values())
        self.jesting = JESTING * shown.unseen("jester") / self.rest
        cornered = any(c.cornered and c.role == "detective" for c in self.record.claims)
        self.desperate = DESPERATE * (cornered and shown.mafia == 1)
        # The diagonal holds the single seats, since a seat paired with itself is just that seat.
        self.pairs = np.zeros((len(STYLES), shown.players, shown.players), np.float32)
        self.table = np.zeros((len(STYLES), 1), np.float32)  # What holds whoever the mafia are.

    def styles(self, role: str = "detective") -> list[Style]:
        """With the chance that a player outside the mafia lays false claim to this role."""
        rarity, desperate = (1, self.desperate) if role == "detective" else (DULL, 0)
        return [s._replace(fib=s.fib * rarity + desperate + self.jesting) for s in STYLES]

    def weigh(self) -> Floats:
        stories = self._stories()
        for seat, visitor in self.record.sightings:
            self._pair(seat, visitor, (0.15, 1, SMEAR, SMEAR * SACRIFICE))
        claimants = defaultdict(list)
        for claim in self.record.claims:
            true_role = self.shown.roles.get(claim.seat)
            if claim.role in ("citizen", true_role):
                continue
            if true_role is None:
                claimants[claim.role].append(claim)
                self._weigh_pressure(claim)
            elif self.shown.sides.get(claim.seat) == TOWN:
                # So this is a table where the innocent fib.
                self.table += np.log([[style.fib] for style in self.styles(claim.role)])
        logs = self.teams.by_pairs(self.pairs) + self.table
        for seat, findings in stories.items():
            logs += self._story_odds(seat, findings)
        for role, claims in claimants.items():
            logs += self.teams.by_count((c.seat for c in claims), self._claim_odds(role, claims))
        return any_style(logs, CHANCES)

    def _cornering(self, claim: Claim) -> float:
        if not claim.cornered:
            return 1
        if self.shown.mafia > 1:
            return CORNERED[1]
        charges = any(f.seat == claim.seat and f.mafia for f in self.record.findings)
        return CORNERED[0] if charges else AT_BAY

    def _weigh_pressure(self, claim: Claim) -> None:
        """It makes the innocent fib as it makes the mafia bluff, so it tells only against truth."""
        odds = self._cornering(claim) * NAMED**claim.named
        earlier = sum(c.role == claim.role and c.night < claim.night for c in self.record.claims)
        if earlier >= self.shown.lineup[claim.role]:
            odds *= BELATED
        for style, pretending in enumerate(self._pretending(claim.role)):
            if_innocent = 1 + (odds - 1) * pretending
            self.table[style] += log(if_innocent)
            self.pairs[style, claim.seat, claim.seat] += log(odds / if_innocent)

    def _pair(
        self, first: Seat, second: Seat, odds: Odds, style: int | slice = slice(None)
    ) -> None:
        neither, only_second, only_first, both = odds
        self.pairs[style, first, first] += log(only_first / neither)
        self.pairs[style, second, second] += log(only_second / neither)
        self.pairs[style, first, second] += log(both * neither / (only_first * only_second))

    def _claim_odds(self, role: str, claims: list[Claim]) -> list[list[float]]:
        """By style, and by how many of the claimants are mafia."""
        mafia, claimants = self.shown.mafia, len(claims)
        night = min(claim.night for claim in claims)
        dead = sum(d.cause == "night" and d.day <= night and not d.role for d in self.record.deaths)
        holders = max(self.shown.unseen(role), 0) * (ROLES[role].side == TOWN)
        return [
            [
                log(innocent_claims(claimants - liars, holders, self.innocents, dead, style))
                + log(bluffing(liars, mafia, holders, style))
                for liars in range(claimants + 1)
            ]
            for style in self.styles(role)
        ]

    def _stories(self) -> dict[Seat, list[Finding]]:
        """Each claimant's results. Any more than there were nights for only count against them."""
        nights, targets = len(self.record.nights), defaultdict[Seat, set[Seat]](set)
        stories = defaultdict(list)
        for finding in self.record.findings:
            seat = finding.seat
            targets[seat].add(finding.target)
            if len(targets[seat]) > nights:
                self.pairs[:, seat, seat] += log(4)
            elif self.shown.roles.get(seat, "detective") == "detective" and seat != finding.target:
                stories[seat].append(finding)
        # Detectives investigate together, so between them they have one result for each night.
        for first, second in combinations(targets if self.shown.unseen("detective") > 1 else (), 2):
            if len(targets[first] | targets[second]) > nights:
                for style, pretending in enumerate(self._pretending()):
                    either_fibs = 1 - (1 - pretending) ** 2
                    self._pair(first, second, (SLIP + either_fibs, 1, 1, 0.3), style)
        return stories

    def _pretending(self, role: str = "detective") -> list[float]:
        """By style, the chance that an innocent player who claims this role does not have it."""
        holders, shown = max(self.shown.unseen(role), 0), self.shown.roles
        disputed = sum(c.role == role and c.seat not in shown for c in self.record.claims) > holders
        chances = []
        for _, _, fib, candour in self.styles(role):
            # An undisputed claim is false only if a true holder has kept quiet.
            fibbers = fib * max(self.innocents, 1) * (1 if disputed else 1 - candour)
            chances.append(fibbers / (fibbers + candour * holders))
        return chances

    def _story_odds(self, seat: Seat, findings: list[Finding]) -> Floats:
        """A story is weighed whole, since one who guesses at one result guesses at them all."""
        named = [finding.target for finding in findings if finding.mafia]
        cleared = [finding.target for finding in findings if not finding.mafia]

        def telling(if_innocent: float, if_mafia: float) -> Floats:
            """From the chances of naming a player, by how many named and cleared ones are mafia."""
            hits, misses = np.ogrid[: len(named) + 1, : len(cleared) + 1]
            naming = if_mafia**hits * if_innocent ** (len(named) - hits)
            clearing = (1 - if_mafia) ** misses * (1 - if_innocent) ** (len(cleared) - misses)
            chances: Floats = naming * clearing
            return chances

        lineup = self.shown.lineup
        framed = min(lineup["miller"] / self.rest + lineup["framer"] / self.shown.players, 0.8)
        disguised = lineup["godfather"] + lineup["minion"] + 0.5 * (1 - self.shown.turned()[0])
        found = 1 - min(disguised / self.shown.mafia, 0.95)
        true = telling(SLIP + (1 - 2 * SLIP) * framed, SLIP + (1 - 2 * SLIP) * found)
        guessed, false = 0.5 ** len(findings), telling(SMEAR, SACRIFICE)
        fibbers = [chance * (seat not in self.shown.roles) for chance in self._pretending()]
        table = np.log([(true + fibber * (guessed - true), false) for fibber in fibbers])
        count = self.teams.count
        odds: Floats = table.astype(np.float32)[:, count([seat]), count(named), count(cleared)]
        return odds
