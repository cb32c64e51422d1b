"""A room's history as the recording from which its replay is made."""

from msgspec import json
from msgspec.structs import replace

from turncoat.games.events import Fact, Move
from turncoat.games.recording import Entry
from turncoat.rooms.budget import Budget
from turncoat.rooms.history import HistoryChunk, for_recording
from turncoat.rooms.shifts import Shifts, seats_at_play

ENTRY_BYTES = 50  # Of a move, roughly. Talk is paid for as that many moves of its size.


def paid_entries(
    history: HistoryChunk[Fact, Move], shifts: Shifts, budget: Budget
) -> list[Entry] | None:
    """The moves with the talk in its place, or failing that without it, or None if neither fits."""
    moves = [Entry(play.seat, play.move, move_on=play.move is None) for play in history.plays]
    for number, entry in enumerate(moves if shifts else ()):
        if entry.seat in seats_at_play(shifts, number):
            moves[number] = replace(entry, notes={"stand_in": True})
    talk = for_recording([*history.trimmed, *history.chat])
    talk_bytes = len(json.encode([line.entry() for line in talk]))
    if not (talk and budget.pay_for_replay(len(moves) + talk_bytes // ENTRY_BYTES)):
        return moves if budget.pay_for_replay(len(moves)) else None
    entries, placed = [], 0
    for line in talk:
        place = max(placed, line.plays or 0)
        entries += [*moves[placed:place], line.entry()]
        placed = place
    return entries + moves[placed:]
