"""What the whole table has seen and heard, in a form that can key a cache."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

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
TESTIMONY = {"mafia.found_mafia", "mafia.found_innocent", "mafia.saw_visit", *ROLE_OF}


class Claim(NamedTuple):
    """The role that a player says they have."""

    seat: Seat
    role: str
    cornered: bool  # They spoke once accused or in the vote, changed story, or turned on a rival.
    night: int  # How many nights had passed.
    named: bool  # Someone had already claimed to have found them to be mafia.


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
    claims: tuple[Claim, ...]  # Each player's latest, but a detective is held to that one.
    findings: tuple[Finding, ...]
    sightings: tuple[tuple[Seat, Seat], ...]  # Who says that they saw whom visit a victim.


class Remark(NamedTuple):
    seat: Seat
    after: int | None  # How many facts of the hearer's log came before it.
    phrase: Phrase


Statement = tuple[Seat, int, Phrase]  # With how many nights had passed.
Line = TypeVar("Line", Said, Remark)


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


def lately(chat: Iterable[Line], log: Sequence[Fact]) -> list[Line]:
    """What has been said since this day or this night began."""
    began = next((n for n in range(len(log), 0, -1) if type(log[n - 1]) in (Dawn, NightFell)), 0)
    return [said for said in chat if said.after is None or said.after >= began]


class Claims:
    """Collects who says that they are what, and whether they were under pressure to.

    Who spoke first counts for nothing, since that is only a matter of being quick.
    """

    def __init__(self) -> None:
        self.by_seat: dict[Seat, Claim] = {}
        self.accused: Sequence[Seat] = ()
        self.voting, self.night = False, 0
        self.named: set[Seat] = set()

    def add(self, seat: Seat, role: str) -> None:
        before = self.by_seat.get(seat)
        if before is None or before.role not in (role, "detective"):
            # An answer may fall in the vote only because the rival waited until just before it.
            answering = any(claim.role == role for claim in self.by_seat.values())
            cornered = before is not None or seat in self.accused or (self.voting and not answering)
            self.by_seat[seat] = Claim(seat, role, cornered, self.night, seat in self.named)

    def imply(self, finding: Finding) -> Finding:
        self.add(finding.seat, "detective")
        if finding.mafia:
            self.named.add(finding.target)
            rival = self.by_seat.get(finding.target)
            if rival and rival.role == "detective":
                # A true detective hits on the rival by chance, and a false one by choice.
                self.by_seat[finding.seat] = self.by_seat[finding.seat]._replace(cornered=True)
        return finding


class Told(NamedTuple):
    """The part of a public record that only the log and the chat have."""

    quiet_nights: tuple[bool, ...]
    ballots: tuple[Eliminated, ...]
    claims: tuple[Claim, ...]
    findings: tuple[Finding, ...]
    sightings: tuple[tuple[Seat, Seat], ...]


@lru_cache(maxsize=32)
def retell(facts: tuple[Fact, ...], statements: tuple[Statement, ...]) -> Told:
    """Every seat is told the same facts, and most turns add none, so the cache serves most."""
    nights, ballots, claims = [], [], Claims()
    # A result can be corrected on the day of the claim. After that, the first version counts too.
    results: dict[tuple[int, Seat, Seat], Finding] = {}
    for fact in facts:
        if isinstance(fact, ResultClaimed):
            finding = claims.imply(Finding(fact.seat, fact.target, fact.mafia))
            results[fact.day, fact.seat, fact.target] = finding
        elif isinstance(fact, RoleClaimed):
            claims.add(fact.seat, fact.role)
        elif isinstance(fact, Accused):
            claims.accused = fact.seats[:1]
        elif isinstance(fact, BallotOpened):
            claims.voting |= fact.ballot == "open_ballot"
        elif isinstance(fact, Eliminated):
            ballots.append(fact)
            claims.accused, claims.voting = (), False
        elif isinstance(fact, Dawn):
            nights.append(not fact.deaths)
            claims.night += 1

    findings, sightings, on_record = dict.fromkeys(results.values()), [], set(claims.by_seat)
    claims.accused, claims.voting = (), False
    for seat, night, phrase in statements:
        key, about = phrase.key, phrase.seats
        claims.night = night
        if key in ("mafia.found_mafia", "mafia.found_innocent") and len(about) == 1:
            finding = Finding(seat, about[0], key == "mafia.found_mafia")
            if finding not in findings:  # Put into words, a result is not claimed a second time.
                findings[claims.imply(finding)] = None
        elif key == "mafia.saw_visit" and len(about) == 2:
            sightings.append((seat, about[0]))
            claims.add(seat, "tracker")
        elif key in ROLE_OF and seat not in on_record:
            claims.add(seat, ROLE_OF[key])
    seen = tuple(dict.fromkeys(sightings))
    return Told(tuple(nights), tuple(ballots), (*claims.by_seat.values(),), (*findings,), seen)


def read(board: MafiaBoard, log: Sequence[Fact], chat: Iterable[Said]) -> PublicRecord:
    testifying = [said for said in chat if (it := said.speech.phrase) and it.key in TESTIMONY]
    statements = remarks(testifying, sum(board.lineup.values()))
    dawns = [place for place, fact in enumerate(log) if type(fact) is Dawn]
    dated = [
        (seat, len(dawns) if after is None else bisect_left(dawns, after), phrase)
        for seat, after, phrase in statements
    ]
    told = retell(tuple([fact for fact in log if type(fact) in TELLING]), tuple(dated))
    nights = told.quiet_nights
    return PublicRecord(
        lineup=tuple(board.lineup.items()),
        parity=board.options.mafia_win == "parity",
        undecided=board.phase not in ("last_shot", "over"),
        nights=(False, *nights[1:]) if nights and board.options.peaceful_night else nights,
        deaths=board.deaths,
        unmasked=board.unmasked,
        ballots=told.ballots,
        claims=told.claims,
        findings=told.findings,
        sightings=told.sightings,
    )
