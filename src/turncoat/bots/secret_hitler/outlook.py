"""What each government is worth to the liberals, as a chance of winning, given a belief."""

from functools import cache, cached_property

import numpy as np

from turncoat.bots.secret_hitler.belief import Belief
from turncoat.bots.secret_hitler.deals import HITLER, LIBERAL, ROLES, Array
from turncoat.bots.secret_hitler.habits import session_chances
from turncoat.bots.secret_hitler.history import Round
from turncoat.games.events import Seat
from turncoat.games.secret_hitler import Board
from turncoat.games.secret_hitler.terms import FASCIST_GOAL, HAND, LIBERAL_GOAL, Policy, Power

SIFTING = 3.0  # How much better a liberal policy's odds are on the tracks than in the deck.
HITLER_RISK = 0.08  # The chance that a later government elects Hitler, once that wins.
# What a power does to the liberals' odds, in a liberal's hands and in a fascist's.
POWER_ODDS: dict[Power | None, tuple[float, float]] = {
    None: (1, 1),
    "peek": (1.05, 1),
    "investigation": (1.3, 0.9),
    "special_election": (1.2, 0.6),
    "execution": (2.0, 0.4),
}
BURIED = 0.95  # A fascist president also wastes liberal policies and muddles the count.
REACH = 0.9  # The chance that a trusted president's better government comes about.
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


def after_policy(board: Board, policy: Policy | None, odds: float = 1) -> float:
    liberal, fascist = board.liberal + (policy == "liberal"), board.fascist + (policy == "fascist")
    options = board.options
    rate = 1 / (1 + options.fascist_policies / (SIFTING * options.liberal_policies))
    chance = race(liberal, fascist, rate, options.hitler_threshold)
    return chance * odds / (chance * odds + 1 - chance)


def after_government(board: Board, policy: Policy, fascist_president: bool) -> float:
    power = board.powers[board.fascist] if policy == "fascist" else None
    return after_policy(board, policy, POWER_ODDS[power][fascist_president])


class Outlook:
    """A belief from one point of view, which rules some deals out and favours others."""

    def __init__(self, belief: Belief, board: Board, allowed: Array) -> None:
        self.belief, self.board, self.allowed = belief, board, allowed * belief.fit()
        self.by_style: Array = belief.weights.sum(1)
        weights = self.by_style.sum(0) * self.allowed
        self.weights: Array = weights / weights.sum()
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
        weights = self.by_style.sum(0) * self.belief.fit()
        chances: Array = self.belief.deals.holds[LIBERAL] @ weights / weights.sum()
        return chances

    def next_cards(self, size: int) -> Array:
        """The chance of each number of liberal policies among them."""
        chances: Array = self.belief.next_cards(size) @ self.allowed
        return chances / float(chances.sum())

    def payoffs(self) -> Array:
        """What a government is worth, by its president's role and its chancellor's."""
        board = self.board
        by_draw = session_chances(Round(0, enacted="liberal"), self.belief.stakes)
        styles = self.by_style @ self.allowed
        liberal = by_draw.transpose(2, 3, 1, 0) @ (styles / styles.sum()) @ self.next_cards(HAND)
        worse = np.full((3, 3), after_government(board, "fascist", fascist_president=True))
        worse[LIBERAL] = after_government(board, "fascist", fascist_president=False)
        if board.fascist >= board.options.veto_threshold:
            worse[LIBERAL, LIBERAL] = CHAOS * after_policy(board, None)
        payoffs: Array = liberal * after_policy(board, "liberal") + (1 - liberal) * worse
        payoffs[LIBERAL + 1 :] *= BURIED
        if self.belief.zone:
            payoffs[:, HITLER] = 0
        return payoffs

    @cached_property
    def governments(self) -> list[list[float]]:
        """What each is worth, by president and chancellor."""
        holds = self.belief.deals.holds
        # By the chancellor's role, president and deal.
        payoffs = (self.payoffs().T @ holds.reshape(len(ROLES), -1)).reshape(holds.shape)
        payoffs *= self.weights
        worth: list[list[float]] = (payoffs @ holds.transpose(0, 2, 1)).sum(0).tolist()
        return worth

    def prospect(self, president: Seat) -> float:
        """What a president could offer: one of their two best chancellors."""
        barred = {president, *(limit.seat for limit in self.board.term_limits)}
        worth = self.governments[president]
        best = sorted(worth[seat] for seat in self.board.living if seat not in barred)[-2:]
        return sum(best) / len(best)

    def waiting(self, presidents: list[Seat]) -> float:
        """What a failed vote is worth, with these presidents to come before a forced policy."""
        if (key := tuple(presidents)) not in self._waits:
            self._waits[key] = self._waiting(presidents)
        return self._waits[key]

    def _waiting(self, presidents: list[Seat]) -> float:
        fascist, liberal = map(float, self.next_cards(1))
        worth = liberal * after_policy(self.board, "liberal", CHAOS)
        worth += fascist * after_policy(self.board, "fascist", CHAOS)
        for president in reversed(presidents):
            reach = REACH * float(self.trust[president])
            worth += reach * max(self.prospect(president) - worth, 0)
        return worth

    def merit(self, president: Seat, chancellor: Seat, presidents: list[Seat]) -> float:
        """What a government adds to waiting, as a share of what one policy is worth."""
        swing = after_policy(self.board, "liberal") - after_policy(self.board, "fascist")
        return (self.governments[president][chancellor] - self.waiting(presidents)) / max(
            swing, LEAST_SWING
        )
