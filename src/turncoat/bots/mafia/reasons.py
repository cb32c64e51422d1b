"""Why a bot suspects or trusts a player, from the weightiest public fact to the lightest.

A bot that goes by a secret gives the public reason that fits best, as any citizen could.
"""

from collections.abc import Iterator

from turncoat.bots.mafia.loners import disproved
from turncoat.bots.mafia.mind import Mind
from turncoat.games.events import Seat
from turncoat.games.mafia.role import MAFIA, TOWN
from turncoat.games.speech import Phrase

STANDS_OUT = 0.75  # A player who is this much less suspect than another is clearly more trusted.


def rivals(mind: Mind, seat: Seat) -> list[Seat]:
    """Those who claim the same role as this seat, if they are too many for all to have it."""
    role = mind.claimed.get(seat, "citizen")
    claimants = mind.claimants(role)
    crowded = role != "citizen" and len(claimants) > mind.board.lineup.get(role, 0)
    return [other for other in claimants if other != seat and crowded]


def verdicts(mind: Mind, seat: Seat) -> Iterator[tuple[Seat, str | None, bool]]:
    """Whom the table put out, their side, and whether this seat voted so, if that stood out."""
    for ballot in reversed(mind.record.ballots):
        if (death := ballot.death) is not None:
            joined = {
                v.voter: v.target == death.seat for v in ballot.votes if v.voter != death.seat
            }
            common = 3 * [*joined.values()].count(joined.get(seat, False)) > 2 * len(joined)
            if seat in joined and not common:
                yield death.seat, death.side, joined[seat]


def witnesses(mind: Mind, seat: Seat, *, mafia: bool) -> list[Seat]:
    """Those whom it believes, of all who claim this result on the seat."""
    said = [f.seat for f in mind.record.findings if (f.target, f.mafia) == (seat, mafia)]
    believed = (s for s in said if mind.cover[s] < 0.5 and s not in rivals(mind, mind.seat))
    return sorted(believed, key=lambda s: s != mind.seat)


def charges(mind: Mind, seat: Seat) -> Iterator[Phrase]:
    if disproved(mind.record, seat):
        yield Phrase("mafia.why_story", (seat,))
    for witness in witnesses(mind, seat, mafia=True):
        own = witness == mind.seat
        yield (
            Phrase("mafia.found_mafia", (seat,))
            if own
            else Phrase("mafia.why_named", (seat, witness))
        )
    if seat in mind.accusers:
        yield Phrase("mafia.why_framed", (seat,))
    for rival in sorted(rivals(mind, seat), key=mind.cover.__getitem__):
        if rival == mind.seat:
            yield Phrase("mafia.why_impostor", (seat,))
        elif mind.public.shown.roles.get(rival) == mind.claimed[seat]:
            yield Phrase("mafia.why_story", (seat,))
        else:
            yield Phrase("mafia.why_rival", (seat, rival))
    own_votes = [*verdicts(mind, mind.seat)]  # It cannot blame another for what it did itself.
    for dead, side, joined in verdicts(mind, seat):
        if (side, joined) in ((MAFIA, False), (TOWN, True)) and (
            dead,
            side,
            joined,
        ) not in own_votes:
            yield Phrase("mafia.why_voted" if joined else "mafia.why_spared", (seat, dead))


def credits(mind: Mind, seat: Seat) -> Iterator[Phrase]:
    for witness in witnesses(mind, seat, mafia=False):
        if witness == mind.seat:
            yield Phrase("mafia.found_innocent", (seat,))
        else:
            yield Phrase("mafia.why_vouched", (seat, witness))
    if mind.claimed.get(seat, "citizen") != "citizen" and not rivals(mind, seat):
        yield Phrase("mafia.why_claim", (seat,))
    for dead, side, joined in verdicts(mind, seat):
        if joined and side == MAFIA:
            yield Phrase("mafia.why_helped", (seat, dead))


def against(mind: Mind, seat: Seat) -> list[Phrase]:
    """Never empty."""
    stands_out = min(mind.cover[other] for other in mind.others) < STANDS_OUT * mind.cover[seat]
    vague = Phrase("mafia.why_others" if stands_out else "mafia.why_hunch", (seat,))
    return [*charges(mind, seat)] or [vague]


def in_favour(mind: Mind, seat: Seat, suspect: Seat) -> list[Phrase]:
    """Why the suspect should go rather than this seat. Never empty."""
    nothing = [] if any(charges(mind, seat)) else [Phrase("mafia.why_nothing", (seat,))]
    worse = [Phrase("mafia.why_worse", (seat, suspect))] * (seat != suspect)
    return [*credits(mind, seat), *worse, *nothing] or against(mind, seat)
