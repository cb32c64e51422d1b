"""How likely the open ballots are, for each team that the mafia could be.

A voter is expected to choose much as the others in that ballot did. So a vote with the crowd says
little, whomever it hits, and the order of the votes says nothing.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from turncoat.bots.mafia.teams import Floats, Teams, any_style
from turncoat.games.mafia.facts import Cast, Eliminated


class Style(NamedTuple):
    """Each habit multiplies the odds of a vote."""

    chance: float
    betrayal: float  # Of the mafia's, for one of their own.
    bloc: float  # Of the mafia's, for a teammate's choice.
    flair: float  # Of anyone else's, for mafia.


# A vote against a teammate is free when the verdict is certain anyway. So on average these styles
# expect it about as often as any other vote, and only a whole game's pattern counts.
STYLES = (
    Style(0.22, betrayal=0.45, bloc=1.0, flair=1.0),
    Style(0.08, betrayal=0.1, bloc=1.0, flair=1.0),
    Style(0.12, betrayal=0.15, bloc=3.0, flair=1.0),
    Style(0.08, betrayal=0.6, bloc=1.0, flair=1.5),
    Style(0.38, betrayal=1.0, bloc=1.0, flair=1.0),
    Style(0.12, betrayal=3.0, bloc=1.0, flair=1.0),
)
CHANCES = [style.chance for style in STYLES]
BETRAYAL, BLOC, FLAIR = np.array(STYLES, np.float32).T[1:, :, None, None]
WAYWARD = 2.0  # How many of the others' votes a voter's own mind is worth.


@lru_cache(maxsize=256)
def ballot_odds(players: int, mafia: int, votes: tuple[Cast, ...]) -> Floats:
    """By style, logarithms of the odds on pairs of seats. The diagonal holds the single seats."""
    chose, present = np.zeros((2, players, players), np.float32)
    for vote in votes:
        if vote.target is not None and vote.target != vote.voter:
            chose[vote.voter, vote.target] = 1
    voters = chose.sum(axis=1, keepdims=True)
    present[:, [vote.voter for vote in votes]] = 1
    others = 1 - np.eye(players, dtype=np.float32)
    pull = (chose.sum(axis=0) - chose + present * WAYWARD / max(len(votes) - 1, 1)) * others
    expected = voters * pull / pull.sum(axis=1, keepdims=True).clip(1e-9)

    def leaning(habit: Floats, did: Floats, would: Floats) -> Floats:
        odds: Floats = did * np.log(habit) - np.log1p((habit - 1) * would)
        return odds

    flair = leaning(FLAIR, chose, expected)
    # A team of n that votes alike is n - 1 coincidences, though n * (n - 1) pairs are counted here.
    bloc = leaning(BLOC, chose @ chose.T, expected @ chose.T) * others / max(mafia, 2)
    pairs = leaning(BETRAYAL, chose, expected) - flair + bloc
    odds: Floats = pairs + flair.sum(axis=1, keepdims=True) * (1 - others)
    return odds


@lru_cache(maxsize=16)
def weigh_votes(teams: Teams, mafia: int, ballots: tuple[Eliminated, ...]) -> Floats:
    players = teams.members.shape[1]
    pairs = np.zeros((len(STYLES), players, players), np.float32)
    for ballot in ballots:
        pairs += ballot_odds(players, mafia, ballot.votes)
    return any_style(teams.by_pairs(pairs), CHANCES)
