"""Bayes' rule over every deal, jointly with the table's style and what is left in the deck."""

from functools import cache, cached_property, lru_cache
from math import comb

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from turncoat.bots.secret_hitler.conduct import conduct, voting
from turncoat.bots.secret_hitler.deals import ROLES, Array, Deals, deals
from turncoat.bots.secret_hitler.habits import DRAWS, Stakes, reports, session_chances
from turncoat.bots.secret_hitler.history import Round, Rounds
from turncoat.bots.secret_hitler.sizes import SIZES
from turncoat.bots.secret_hitler.styles import LEAN_PRIORS, STYLE_PRIORS
from turncoat.games.events import Seat
from turncoat.games.secret_hitler import Options
from turncoat.games.secret_hitler.terms import HAND, Policy

STRIDE = 32
# A player's votes and nominations repeat the same few opinions, so together they count for less.
HUMILITY = 0.9
TINY = 1e-300


class Belief(Struct, frozen=True, dict=True):
    deals: Deals
    options: Options
    weights: Array  # By style, liberal policies in the deck, and deal: all but the elections.
    elections: Array  # The chance of the nominations and ballots, by lean and deal.
    deck: int
    liberal: int
    fascist: int
    peek: Round | None = None  # The round of a peek at the next three cards.
    quarrels: frozenset[tuple[Seat, Seat]] = frozenset()

    @property
    def stakes(self) -> Stakes:
        informed = self.options.informs_hitler(len(self.deals.roles))
        return Stakes.at(self.liberal, self.fascist, informed)

    @property
    def zone(self) -> bool:
        """Whether electing Hitler chancellor ends the game."""
        return self.fascist >= self.options.hitler_threshold

    @cached_property
    def fit(self) -> Array:
        """How well each deal fits the elections."""
        chances: Array = self.elections.sum(0) ** HUMILITY
        return chances

    @cached_property
    def by_style(self) -> Array:
        """The weights by style and deal, whatever is in the deck."""
        weights: Array = self.weights.sum(1)
        return weights

    @cached_property
    def by_deck(self) -> Array:
        """The weights by liberal policies in the deck and deal, whatever the style."""
        weights: Array = self.weights.sum(0)
        return weights

    @cached_property
    def by_deal(self) -> Array:
        weights: Array = self.by_style.sum(0)
        return weights

    def drawing(self, fits: Array) -> Array:
        """The weights after a draw, given how well each style, hand and deal fit what followed."""
        size = fits.shape[1] - 1
        if self.peek:
            fits = fits * foretold(self.deals, self.peek, size)
        chances = draws(self.deck, size, self.weights.shape[1])
        after = np.zeros_like(self.weights)
        for drawn, by_state in enumerate(chances):
            weights = self.weights[:, drawn:] * by_state[drawn:, None] * fits[:, drawn, None]
            after[:, : weights.shape[1]] += weights
        return after

    def next_cards(self, size: int) -> Array:
        """The weights by liberal policies among that many, and deal."""
        chances: Array = draws(self.deck, size, self.weights.shape[1]) @ self.by_deck
        return chances * foretold(self.deals, self.peek, size) if self.peek else chances


@cache
def draws(deck: int, size: int, states: int) -> Array:
    """Hypergeometric chances, by liberal policies drawn, and there before."""
    chances = np.zeros((size + 1, states))
    for before in range(min(states, deck + 1)):
        for drawn in range(min(size, before) + 1):
            ways = comb(before, drawn) * comb(deck - before, size - drawn)
            chances[drawn, before] = ways / comb(deck, size)
    return chances


def foretold(deals: Deals, round: Round, size: int) -> Array:
    """How well each draw fits a peek, or what was said of it."""
    told = (round.peek or round.peek_claim or ())[:size].count("liberal")
    fits = [
        [drawn == told if round.peek else reports(drawn == told, role, 0.15) for role in ROLES]
        for drawn in DRAWS[: size + 1]
    ]
    return np.array(fits, float)[:, deals.roles[round.president]]


def shuffled(belief: Belief) -> Belief:
    """Every policy that is not on a track is back in the deck."""
    options = belief.options
    left = options.liberal_policies - belief.liberal
    weights = np.zeros((len(STYLE_PRIORS), left + 1, belief.deals.count))
    weights[:, left] = belief.by_style
    deck = options.liberal_policies + options.fascist_policies - belief.liberal - belief.fascist
    return replace(belief, weights=weights, deck=deck)


def after_drawing(belief: Belief, size: int, weights: Array, policy: Policy | None) -> Belief:
    belief = replace(
        belief,
        weights=weights,
        deck=belief.deck - size,
        liberal=belief.liberal + (policy == "liberal"),
        fascist=belief.fascist + (policy == "fascist"),
        peek=None,
    )
    return shuffled(belief) if belief.deck < HAND else belief


def after_election(belief: Belief, round: Round) -> Array:
    """Officers back their government, and their rivals oppose it, whatever their roles."""
    assert round.chancellor is not None
    officers = {round.president, round.chancellor}
    silent = frozenset(officers.union(*(p for p in belief.quarrels if officers.intersection(p))))
    election = Round(round.president, round.chancellor, round.ballots, round.barred)
    informed = belief.stakes.hitler_informed
    chances = belief.elections * voting(belief.deals, election, silent, belief.zone, informed)
    return chances / float(chances.max())


def after_round(belief: Belief, round: Round) -> Belief:
    if round.chancellor is None:
        return belief
    deals, stakes, before = belief.deals, belief.stakes, belief.by_deal
    elections = after_election(belief, round)
    chances = conduct(deals, round, belief.zone, stakes.hitler_informed)
    if round.governed:
        president, chancellor = deals.roles[round.president], deals.roles[round.chancellor]
        fits = session_chances(round, stakes)[:, :, president, chancellor]
        belief = after_drawing(belief, HAND, belief.drawing(fits), round.enacted)
    if round.forced:
        fits = np.eye(2)[None, int(round.forced == "liberal"), :, None]
        belief = after_drawing(belief, 1, belief.drawing(fits), round.forced)
    weights = belief.weights
    if round.elected or round.forced:  # A failed vote shares its weights with the round before.
        weights = weights * chances
        if not round.witnessed:
            evidence = (weights.sum((0, 1)) + TINY) / (before + TINY)
            weights *= evidence ** (SIZES[len(deals.roles)].scepticism - 1)
        weights /= weights.sum()
    return replace(
        belief,
        weights=weights,
        elections=elections,
        peek=round if round.peek or round.peek_claim else belief.peek,
        quarrels=belief.quarrels.union(round.quarrels),
    )


@lru_cache(96)  # The bots at a table share most of their work, and each round builds on the last.
def believe(players: int, options: Options, rounds: Rounds) -> Belief:
    if not rounds:
        every = deals(players)
        styles = STYLE_PRIORS[:, None, None] * np.full(every.count, 1 / every.count)
        start = Belief(every, options, styles, LEAN_PRIORS[:, None], 0, 0, options.fascist_start)
        return shuffled(start)
    for stop in range(STRIDE, len(rounds) - 1, STRIDE):  # Or endless vetoes would recurse too deep.
        believe(players, options, rounds[:stop])
    return after_round(believe(players, options, rounds[:-1]), rounds[-1])
