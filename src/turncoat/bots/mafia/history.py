"""What the whole table has seen and heard, in a form that can key a cache."""

from collections.abc import Iterator
from typing import NamedTuple

from turncoat.bots.bot import Turn
from turncoat.games.events import Seat
from turncoat.games.game import TABLE
from turncoat.games.mafia.facts import (
    Cast,
    Dawn,
    Death,
    Eliminated,
    Identity,
    ResultClaimed,
    RoleClaimed,
)
from turncoat.games.mafia.phrases import ROLE_OF
from turncoat.games.mafia.views import MafiaBoard
from turncoat.games.speech import Phrase

TELLING = (Dawn, Eliminated, ResultClaimed)


class Finding(NamedTuple):
    """What a player says that an investigation showed."""

    seat: Seat
    target: Seat
    mafia: bool


class History(NamedTuple):
    lineup: tuple[tuple[str, int], ...]
    nights: int
    deaths: tuple[Death, ...]
    unmasked: tuple[Identity, ...]
    ballots: tuple[tuple[Cast, ...], ...]
    claimed: tuple[tuple[Seat, str], ...]  # Each player's latest role.
    findings: tuple[Finding, ...]
    sightings: tuple[tuple[Seat, Seat], ...]  # Who says that they saw whom visit a victim.


def heard(turn: Turn) -> Iterator[tuple[Seat, Phrase]]:
    """Catalogue messages to the table. Any client can send one, so its seats are checked."""
    seats = set(range(len(turn.names)))
    for said in turn.chat:
        phrase = said.speech.phrase
        if said.seat is None or not phrase or said.speech.channel != TABLE:
            continue
        if seats.issuperset(phrase.seats):
            yield said.seat, phrase


def read(turn: Turn, board: MafiaBoard) -> History:
    nights, ballots = 0, []
    # A result can be corrected on the day of the claim. After that, the first version counts too.
    results: dict[tuple[int, Seat, Seat], Finding] = {}
    for fact in [fact for fact in turn.log if type(fact) in TELLING]:
        if isinstance(fact, ResultClaimed):
            finding = Finding(fact.seat, fact.target, fact.mafia)
            results[fact.day, fact.seat, fact.target] = finding
        elif isinstance(fact, Eliminated):
            ballots.append(fact.votes)
        else:
            nights += 1

    findings, sightings = [*results.values()], []
    claimed: dict[Seat, str] = {}
    for seat, phrase in heard(turn):
        match phrase.key, phrase.seats:
            case "mafia.found_mafia" | "mafia.found_innocent", (target,):
                findings.append(Finding(seat, target, phrase.key == "mafia.found_mafia"))
            case "mafia.saw_visit", (visitor, _):
                sightings.append((seat, visitor))
            case key, () if key in ROLE_OF:
                claimed[seat] = ROLE_OF[key]
    claimed |= {claim.seat: claim.role for claim in board.claims if isinstance(claim, RoleClaimed)}
    implied = {seat: "tracker" for seat, _ in sightings} | {f.seat: "detective" for f in findings}
    return History(
        lineup=tuple(board.lineup.items()),
        nights=nights,
        deaths=board.deaths,
        unmasked=board.unmasked,
        ballots=tuple(ballots),
        claimed=tuple(sorted((claimed | implied).items())),
        findings=tuple(dict.fromkeys(findings)),
        sightings=tuple(dict.fromkeys(sightings)),
    )
