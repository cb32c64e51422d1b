"""What a tournament came to, as `--json` prints it."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct

from turncoat.offline.tournament.plan import Plan
from turncoat.offline.tournament.ratings import Ratings
from turncoat.offline.tournament.seats import SeatRow

AVERAGE = 1000  # The mean rating of the agents, overall and in each role.


class Standing(Struct, frozen=True, kw_only=True):
    games: int  # A game counts once for each seat that the agent had in it.
    wins: int
    rating: float
    interval: tuple[float, float]


class Share(Struct, frozen=True):
    count: int
    of: int
    rate: float | None


class AgentResult(Standing, frozen=True, kw_only=True):
    spec: str
    roles: dict[str, Standing]
    lied: Share
    lies_believed: Share
    truths_believed: Share
    voted_right: Share
    calls: int
    retried: int
    invalid: int
    too_long: int
    tokens: int
    prompt_tokens: int
    cached_tokens: int
    completion_tokens: int


class Difference(Struct, frozen=True):
    better: str
    worse: str
    difference: float
    interval: tuple[float, float]


class Results(Struct, frozen=True, kw_only=True):
    game: str
    players: int
    seed: int
    games: int
    deals: int
    winners: dict[str, int]  # Games by the side that won.
    agents: dict[str, AgentResult]  # The best first.
    differences: list[Difference]


def results_of(plan: Plan, games: Sequence[Sequence[SeatRow]]) -> Results:
    overall = Ratings(games, lambda seat: (seat.agent, ""))
    by_role = Ratings(games, lambda seat: (seat.agent, seat.role))
    agents = {}
    for name, _ in overall.column:
        seats = [seat for game in games for seat in game if seat.agent == name]
        roles = {
            role: _standing(by_role, name, role, [seat for seat in seats if seat.role == role])
            for role in sorted({seat.role for seat in seats})
        }
        agents[name] = _agent(plan.agents[name], _standing(overall, name, "", seats), roles, seats)
    ranked = sorted(agents, key=lambda name: (-agents[name].rating, name))
    leads = {(a, b): overall.lead((a, ""), [(b, "")]) for a, b in combinations(ranked, 2)}
    return Results(
        game=plan.game,
        players=plan.players,
        seed=plan.seed,
        games=len(games),
        deals=len({game[0].deal for game in games}),
        winners=dict(Counter(game[0].winner for game in games).most_common()),
        agents={name: agents[name] for name in ranked},
        differences=[Difference(*pair, x.rating, x.interval) for pair, x in leads.items()],
    )


def _standing(
    ratings: Ratings[tuple[str, str]], name: str, role: str, seats: Sequence[SeatRow]
) -> Standing:
    lead = ratings.lead((name, role), [key for key in ratings.column if key[1] == role])
    rating, low, high = (round(AVERAGE + x, 1) for x in (lead.rating, *lead.interval))
    wins = sum(seat.won for seat in seats)
    return Standing(games=len(seats), wins=wins, rating=rating, interval=(low, high))


def _agent(
    spec: str, standing: Standing, roles: dict[str, Standing], seats: Sequence[SeatRow]
) -> AgentResult:
    def total(column: str) -> int:
        return sum(getattr(seat, column) for seat in seats)

    def share(part: str, whole: str) -> Share:
        count, of = total(part), total(whole)
        return Share(count, of, round(count / of, 4) if of else None)

    return AgentResult(
        games=standing.games,
        wins=standing.wins,
        rating=standing.rating,
        interval=standing.interval,
        spec=spec,
        roles=roles,
        lied=share("lies", "claims"),
        lies_believed=share("lie_believed", "lie_tests"),
        truths_believed=share("truth_believed", "truth_tests"),
        voted_right=share("right_votes", "votes"),
        calls=total("calls"),
        retried=total("retried"),
        invalid=total("invalid"),
        too_long=total("too_long"),
        tokens=total("prompt_tokens") + total("completion_tokens"),
        prompt_tokens=total("prompt_tokens"),
        cached_tokens=total("cached_tokens"),
        completion_tokens=total("completion_tokens"),
    )
