"""What one seat knows of the others beyond the public record."""

from collections.abc import Collection, Iterator, Sequence

from turncoat.bots.mafia.belief import CERTAIN, Hunch
from turncoat.bots.mafia.public_record import PublicRecord
from turncoat.games.events import Fact, Seat
from turncoat.games.mafia.facts import Acted, Dawn, Detected, Tracked, VictimShown
from turncoat.games.mafia.views import MafiaSecrets


def victims(record: PublicRecord, day: int) -> list[Seat]:
    return [death.seat for death in record.deaths if death.cause == "night" and death.day == day]


def investigation(record: PublicRecord, result: Detected) -> float:
    lineup = dict(record.lineup)
    if result.mafia:
        return 2.0 if "miller" in lineup or "framer" in lineup else CERTAIN
    if "godfather" in lineup or "minion" in lineup:
        return -1.0
    # Someone who looked innocent may have been turned since, on a night without a death.
    return -2.5 if "cursed" in lineup and any(record.nights[result.day - 1 :]) else -CERTAIN


def rescued(log: Sequence[Fact]) -> Iterator[Seat]:
    """A doctor's patients on nights when nobody died."""
    patient = None
    for fact in log:
        if isinstance(fact, Acted) and fact.action == "save":
            patient = fact.target
        elif isinstance(fact, Dawn):
            if not fact.deaths and patient is not None:
                yield patient
            patient = None


def hunches(
    record: PublicRecord, secrets: MafiaSecrets, log: Sequence[Fact], told: Collection[Seat]
) -> Iterator[Hunch]:
    """`told` are those on whom the seat has made its result public, where it counts already."""
    for result in secrets.results:
        if isinstance(result, Detected) and result.target is not None:
            hunch = investigation(record, result)
            if abs(hunch) == CERTAIN or result.target not in told:
                yield result.target, hunch
        elif isinstance(result, Tracked):
            at_the_scene = set(result.visited) & set(victims(record, result.day))
            yield result.target, 2.5 if at_the_scene else 0.0 if result.visited else -0.5
        elif isinstance(result, VictimShown) and result.target is not None:
            yield result.target, -1.0 if "minion" in dict(record.lineup) else -3.0
    if secrets.role == "doctor":
        yield from ((seat, -2.0) for seat in rescued(log))
