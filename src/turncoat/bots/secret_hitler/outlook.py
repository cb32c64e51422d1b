"""What each government is worth to the liberals, as a chance of winning, given a belief."""

from functools import cache, cached_property, lru_cache

import numpy as np
from msgspec import Struct

from turncoat.bots.secret_hitler.belief import Belief
from turncoat.bots.secret_hitler.deals import HITLER, LIBERAL, ROLES, Array
from turncoat.bots.secret_hitler.habits import Stakes, session_chances
from turncoat.bots.secret_hitler.history import Round
from turncoat.games.events import Seat
from turncoat.games.secret_hitler import Options
from turncoat.games.secret_hitler.terms import FASCIST_GOAL, HAND, LIBERAL_GOAL, Policy, Power

SIFTING = 4.0  # How much better a liberal policy's odds are on the tracks than in the deck.
HITLER_RISK = 0.15  # The chance that a later government elects Hitler, once that wins.
# What a power does to the liberals' odds, in a liberal's hands and in a fascist's.
POWER_ODDS: dict[Power | None, tuple[float, float]] = {
    None: (1, 1),
    "peek": (1.05, 1),
    "investigation": (1.3, 0.9),
    "special_election": (1.2, 0.6),
    "execution": (2.0, 0.2),
}
BURIED = 0.9  # A fascist president also wastes liberal policies and muddles the count.
REACH = 0.95  # The chance that a trusted president's better government comes about.
LEAST_SWING = 0.01  # With a lopsided deck, one policy may be worth next to nothing.
CHAOS = 0.8  # A forced policy teaches nothing and lifts Hitler's term limit.


@cache
def race(liberal: int, fascist: int, rate: float, hitler_threshold: int) -> float:
    """The liberals' chance from this score, if that share of later policies are theirs."""
    if liberal == LIBERAL_GOAL or fascist == FASCIST_GOAL:
        return float(liberal == LIBERAL_GOAL)
    ahead = rate * race(liberal + 1, fascist, rate, hitler_threshold)
    ahead += (1 - rate) * race(liberal, fascist + 1, rate, hitler_threshold)
    return ahead * (1 - HITLER_RISK * (fascist >= hitler_threshold))


class Score(Struct, frozen=True, cache_hash=True):
    """The policies on the tracks, and the rules that give them their worth."""

    players: int
    options: Options
    liberal: int
    fascist: int


@lru_cache(256)
def after_policy(score: Score, policy: Policy | None, odds: float = 1) -> float:
    liberal, fascist = score.liberal + (policy == "liberal"), score.fascist + (policy == "fascist")
    options = score.options
    rate = 1 / (1 + options.fascist_policies / (SIFTING * options.liberal_policies))
    chance = race(liberal, fascist, rate, options.hitler_threshold)
    return chance * odds / (chance * odds + 1 - chance)


def after_government(score: Score, policy: Policy, fascist_president: bool) -> float:
    power = score.options.track(score.players)[score.fascist] if policy == "fascist" else None
    return after_policy(score, policy, POWER_ODDS[power][fascist_president])


@lru_cache(256)
def payoffs(score: Score) -> Array:
    """What a government is worth, by its chancellor's role, its president's, draw and style."""
    options = score.options
    stakes = Stakes.at(score.liberal, score.fascist, options.informs_hitler(score.players))
    liberal = session_chances(Round(0, enacted="liberal"), stakes).T
    worse = np.full((3, 3, 1, 1), after_government(score, "fascist", fascist_president=True))
    worse[:, LIBERAL] = after_government(score, "fascist", fascist_president=False)
    if score.fascist >= options.veto_threshold:
        worse[LIBERAL, LIBERAL] = CHAOS * after_policy(score, None)
    worth: Array = liberal * after_policy(score, "liberal") + (1 - liberal) * worse
    worth[:, LIBERAL + 1 :] *= BURIED
    if score.fascist >= options.hitler_threshold:
        worth[HITLER] = 0
    return worth.copy()


class Outlook:
    """A belief from one point of view, which rules some deals out and favours others.

    `eligible` are the living who are not term-limited.
    """

    def __init__(self, belief: Belief, allowed: Array, eligible: tuple[Seat, ...]) -> None:
        self.belief, self.allowed, self.eligible = belief, allowed * belief.fit, eligible
        self.score = Score(len(belief.deals.roles), belief.options, belief.liberal, belief.fascist)
        self.allowed /= belief.by_deal @ self.allowed
        self.weights: Array = belief.by_deal * self.allowed
        self._waits: dict[tuple[Seat, ...], float] = {}

    @cached_property
    def fascist(self) -> Array:
        """Each seat's chance of being in the fascist party."""
        return self.belief.deals.team @ self.weights

    @cached_property
    def hitler(self) -> Array:
        chances: Array = self.belief.deals.holds[HITLER] @ self.weights
        return chances

    @cached_property
    def trust(self) -> Array:
        """How liberal each seat looks to those who do not share this point of view."""
        weights = self.belief.by_deal * self.belief.fit
        chances: Array = self.belief.deals.holds[LIBERAL] @ weights / weights.sum()
        return chances

    def next_cards(self, size: int) -> Array:
        """The chance of each number of liberal policies among them."""
        chances: Array = self.belief.next_cards(size) @ self.allowed
        return chances / float(chances.sum())

    @cached_property
    def governments(self) -> list[list[float]]:
        """What each is worth, by president and chancellor."""
        holds = self.belief.deals.holds
        styles = self.belief.by_style @ self.allowed
        by_roles = payoffs(self.score) @ styles @ self.next_cards(HAND)
        # By the chancellor's role, president and deal.
        by_deal = (by_roles @ holds.reshape(len(ROLES), -1)).reshape(holds.shape)
        by_deal *= self.weights
        worth: list[list[float]] = (by_deal @ holds.transpose(0, 2, 1)).sum(0).tolist()
        return worth

    def prospect(self, president: Seat) -> float:
        """What a president could offer: one of their two best chancellors."""
        worth = self.governments[president]
        best = sorted([worth[seat] for seat in self.eligible if seat != president])[-2:]
        return sum(best) / len(best)

    def waiting(self, presidents: list[Seat]) -> float:
        """What a failed vote is worth, with these presidents to come before a forced policy."""
        if (key := tuple(presidents)) not in self._waits:
            self._waits[key] = self._waiting(presidents)
        return self._waits[key]

    def _waiting(self, presidents: list[Seat]) -> float:
        fascist, liberal = map(float, self.next_cards(1))
        worth = liberal * after_policy(self.score, "liberal", CHAOS)
        worth += fascist * after_policy(self.score, "fascist", CHAOS)
        for president in reversed(presidents):
            reach = REACH * float(self.trust[president])
            worth += reach * max(self.prospect(president) - worth, 0)
        return worth

    def merit(self, president: Seat, chancellor: Seat, presidents: list[Seat]) -> float:
        """What a government adds to waiting, as a share of what one policy is worth."""
        swing = after_policy(self.score, "liberal") - after_policy(self.score, "fascist")
        gain = self.governments[president][chancellor] - self.waiting(presidents)
        return gain / max(swing, LEAST_SWING)
