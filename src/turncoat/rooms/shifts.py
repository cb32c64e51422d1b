"""Which moves a stand-in made, so that the record does not pass them off as a person's own.

Who has moved can be a secret. So the shifts stay on the server, and a client learns of one only
with a fact that it hears, and that names the seat as a mover, or once the game is over.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from turncoat.games.events import Event, Events, Fact, Seat, reaches

MOST_SHIFTS = 200  # The latest are kept, since all are stored again with each move.


class Shift(Struct, frozen=True, array_like=True):
    """From this point of the history on, these seats' last moves were a stand-in's."""

    seats: tuple[Seat, ...]
    events: int
    plays: int


Shifts = tuple[Shift, ...]


class StoodIn(Struct, frozen=True):
    """A stand-in made these seats' part of a fact."""

    fact: int  # Its index in the log that this comes with.
    seats: list[Seat]


class StoodInSecretly(Struct, frozen=True):
    """A stand-in made secret moves for these seats, between a public fact and the next."""

    since: Any  # The fact.
    seats: list[Seat]


def noted(shifts: Shifts, seat: Seat, stand_in: bool, events: int, plays: int) -> Shifts:
    """The shifts, with a move that is made at this point of the history."""
    seats = set(shifts[-1].seats if shifts else ())
    if (seat in seats) == stand_in:
        return shifts
    return (*shifts, Shift(tuple(sorted(seats ^ {seat})), events, plays))[-MOST_SHIFTS:]


def cut_back(shifts: Shifts, events: int, plays: int) -> Shifts:
    """For a history that has been erased from this point on."""
    return tuple(replace(s, events=events, plays=plays) if s.plays > plays else s for s in shifts)


def seats_at_play(shifts: Shifts, play: int) -> tuple[Seat, ...]:
    return next((shift.seats for shift in reversed(shifts) if shift.plays <= play), ())


def movers_among(seats: Collection[Seat], event: Event[Fact]) -> list[Seat]:
    return [seat for seat in event.fact.movers(event.audience) if seat in seats] if seats else []


def _with_stand_ins(
    shifts: Sequence[Shift], events: Events, first: int
) -> Iterator[tuple[Event[Fact], tuple[Seat, ...]]]:
    """Each event, with the seats whose last moves were then a stand-in's."""
    coming = list(reversed(shifts))
    seats: tuple[Seat, ...] = ()
    for place, event in enumerate(events, first):
        while coming and coming[-1].events <= place:
            seats = coming.pop().seats
        yield event, seats


def stood_in(
    shifts: Sequence[Shift], events: Events, first: int, seat: Seat | None
) -> Iterator[StoodIn]:
    """For what a seat hears of these events, which begin at `first` in the history."""
    told = _with_stand_ins(shifts, events, first)
    heard = ((event, seats) for event, seats in told if reaches(event.audience, seat))
    for index, (event, seats) in enumerate(heard):
        if movers := movers_among(seats, event):
            yield StoodIn(index, movers)


def stood_in_secretly(shifts: Sequence[Shift], events: Events) -> list[StoodInSecretly]:
    """For the whole history of a game that is over."""
    spans = [StoodInSecretly(None, [])]
    for event, seats in _with_stand_ins(shifts, events, 0):
        if reaches(event.audience, None):
            spans.append(StoodInSecretly(event.fact, []))
        else:
            known = spans[-1].seats
            known += [seat for seat in movers_among(seats, event) if seat not in known]
    return [span for span in spans if span.seats]
