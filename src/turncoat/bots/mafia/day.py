"""How much a bot wants each player out, and when it shows its hand."""

from collections import Counter
from collections.abc import Callable, Collection

from turncoat.bots.mafia.mind import Mind
from turncoat.games.events import Seat

HERD = 1.0  # A scattered town leaves the verdict to the mafia, so everyone leans to the crowd.
ACCUSED = 0.06
LOYALTY = 0.5
PILE = 2
BLOC = 0.3
EXPOSED = 0.45
SURE_SHOT = 0.8

Scores = dict[Seat | None, float]


def support(mind: Mind, voters: Collection[Seat]) -> Counter[Seat | None]:
    """The open votes that each player has from these voters."""
    votes = [vote for vote in mind.board.votes if vote.voter in voters]
    return Counter(vote.target for vote in votes for _ in range(vote.weight))


def town_scores(mind: Mind) -> Scores:
    living, threat, jester = mind.board.living, mind.threat, mind.odd_one("jester")
    crowd = support(mind, living)
    return {
        seat: threat[seat]
        - jester[seat]
        + HERD * crowd[seat] / len(living) * min(1, 4 * threat[seat])
        for seat in living
        if seat not in mind.team
    }


def mafia_scores(mind: Mind) -> Scores:
    """Vote as a citizen would while that is cheap, and as a bloc once it can decide the game."""
    living, cover, jester = mind.board.living, mind.cover, mind.odd_one("jester")
    crowd, bloc = support(mind, living), support(mind, mind.team)
    decisive = len(living) - 2 * len(mind.team.intersection(living)) <= 2
    scores: Scores = {}
    for seat in living:
        pull = HERD * crowd[seat] / len(living)
        if seat not in mind.team:
            scores[seat] = cover[seat] - jester[seat] + pull * PILE + BLOC * decisive * bloc[seat]
        elif 2 * crowd[seat] > len(living):  # Past saving, a teammate is a chance to look good.
            scores[seat] = cover[seat] + pull
        elif cover[seat] > EXPOSED and not decisive:
            scores[seat] = cover[seat] + pull - LOYALTY * mind.whim("loyalty")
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
