"""How much a bot wants each player out, and when it shows its hand."""

from collections import Counter
from collections.abc import Callable

from turncoat.bots.mafia.mind import Mind
from turncoat.games.events import Seat

HERD = 1.0  # A scattered town leaves the verdict to the mafia, so everyone leans to the crowd.
PLAUSIBLE = 0.25  # The crowd counts for less against anyone who is less suspect than this.
ACCUSED = 0.06  # The anonymous ballot gives the table somewhere to start.
PILE_ON = 8.0
HUNT = 0.3
EXPOSED = 0.45  # A teammate who is more suspect than this may be given up,
LOYALTY = 0.5  # against a reluctance of up to this.
SURE_SHOT = 0.8

Scores = dict[Seat | None, float]


def support(mind: Mind) -> dict[Seat, float]:
    """Each player's open votes so far, as a share of the living."""
    votes = Counter(vote.target for vote in mind.board.votes for _ in range(vote.weight))
    return {seat: votes[seat] / len(mind.board.living) for seat in mind.board.living}


def town_scores(mind: Mind) -> Scores:
    threat, jester = mind.threat, mind.odd_one("jester")
    return {
        seat: threat[seat] - jester[seat] + HERD * share * min(1, threat[seat] / PLAUSIBLE)
        for seat, share in support(mind).items()
        if seat not in mind.team
    }


def mafia_scores(mind: Mind) -> Scores:
    """Vote as a citizen would while that is cheap, and to win once the day can decide the game."""
    living, cover, jester = mind.board.living, mind.cover, mind.odd_one("jester")
    decisive = len(living) - 2 * len(mind.team.intersection(living)) <= 2
    scores: Scores = {}
    for seat, share in support(mind).items():
        score = cover[seat] + HERD * share
        if seat not in mind.team:
            urge = PILE_ON * decisive * share + HUNT * mind.detectives.get(seat, 0)
            scores[seat] = score - jester[seat] + urge
        elif share > 0.5:  # Past saving, a teammate is a chance to look good.
            scores[seat] = score + PILE_ON * decisive * share
        elif cover[seat] > EXPOSED and not decisive:
            scores[seat] = score - LOYALTY * mind.whim("loyalty")
    return scores


def vote_score(mind: Mind) -> Callable[[Seat | None], float]:
    if mind.role == "jester":  # Nothing looks worse than going after the trusted.
        scores: Scores = {seat: 1 - mind.cover[seat] for seat in mind.board.living}
    else:
        scores = mafia_scores(mind) if mind.plotting else town_scores(mind)
        scores[mind.seat] = -3
    scores[None] = -0.1
    return lambda seat: scores.get(seat, -2) + ACCUSED * (seat in mind.board.accused)


def shot_score(mind: Mind, seat: Seat) -> float:
    return -1 if seat in mind.team else mind.threat[seat]


def will_shoot(mind: Mind) -> bool:
    """A vigilante waits for the talk, then fires when sure, or when it is now or never."""
    best = max(shot_score(mind, seat) for seat in mind.board.living)
    if mind.board.phase == "anonymous_ballot":
        return False
    return best > SURE_SHOT or mind.in_danger or (mind.last_chance and best > 0.5)


def will_reveal(mind: Mind) -> bool:
    return mind.in_danger or mind.last_chance or bool(mind.impostors)
