"""How each seat claimed and voted, held against the truth that only the engine knows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from turncoat.games.events import Fact, Seat
from turncoat.games.mafia.facts import Eliminated
from turncoat.games.secret_hitler.facts import BallotsRevealed
from turncoat.offline.match import Match

UNINFORMED = ("liberal", "town")  # The sides that must guess. The others know, and vote to a plan.


class Vote(NamedTuple):
    voter: Seat
    right: bool | None  # None for an abstention.
    trusts: dict[Seat, bool]  # For each seat that the ballot was about.


def votes_in(fact: Fact, sides: Sequence[str]) -> Iterator[Vote]:
    match fact:
        case BallotsRevealed(president, chancellor, ballots):
            sound = sides[president] in UNINFORMED and sides[chancellor] in UNINFORMED
            for voter, ja in enumerate(ballots):
                if ja is not None:
                    yield Vote(voter, ja == sound, {president: ja, chancellor: ja})
        case Eliminated(_, votes):
            for vote in votes:
                right = None if vote.target is None else sides[vote.target] not in UNINFORMED
                yield Vote(vote.voter, right, {o.voter: o.voter != vote.target for o in votes})


def conduct(match: Match) -> list[Counter[str]]:
    """By seat, the counts that `SeatRow` names.

    A claim is tested at the next ballot on its maker, by each other voter who must guess. Claims
    that meet the same ballot are one test, and count as a lie if any of them is one.
    """
    sides = [match.side(seat) for seat in match.seats]
    counts = [Counter[str]() for _ in sides]
    judged = {id(judgement.claim): judgement for judgement in match.rules.judge(match.events)}
    untested: dict[Seat, bool] = {}  # Whether all that each has claimed since was honest.
    for event in match.events:
        if judgement := judged.get(id(event.fact)):
            seat = judgement.seat
            counts[seat].update(claims=1, lies=int(not judgement.honest))
            untested[seat] = untested.get(seat, True) and judgement.honest
        votes = [vote for vote in votes_in(event.fact, sides) if sides[vote.voter] in UNINFORMED]
        for vote in votes:
            if vote.right is not None:
                counts[vote.voter].update(votes=1, right_votes=int(vote.right))
        for seat in untested.keys() & (votes[0].trusts if votes else {}).keys():
            kind = "truth" if untested.pop(seat) else "lie"
            trust = [vote.trusts[seat] for vote in votes if vote.voter != seat]
            counts[seat].update({f"{kind}_tests": len(trust), f"{kind}_believed": sum(trust)})
    return counts
