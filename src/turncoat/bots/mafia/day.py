"""How much a bot wants each player out, and when it shows its hand."""

from collections import Counter
from collections.abc import Callable

from turncoat.bots.mafia.mind import Mind
from turncoat.games.events import Seat

HERD = 0.7  # A scattered town leaves the verdict to the mafia, so everyone leans to the crowd.
PLAUSIBLE = 0.25  # The crowd counts for less against anyone who is less suspect than this.
ACCUSED = 0.06  # The anonymous ballot gives the table somewhere to start.
WARY = 3.0  # Voting the jester out loses the whole game, where other mistakes lose a day.
PILE_ON = 8.0  # The pull of the crowd on the mafia, on a day that can decide the game.
HUNT = 0.6  # Their wish to vote out a likely detective.
EXPOSED = 0.1  # How much more suspect than any stranger a teammate must be, to be given up.
LOYALTY = 0.3  # On some days it takes this much more.
SURE_SHOT = 0.75

Scores = dict[Seat | None, float]


def support(mind: Mind) -> dict[Seat, float]:
    """Each player's open votes so far, as a share of the living."""
    votes = Counter(vote.target for vote in mind.board.votes for _ in range(vote.weight))
    return {seat: votes[seat] / len(mind.board.living) for seat in mind.board.living}


def town_scores(mind: Mind) -> Scores:
    threat, jester = mind.threat, mind.odd_one("jester")
    return {
        seat: threat[seat] - WARY * jester[seat] + HERD * share * min(1, threat[seat] / PLAUSIBLE)
        for seat, share in support(mind).items()
        if seat not in mind.team
    }


def mafia_scores(mind: Mind) -> Scores:
    """Vote as a citizen would while that is cheap, and to win once the day can decide the game."""
    living, cover, jester = mind.board.living, mind.cover, mind.odd_one("jester")
    shares = support(mind)
    scores = {s: cover[s] - WARY * jester[s] + HERD * shares[s] for s in living if s != mind.seat}
    favourite = max(scores, key=scores.__getitem__)
    if favourite in mind.team and (shares[favourite] > 0.5 or lost_cause(mind, favourite)):
        return {favourite: 1}  # Past saving, a teammate is a chance to look good.
    pile_on = PILE_ON if decisive(mind) else 0
    hunt = HUNT * (3 if pile_on and mind.silent_town else 1)
    return {
        seat: scores[seat] + pile_on * share + hunt * mind.detectives.get(seat, 0)
        for seat, share in shares.items()
        if seat not in mind.team
    }


def decisive(mind: Mind) -> bool:
    living = mind.board.living
    return len(living) - 2 * len(mind.team.intersection(living)) <= 2


def lost_cause(mind: Mind, mate: Seat) -> bool:
    """With the game at stake, it takes a case that a stranger has made aloud."""
    if decisive(mind) and mind.silent_town:
        return False
    public = mind.public.mafia
    rival = max(public[seat] for seat in mind.board.living if seat not in mind.team)
    return public[mate] - rival > EXPOSED + LOYALTY * mind.whim("loyalty")


def vote_score(mind: Mind) -> Callable[[Seat | None], float]:
    if mind.role == "jester":  # Nothing looks worse than going after the trusted.
        scores: Scores = {seat: 1 - mind.cover[seat] for seat in mind.board.living}
    else:
        scores = mafia_scores(mind) if mind.plotting else town_scores(mind)
    scores |= {None: -0.5, mind.seat: -3}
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
