"""What the table sees, and what each seat knows besides."""

from typing import Literal

from msgspec import Struct

from turncoat.games import game as base
from turncoat.games.events import Seat
from turncoat.games.secret_hitler.options import Options, Track
from turncoat.games.secret_hitler.rounds import few_alive, term_limited
from turncoat.games.secret_hitler.session import hand_holder
from turncoat.games.secret_hitler.state import Investigation, Seats, State
from turncoat.games.secret_hitler.terms import (
    FASCIST_GOAL,
    LIBERAL_GOAL,
    TRACKER_LIMIT,
    Cards,
    Party,
    Role,
    party_of,
)

# Why a seat knows every role, or only its own.
Insight = Literal["liberal", "fascist", "hitler_small_table", "hitler_house_rule", "hitler_alone"]
UNINFORMED = ("liberal", "hitler_alone")


class TermLimit(Struct, frozen=True):
    seat: Seat
    reason: Literal["last_president", "last_chancellor"]


class Board(base.Board, frozen=True, kw_only=True):
    options: Options  # With the thresholds for Hitler and the veto.
    round: int
    liberal: int
    liberal_goal: int
    fascist: int
    fascist_goal: int
    powers: Track  # One for each space of the fascist track.
    tracker: int
    tracker_limit: int
    deck: int
    discarded: int
    president: Seat
    chancellor: Seat | None  # During a vote, the nominee.
    special_election: bool  # Whether this president was chosen out of turn.
    living: Seats
    term_limits: tuple[TermLimit, ...]
    few_alive: bool  # Five or fewer, so that the last president is not barred.
    voted: Seats
    cleared: Seats  # Certainly not Hitler.
    investigations: tuple[Investigation, ...]


class Finding(Struct, frozen=True):
    target: Seat
    party: Party


class Secrets(base.Secrets, frozen=True):
    role: Role
    party: Party
    insight: Insight
    known: tuple[Role | None, ...]  # By seat.
    hand: Cards
    ballot: bool | None
    findings: tuple[Finding, ...]
    peek: Cards  # As much of it as is still on the deck.


class Reveal(base.Reveal, frozen=True):
    roles: tuple[Role, ...]
    deck: Cards
    hand: Cards
    discards: Cards


def insight(game: State, seat: Seat) -> Insight:
    if (role := game.roles[seat]) != "hitler":
        return role
    if not game.options.informs_hitler(len(game.roles)):
        return "hitler_alone"
    return "hitler_small_table" if len(game.roles) <= 6 else "hitler_house_rule"


def known_roles(game: State, seat: Seat) -> tuple[Role | None, ...]:
    if insight(game, seat) not in UNINFORMED:
        return game.roles
    known: list[Role | None] = [None] * len(game.roles)
    known[seat] = game.roles[seat]
    return tuple(known)


def term_limits(game: State) -> tuple[TermLimit, ...]:
    if (last := game.last_elected) is None:
        return ()
    return tuple(
        TermLimit(seat, "last_chancellor" if seat == last.chancellor else "last_president")
        for seat in term_limited(game)
        if seat in game.living
    )


def board(game: State) -> Board:
    return Board(
        step=game.step,
        phase=game.phase,
        awaited=game.waiting,
        outcome=game.outcome,
        options=game.options,
        round=game.round,
        liberal=game.liberal,
        liberal_goal=LIBERAL_GOAL,
        fascist=game.fascist,
        fascist_goal=FASCIST_GOAL,
        powers=game.options.track(len(game.roles)),
        tracker=game.tracker,
        tracker_limit=TRACKER_LIMIT,
        deck=len(game.deck),
        discarded=len(game.discards),
        president=game.president,
        chancellor=game.chancellor,
        special_election=game.president != game.rotation,
        living=game.living,
        term_limits=term_limits(game),
        few_alive=few_alive(game),
        voted=tuple(seat for seat, ballot in enumerate(game.ballots) if ballot is not None),
        cleared=game.cleared,
        investigations=game.investigations,
    )


def secrets(game: State, seat: Seat) -> Secrets:
    return Secrets(
        role=game.roles[seat],
        party=party_of(game.roles[seat]),
        insight=insight(game, seat),
        known=known_roles(game, seat),
        hand=game.hand if seat == hand_holder(game) else (),
        ballot=game.ballots[seat] if game.ballots else None,
        findings=tuple(
            Finding(past.target, party_of(game.roles[past.target]))
            for past in game.investigations
            if past.president == seat
        ),
        peek=game.deck[: game.peeked] if seat == game.peeker else (),
    )
