"""Who holds a role that the belief in teams leaves out: a quiet detective, or a side of one."""

from collections import Counter
from collections.abc import Collection, Sequence

from turncoat.bots.mafia.public_record import PublicRecord
from turncoat.bots.mafia.shown import Shown
from turncoat.games.events import Seat
from turncoat.games.mafia.facts import Cast
from turncoat.games.mafia.role import MAFIA

KEEN = 1.6  # How much more often a detective votes for mafia than others do.
DISLOYAL = 0.1  # How readily one votes against a detective, themselves included.


def hidden_detectives(shown: Shown, mafia: set[Seat], today: Sequence[Cast]) -> dict[Seat, float]:
    """Each stranger's chance of being one, judged by their open votes."""
    record = shown.record
    roles = {claim.seat: claim.role for claim in record.claims} | shown.roles
    known = {seat for seat, role in roles.items() if role == "detective"} - mafia
    hidden = shown.lineup["detective"] - len(known)
    unknown = set(range(shown.players)) - mafia - known - set(shown.roles)
    if hidden <= 0 or len(unknown) <= hidden:
        return dict.fromkeys(unknown, float(hidden > 0))
    colleagues = (hidden - 1) / (len(unknown) - 1)
    odds = dict.fromkeys(unknown, 1.0)
    for votes in (*(ballot.votes for ballot in record.ballots), today):
        for vote in votes:
            if vote.voter not in odds:
                continue
            if vote.target in mafia:
                odds[vote.voter] *= KEEN
            elif vote.target == vote.voter or vote.target in known:
                odds[vote.voter] *= DISLOYAL
            elif vote.target in odds:
                for seat in (vote.voter, vote.target):
                    odds[seat] *= 1 - colleagues * (1 - DISLOYAL) / len(votes)
    total = sum(odds.values())
    return {seat: min(1, hidden * odd / total) for seat, odd in odds.items()}


def disproved(record: PublicRecord, seat: Seat) -> bool:
    """Whether a result that this seat claims is belied by a death, or by the count of nights."""
    sides = {death.seat: death.side == MAFIA for death in record.deaths if death.side}
    own = [finding for finding in record.findings if finding.seat == seat]
    wrong = any(sides.get(finding.target, finding.mafia) != finding.mafia for finding in own)
    return wrong or len(own) > len(record.nights)


def antics(record: PublicRecord, seat: Seat) -> float:
    """How much likelier a jester is than a townsperson to have behaved like this seat."""
    lone_votes = 0
    for ballot in record.ballots:
        tally = Counter(vote.target for vote in ballot.votes)
        lone_votes += any(vote.voter == seat and tally[vote.target] == 1 for vote in ballot.votes)
    sleuths = [claim.seat for claim in record.claims if claim.role == "detective"]
    odds = 2.0 if seat in sleuths else 1.0
    if seat in sleuths and len(sleuths) > dict(record.lineup).get("detective", 0):
        odds = 8.0
    return (20.0 if disproved(record, seat) else odds) * 2.0 ** min(lone_votes, 3)


def loner(
    shown: Shown, role: str, mafia: Sequence[float], ruled_out: Collection[Seat] = ()
) -> list[float]:
    """Each seat's chance of holding a role that has a side to itself."""
    weights = [float(shown.sides.get(seat) == role) for seat in range(shown.players)]
    if not shown.lineup[role] or any(weights):
        return weights
    loud = {claim.seat for claim in shown.record.claims if claim.role != "citizen"}
    # A jester who is voted out ends the game.
    out = {d.seat for d in shown.record.deaths if d.cause == "vote" and role == "jester"}
    for seat in set(range(shown.players)).difference(ruled_out, shown.sides, out):
        # A jester wants attention, and a serial killer wants none.
        odds = antics(shown.record, seat) if role == "jester" else 0.3 if seat in loud else 1
        weights[seat] = (1 - mafia[seat]) * odds
    total = sum(weights) or 1
    return [min(weight / total, 1 - mafia[seat]) for seat, weight in enumerate(weights)]
