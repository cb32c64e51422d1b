"""What the whole table has seen and heard, in a form that can key a cache."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from turncoat.games.events import Fact, Seat
from turncoat.games.game import TABLE
from turncoat.games.mafia.facts import (
    Accused,
    BallotOpened,
    Dawn,
    Death,
    Eliminated,
    Identity,
    NightFell,
    ResultClaimed,
    RoleClaimed,
)
from turncoat.games.mafia.phrases import ROLE_OF
from turncoat.games.mafia.views import MafiaBoard
from turncoat.games.speech import Phrase, Said

TELLING = {Accused, BallotOpened, Dawn, Eliminated, ResultClaimed, RoleClaimed}


class Claim(NamedTuple):
    """The role that a player says they have."""

    seat: Seat
    role: str
    cornered: bool  # They spoke once accused or in the vote, changed story, or turned on a rival.


class Finding(NamedTuple):
    """What a player says that an investigation showed."""

    seat: Seat
    target: Seat
    mafia: bool


class PublicRecord(NamedTuple):
    lineup: tuple[tuple[str, int], ...]
    parity: bool  # The mafia win by matching the rest.
    undecided: bool  # The rules have looked for a winner since the latest death, and found none.
    nights: tuple[bool, ...]  # For each, whether the mafia could kill and yet nobody died.
    deaths: tuple[Death, ...]
    unmasked: tuple[Identity, ...]
    ballots: tuple[Eliminated, ...]
    claims: tuple[Claim, ...]  # Each player's latest.
    findings: tuple[Finding, ...]
    sightings: tuple[tuple[Seat, Seat], ...]  # Who says that they saw whom visit a victim.


class Remark(NamedTuple):
    seat: Seat
    after: int | None  # How many facts of the hearer's log came before it.
    phrase: Phrase


def remarks(chat: Iterable[Said], players: int, channel: str = TABLE) -> list[Remark]:
    """Catalogue messages. A program can send any phrase, so its seats are checked."""
    seats = set(range(players))
    return [
        Remark(said.seat, said.after, phrase)
        for said in chat
        if (phrase := said.speech.phrase)
        and said.seat is not None
        and said.speech.channel == channel
        and seats.issuperset(phrase.seats)
    ]


def lately(heard: Iterable[Remark], log: Sequence[Fact]) -> list[Remark]:
    """Those made since this day or this night began."""
    began = next((n for n in range(len(log), 0, -1) if type(log[n - 1]) in (Dawn, NightFell)), 0)
    return [remark for remark in heard if remark.after is None or remark.after >= began]


class Claims:
    """Collects who says that they are what, and whether they were under pressure to.

    Who spoke first counts for nothing, since that is only a matter of being quick.
    """

    def __init__(self) -> None:
        self.by_seat: dict[Seat, Claim] = {}
        self.pressed: Sequence[Seat] = ()

    def add(self, seat: Seat, role: str) -> None:
        before = self.by_seat.get(seat)
        if before is None or before.role not in (role, "detective"):
            cornered = before is not None or seat in self.pressed
            self.by_seat[seat] = Claim(seat, role, cornered)

    def imply(self, finding: Finding) -> Finding:
        self.add(finding.seat, "detective")
        rival = self.by_seat.get(finding.target)
        if finding.mafia and rival and rival.role == "detective":
            # A true detective hits on the rival by chance, and a false one by choice.
            self.by_seat[finding.seat] = Claim(finding.seat, "detective", cornered=True)
        return finding


def read(board: MafiaBoard, log: Iterable[Fact], heard: Iterable[Remark]) -> PublicRecord:
    nights: list[bool] = []
    ballots, claims = [], Claims()
    # A result can be corrected on the day of the claim. After that, the first version counts too.
    results: dict[tuple[int, Seat, Seat], Finding] = {}
    for fact in [fact for fact in log if type(fact) in TELLING]:
        if isinstance(fact, ResultClaimed):
            finding = claims.imply(Finding(fact.seat, fact.target, fact.mafia))
            results[fact.day, fact.seat, fact.target] = finding
        elif isinstance(fact, RoleClaimed):
            claims.add(fact.seat, fact.role)
        elif isinstance(fact, Accused):
            claims.pressed = fact.seats[:1]
        elif isinstance(fact, BallotOpened) and fact.ballot == "open_ballot":
            claims.pressed = fact.candidates
        elif isinstance(fact, Eliminated):
            ballots.append(fact)
            claims.pressed = ()
        elif isinstance(fact, Dawn):
            peaceful = board.options.peaceful_night and not nights
            nights.append(not fact.deaths and not peaceful)

    findings, sightings, on_record = [*results.values()], [], set(claims.by_seat)
    claims.pressed = ()
    for seat, _, phrase in heard:
        key, about = phrase.key, phrase.seats
        if key in ("mafia.found_mafia", "mafia.found_innocent") and len(about) == 1:
            findings.append(claims.imply(Finding(seat, about[0], key == "mafia.found_mafia")))
        elif key == "mafia.saw_visit" and len(about) == 2:
            sightings.append((seat, about[0]))
            claims.add(seat, "tracker")
        elif key in ROLE_OF and seat not in on_record:
            claims.add(seat, ROLE_OF[key])
    return PublicRecord(
        lineup=tuple(board.lineup.items()),
        parity=board.options.mafia_win == "parity",
        undecided=board.phase not in ("last_shot", "over"),
        nights=tuple(nights),
        deaths=board.deaths,
        unmasked=board.unmasked,
        ballots=tuple(ballots),
        claims=tuple(claims.by_seat.values()),
        findings=tuple(dict.fromkeys(findings)),
        sightings=tuple(dict.fromkeys(sightings)),
    )
