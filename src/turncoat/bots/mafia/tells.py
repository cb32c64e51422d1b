"""Tells of the roles that the belief in teams leaves out: quiet detectives, and the jester."""

from collections import Counter
from collections.abc import Mapping, Sequence

from turncoat.bots.mafia.history import History
from turncoat.games.events import Seat
from turncoat.games.mafia.facts import Cast
from turncoat.games.mafia.role import MAFIA

KEEN = 1.6  # How much more often a detective votes for mafia than others do.
DISLOYAL = 0.1  # How readily one votes against a detective, themselves included.


def hidden_detectives(
    history: History, shown: Mapping[Seat, str], mafia: set[Seat], today: Sequence[Cast]
) -> dict[Seat, float]:
    """Each stranger's chance of being one, judged by their open votes."""
    lineup, roles = Counter(dict(history.lineup)), {**dict(history.claimed), **shown}
    known = {seat for seat, role in roles.items() if role == "detective"} - mafia
    hidden = lineup["detective"] - len(known)
    unknown = set(range(lineup.total())) - mafia - known - set(shown)
    if hidden <= 0 or len(unknown) <= hidden:
        return dict.fromkeys(unknown, float(hidden > 0))
    colleagues = (hidden - 1) / (len(unknown) - 1)
    odds = dict.fromkeys(unknown, 1.0)
    for ballot in (*history.ballots, today):
        for vote in ballot:
            if vote.voter not in odds:
                continue
            if vote.target in mafia:
                odds[vote.voter] *= KEEN
            elif vote.target == vote.voter or vote.target in known:
                odds[vote.voter] *= DISLOYAL
            elif vote.target in odds:
                for seat in (vote.voter, vote.target):
                    odds[seat] *= 1 - colleagues * (1 - DISLOYAL)
    total = sum(odds.values())
    return {seat: min(1, hidden * odd / total) for seat, odd in odds.items()}


def antics(history: History, seat: Seat) -> float:
    """How much likelier a jester is than a townsperson to have behaved like this seat."""
    shown = {death.seat: death.side == MAFIA for death in history.deaths if death.side}
    own = [finding for finding in history.findings if finding.seat == seat]
    disproved = any(shown.get(finding.target, finding.mafia) != finding.mafia for finding in own)
    lone_votes = sum(
        [other.target for other in ballot].count(vote.target) == 1
        for ballot in history.ballots
        for vote in ballot
        if vote.voter == seat
    )
    sleuths = [other for other, role in history.claimed if role == "detective"]
    contested = seat in sleuths and len(sleuths) > dict(history.lineup).get("detective", 0)
    return (30.0 if disproved else 10.0 if contested else 2.0 if own else 1.0) * 3.0**lone_votes
