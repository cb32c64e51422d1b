"""The flat table: one row for each seat of each game. Every figure is worked out from it."""

import csv
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct, structs

from turncoat.offline.match import Match
from turncoat.offline.tournament.conduct import conduct
from turncoat.offline.tournament.folder import Played


class SeatRow(Struct, frozen=True, kw_only=True):
    game: int
    deal: int
    seat: int
    agent: str
    role: str
    side: str
    won: bool
    survived: bool = True
    winner: str = ""
    reason: str = ""
    claims: int = 0
    lies: int = 0
    lie_tests: int = 0
    lie_believed: int = 0
    truth_tests: int = 0
    truth_believed: int = 0
    votes: int = 0
    right_votes: int = 0
    calls: int = 0
    retried: int = 0
    invalid: int = 0
    too_long: int = 0
    prompt_tokens: int = 0
    cached_tokens: int = 0
    completion_tokens: int = 0
    recording: int = 0  # The game's number in `turncoat view`. Games are recorded as they end.


def rows_of(played: Played, recording: int = 0) -> list[SeatRow]:
    match, notes = Match.from_recording(played), played.notes
    outcome = match.outcome
    assert outcome
    # As they were dealt, since a role can change. A game that has no roles is rated by side.
    dealt, _ = match.rules.start(len(match.seats), match.options, match.deal)
    roles = getattr(dealt.reveal(), "roles", None) or [*map(dealt.side, match.seats)]
    return [
        SeatRow(
            game=notes.number,
            deal=notes.deal,
            seat=seat,
            agent=notes.agents[seat],
            role=str(roles[seat]),
            side=match.side(seat),
            won=seat in outcome.winners,
            survived=match.game.alive(seat),
            winner=outcome.winner,
            reason=outcome.reason,
            recording=recording,
            **counts,
            **structs.asdict(notes.usage[seat]),
        )
        for seat, counts in enumerate(conduct(match))
    ]


def write_table(path: Path, games: Iterable[Iterable[SeatRow]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(SeatRow.__struct_fields__)
        writer.writerows(structs.astuple(seat) for game in games for seat in game)
