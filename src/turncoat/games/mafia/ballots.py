"""Who votes, for whom, and how the votes are counted."""

from collections import Counter
from collections.abc import Sequence

from turncoat.games.events import Audience, Seat
from turncoat.games.mafia.facts import Accused, Ballot, Cast
from turncoat.games.mafia.state import BALLOTS, NIGHT_PHASES, State, Votes


def voters(game: State, ballot: Ballot) -> Sequence[Seat]:
    if ballot in NIGHT_PHASES:
        return game.able_to(BALLOTS[ballot])
    silenced = [seat for seat in game.unmasked if not game.role(seat).unmasked_votes]
    return [seat for seat in game.living if seat not in silenced] if silenced else game.living


def absent(game: State, ballot: Ballot) -> tuple[Seat, ...]:
    cast = game.choices.get(BALLOTS[ballot], {})
    return tuple(seat for seat in voters(game, ballot) if seat not in cast)


def candidates(game: State, ballot: Ballot) -> Sequence[Seat]:
    return game.tied if ballot == "runoff" else game.living


def onlookers(game: State, ballot: Ballot) -> Audience:
    return tuple(voters(game, ballot)) if ballot in NIGHT_PHASES else game.table()


def open_votes(game: State) -> tuple[Cast, ...]:
    return tuple(
        Cast(voter, target, game.role(voter).unmasked_votes if voter in game.unmasked else 1)
        for voter, target in sorted(game.choices.get("eliminate", {}).items())
    )


def leaders(tally: Counter[Seat | None]) -> list[Seat]:
    counts = {seat: count for seat, count in tally.items() if seat is not None}
    most = max(counts.values(), default=0)
    return sorted(seat for seat, count in counts.items() if count == most)


def team_favourites(game: State, votes: Votes) -> list[Seat]:
    tied = leaders(Counter(votes.values()))
    casting = {votes[voter] for voter in votes if game.role(voter).breaks_ties}
    return [seat for seat in tied if seat in casting] or tied


def two_accused(game: State) -> Accused:
    tally = Counter(game.choices.get("accuse", {}).values())
    ranked = sorted(game.by_lot("accuse", game.living), key=lambda seat: -tally[seat])
    passed_over = {tally[seat] for seat in ranked[2:]}
    drawn = tuple(seat for seat in ranked[:2] if tally[seat] in passed_over)
    return Accused(tuple(ranked[:2]), drawn, absent(game, "anonymous_ballot"))


def condemned(game: State) -> list[Seat]:
    """Those with most open votes: one, several in a tie, or none."""
    tally = Counter(vote.target for vote in open_votes(game) for _ in range(vote.weight))
    most = leaders(tally)
    if most and game.options.abstain == "counted" and tally[None] > tally[most[0]]:
        return []
    return most
