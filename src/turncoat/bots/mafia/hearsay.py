"""What opinions are worth.

The mafia can say whatever a citizen can, and know where to aim it. Following a speaker who is no
more trusted than the rest would hand them the ballot, so such a voice only breaks near ties.
"""

from collections.abc import Iterable, Sequence

from turncoat.bots.mafia.belief import Hunch
from turncoat.bots.mafia.public_record import Remark
from turncoat.games.events import Seat

AGAINST = {
    f"mafia.{name}"
    for name in (
        *("suspect", "uneasy", "agree", "liar", "plead", "vote_for", "why_named", "why_story"),
        *("why_rival", "why_voted", "why_spared", "why_others", "why_hunch"),
    )
}
IN_FAVOUR = {
    f"mafia.{name}" for name in ("trust", "vote_against", "why_vouched", "why_claim", "why_helped")
}
STRANGER = 0.02  # What a speaker of average trust adds to the logarithm of the odds.
FRIEND = 0.45  # What one who is surely innocent adds.
REMEMBERED = 2  # Of each speaker's opinions, so that repeating or naming everyone gains nothing.

Stances = dict[Seat, dict[Seat, bool]]  # By speaker and subject: whether they are against.


def stances(heard: Iterable[Remark]) -> Stances:
    """Each speaker's latest opinion of each player, oldest first."""
    said: Stances = {}
    for seat, _, phrase in heard:
        against = phrase.key in AGAINST
        if (against or phrase.key in IN_FAVOUR) and phrase.seats and phrase.seats[0] != seat:
            own = said.setdefault(seat, {})
            own.pop(phrase.seats[0], None)
            own[phrase.seats[0]] = against
    return said


def credit(mafia: Sequence[float], living: Sequence[Seat]) -> list[float]:
    """By seat, from 1 for the surely innocent, through 0 at the average, to -1."""
    average = sum(mafia[seat] for seat in living) / max(len(living), 1) or 1
    return [max(1 - chance / average, -1) for chance in mafia]


def sway(said: Stances, mafia: Sequence[float], living: Sequence[Seat]) -> list[Hunch]:
    """On each side of each question, only the most trusted voice counts: a chorus can be a team."""
    trust = credit(mafia, living)
    loudest: dict[tuple[Seat, bool], float] = {}
    for speaker, opinions in said.items():
        weight = STRANGER * (1 + trust[speaker]) + FRIEND * max(trust[speaker], 0) ** 2
        for opinion in [*opinions.items()][-REMEMBERED:]:
            loudest[opinion] = max(weight, loudest.get(opinion, 0))
    return [(seat, weight if against else -weight) for (seat, against), weight in loudest.items()]
