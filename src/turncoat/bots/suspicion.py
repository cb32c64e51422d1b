"""How the table saw each player: a spectator's suspicion of them, phase by phase."""

from itertools import islice, pairwise

from msgspec import Struct

from turncoat.bots.beliefs import believer_of, public_beliefs
from turncoat.games.events import Fact, known_to
from turncoat.games.recording import Recording
from turncoat.games.replay import replay

Levels = list[int | None]  # By seat, in percent. None for a player who is out.
PROOF = 1e-6


class TurningPoint(Struct, frozen=True):
    """The phase in which suspicion moved most, summed over those who were still in after it."""

    phase: int  # It lies between the levels of this index and the next.
    before: list[Fact]  # The public log up to it.
    during: list[Fact]


class Chart(Struct, frozen=True):
    levels: list[Levels]  # As each phase opened.
    turning_point: TurningPoint | None


def percent(chance: float) -> int:
    """0 and 100 read as proof, so a chance that is only near them is not rounded to them."""
    return (
        round(100 * chance)
        if min(chance, 1 - chance) < PROOF
        else min(max(round(100 * chance), 1), 99)
    )


def shift(before: Levels, after: Levels) -> int:
    pairs = zip(before, after, strict=True)
    return sum(abs(new - old) for old, new in pairs if old is not None and new is not None)


def chart_of(recording: Recording) -> Chart | None:
    """None if the game's beliefs do not say who is above suspicion."""
    believer = believer_of(recording.game)
    if (innocent := believer.innocent) is None:
        return None
    entries: list[int] = []
    levels: list[Levels] = []
    for number, board, beliefs in public_beliefs(recording):
        out = believer.out(board, len(beliefs))
        percents = (percent(1 - belief[innocent]) for belief in beliefs)
        levels.append([None if seat in out else level for seat, level in enumerate(percents)])
        entries.append(number)
    shifts = [shift(before, after) for before, after in pairwise(levels)]
    if not any(shifts):
        return Chart(levels, None)
    phase = shifts.index(max(shifts))
    public = (known_to(None, events) for _, _, events in replay(recording))
    before = [fact for facts in islice(public, entries[phase] + 1) for fact in facts]
    length = entries[phase + 1] - entries[phase]
    during = [fact for facts in islice(public, length) for fact in facts]
    return Chart(levels, TurningPoint(phase, before, during))
