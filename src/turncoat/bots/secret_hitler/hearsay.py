"""What the table's phrases say about each deal.

A liberal's opinions are right somewhat more often than not, and a fascist's are not. So an opinion
counts for as much as its speaker is trusted, and one that proves wrong counts against the speaker.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from turncoat.bots.secret_hitler.deals import FASCIST, Array, Deals
from turncoat.games.events import Seat
from turncoat.games.speech import Said

# Whether each phrase speaks against the seat that it names, or for it.
STANCES = {
    "hitler.suspect": 1,
    "hitler.distrust": 1,
    "hitler.liar": 1,
    "hitler.warning": 1,
    "hitler.trust": -1,
    "hitler.vouch": -1,
}
# The log odds of an opinion from a liberal, a fascist and a Hitler who knows no roles, each about a
# liberal, a fascist and Hitler. They are low because most opinions repeat evidence that is counted.
ACCUSING = np.array([(-0.3, 0.3, 0.3), (0.2, -0.2, -0.2), (0.08, -0.08, -0.08)])
# Hitler courts the liberals' trust, and fascists want it for him, so a good word never clears him.
VOUCHING = np.array([(0.15, -0.15, 0.05), (0, 0.15, 0.2), (0.05, 0, 0)])

Opinions = tuple[tuple[Seat, Seat, int], ...]  # Speaker, subject and stance.


def opinions(chat: Sequence[Said], players: int) -> Opinions:
    """Only a speaker's latest word on each seat stands, so repeating it adds nothing."""
    latest = {}
    for said in chat:
        phrase = said.speech.phrase
        if phrase and phrase.key in STANCES and said.seat is not None and len(phrase.seats) == 1:
            latest[said.seat, phrase.seats[0]] = STANCES[phrase.key]
    return tuple((a, b, stance) for (a, b), stance in latest.items() if a != b and 0 <= b < players)


@lru_cache(32)
def hearsay(deals: Deals, heard: Opinions, hitler_informed: bool) -> Array:
    """Opinions follow each other, so those of one speaker or on one seat share their weight."""
    speakers, subjects = Counter(a for a, _, _ in heard), Counter(b for _, b, _ in heard)
    voices = np.minimum(deals.roles, FASCIST) if hitler_informed else deals.roles
    chances = np.ones(deals.count)
    for speaker, subject, stance in heard:
        share = max(speakers[speaker], subjects[subject]) ** -0.5
        odds = np.tanh(share * (ACCUSING if stance > 0 else VOUCHING) / 2)
        chances *= 1 + odds[voices[speaker], deals.roles[subject]]
    return chances
