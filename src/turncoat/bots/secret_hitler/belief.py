"""Bayes' rule over every deal, together with how many liberal policies are left in the deck."""

from functools import cache, lru_cache
from math import comb

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from turncoat.bots.secret_hitler.conduct import STYLES, conduct, voting
from turncoat.bots.secret_hitler.deals import ROLES, Array, Deals, deals
from turncoat.bots.secret_hitler.habits import DRAWS, Stakes, reports, session_chances
from turncoat.bots.secret_hitler.history import Round, Rounds
from turncoat.games.secret_hitler import Options
from turncoat.games.secret_hitler.terms import HAND, Policy

STRIDE = 64


class Belief(Struct, frozen=True):
    deals: Deals
    options: Options
    weights: Array  # By liberal policies in the deck, and deal. They sum to one.
    styles: Array  # The chance of each style of fascist voting, given each deal.
    deck: int
    liberal: int
    fascist: int
    peek: Round | None = None  # The round of a peek at the next three cards.

    @property
    def stakes(self) -> Stakes:
        informed = self.options.informs_hitler(len(self.deals.roles))
        return Stakes.at(self.liberal, self.fascist, informed)

    @property
    def zone(self) -> bool:
        """Whether electing Hitler chancellor ends the game."""
        return self.fascist >= self.options.hitler_threshold

    def hands(self, size: int) -> Array:
        """The weights after drawing that many, by the liberal policies among them."""
        after = draws(self.deck, size, len(self.weights)) @ self.weights
        return after * foretold(self.deals, self.peek, size) if self.peek else after

    def next_cards(self, size: int) -> Array:
        """The weights by liberal policies among that many, and deal."""
        chances: Array = draws(self.deck, size, len(self.weights)).sum(1) @ self.weights
        return chances * foretold(self.deals, self.peek, size)[:, 0] if self.peek else chances


@cache
def draws(deck: int, size: int, states: int) -> Array:
    """Hypergeometric chances, by liberal policies drawn, left after and there before."""
    chances = np.zeros((size + 1, states, states))
    for before in range(min(states, deck + 1)):
        for drawn in range(min(size, before) + 1):
            ways = comb(before, drawn) * comb(deck - before, size - drawn)
            chances[drawn, before - drawn, before] = ways / comb(deck, size)
    return chances


def foretold(deals: Deals, round: Round, size: int) -> Array:
    """How well each draw fits a peek, or what was said of it."""
    told = (round.peek or round.peek_claim or ())[:size].count("liberal")
    fits = [
        [drawn == told if round.peek else reports(drawn == told, role, 0.15) for role in ROLES]
        for drawn in DRAWS[: size + 1]
    ]
    return np.array(fits, float)[:, None, deals.roles[round.president]]


def shuffled(belief: Belief) -> Belief:
    """Every policy that is not on a track is back in the deck."""
    options = belief.options
    weights = np.zeros((options.liberal_policies + 1, belief.deals.count))
    weights[options.liberal_policies - belief.liberal] = belief.weights.sum(0)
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


def after_round(belief: Belief, round: Round) -> Belief:
    if round.chancellor is None:
        return belief
    deals, stakes = belief.deals, belief.stakes
    public = replace(round, drawn=None, passed=None, peek=None, party=None)
    ballot = Round(round.president, round.chancellor, round.ballots)
    styles = belief.styles * voting(deals, ballot, belief.zone, stakes.hitler_informed)
    fit = styles.sum(0)
    chances = fit * conduct(deals, public, belief.zone, stakes.hitler_informed)
    if round.party and round.target is not None:
        chances = chances * (deals.team[round.target] == (round.party == "fascist"))
    if round.governed:
        president, chancellor = deals.roles[round.president], deals.roles[round.chancellor]
        fits = session_chances(round, stakes)[:, None, president, chancellor]
        belief = after_drawing(belief, HAND, (belief.hands(HAND) * fits).sum(0), round.enacted)
    if round.forced:
        weights = belief.hands(1)[int(round.forced == "liberal")]
        belief = after_drawing(belief, 1, weights, round.forced)
    weights = belief.weights * chances
    peek = round if round.peek or round.peek_claim else belief.peek
    return replace(belief, weights=weights / weights.sum(), styles=styles / fit, peek=peek)


@lru_cache(128)  # The bots at a table share most of their work, and each round builds on the last.
def believe(players: int, options: Options, rounds: Rounds) -> Belief:
    if not rounds:
        every = deals(players)
        prior = np.full((1, every.count), 1 / every.count)
        return shuffled(Belief(every, options, prior, STYLES[:, None], 0, 0, options.fascist_start))
    for stop in range(STRIDE, len(rounds) - 1, STRIDE):  # Or endless vetoes would recurse too deep.
        believe(players, options, rounds[:stop])
    return after_round(believe(players, options, rounds[:-1]), rounds[-1])
