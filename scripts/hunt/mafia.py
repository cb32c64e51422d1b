"""Mafia's tricks, each the default bot with one habit, and the signs that the table can see."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Literal

from scripts.hunt import mafia_habits as habits
from scripts.hunt.quarry import Quarry, Trick
from turncoat import Bot, Match
from turncoat.games.events import Seat
from turncoat.games.mafia.facts import Accused, Dawn, Eliminated, ResultClaimed, RoleClaimed

Timing = Literal["in_turn", "first", "last"]
ANY_TIME: tuple[Timing, ...] = ("in_turn", "first", "last")


def family(side: str, timings: Sequence[Timing], **rules: Callable[..., object]) -> list[Trick]:
    name = ", ".join(f"{part} {rule.__name__}" for part, rule in rules.items()) or "as usual"
    bot: Callable[[Random], Bot] = partial(habits.Habitual, **rules)
    return [Trick(f"{name} ({timing})", side, bot, timing) for timing in timings]


def tricks() -> Iterator[Trick]:
    for side in ("mafia", "town"):
        yield from family(side, ("first", "last"))
        for talk in (habits.never, habits.asks_every_role):
            yield from family(side, ("in_turn",), talk=talk)
        yield from family(side, ("last",), vote=habits.with_the_crowd)
        yield from family(side, ("in_turn",), claim=habits.never)
    yield from family("mafia", ANY_TIME, vote=habits.as_a_bloc)
    yield from family("mafia", ("first",), vote=habits.as_a_bloc, talk=habits.campaigns)
    yield from family("mafia", ("in_turn",), talk=habits.campaigns)
    yield from family("mafia", ("in_turn",), talk=habits.vouches_for_the_team)
    for vote in (habits.against_a_teammate, habits.as_a_citizen, habits.against_the_first_claimant):
        yield from family("mafia", ("first",), vote=vote)
    for claim in habits.BLUFFS:
        yield from family("mafia", ("in_turn",), claim=claim)
    for kill in (habits.at_random, habits.never_a_claimant, habits.the_hunter_first):
        yield from family("mafia", ("in_turn",), kill=kill)
    for vote in habits.TOWN_VOTES:
        yield from family("town", ("first",), vote=vote)
    for claim in habits.DISCLOSURES:
        yield from family("town", ("in_turn",), claim=claim)
    for act in (habits.reveals_at_once, habits.shoots_at_once):
        yield from family("town", ("in_turn",), act=act)


def claim_signs(match: Match) -> Iterator[tuple[Seat, Hashable]]:
    claimants: dict[str, list[Seat]] = {}
    first_days: dict[str, int] = {}
    named: set[Seat] = set()
    accused: Sequence[Seat] = ()
    dead: set[Seat] = set()
    for fact in match.log():
        if isinstance(fact, Accused):
            accused = fact.seats
        elif isinstance(fact, Dawn):
            accused = ()
            dead |= {death.seat for death in fact.deaths}
        elif isinstance(fact, RoleClaimed):
            earlier = claimants.setdefault(fact.role, [])
            earlier.append(fact.seat)
            occasion = "named" if fact.seat in named else "accused" * (fact.seat in accused)
            yield fact.seat, f"claims {fact.role}"
            yield fact.seat, f"claims {fact.role} as number {len(earlier)}"
            yield fact.seat, f"claims {fact.role} on day {fact.day}"
            if first_days.setdefault(fact.role, fact.day) < fact.day:
                yield fact.seat, f"claims {fact.role} on a later day than another did"
            yield fact.seat, f"claims {fact.role} when {occasion or 'at ease'}"
        elif isinstance(fact, ResultClaimed):
            result = f"finds {'mafia' if fact.mafia else 'innocent'}"
            yield fact.seat, result
            if fact.target not in dead:  # The rules have shown the side of the dead.
                yield fact.target, f"is one whom a claimant {result}"
            if fact.target in dead or fact.target in claimants.get("detective", ()):
                yield fact.seat, f"{result}: {'the dead' if fact.target in dead else 'a claimant'}"
            named |= {fact.target} if fact.mafia else set()


def story_signs(match: Match) -> Iterator[tuple[Seat, Hashable]]:
    """How a player's claims fit each other, and their votes."""
    claimed: set[Seat] = set()
    results: dict[Seat, dict[Seat, bool]] = defaultdict(dict)
    for fact in match.log():
        if isinstance(fact, RoleClaimed):
            if fact.seat in claimed:
                yield fact.seat, "claims a second role"
            claimed.add(fact.seat)
        elif isinstance(fact, ResultClaimed):
            results[fact.seat][fact.target] = fact.mafia
        elif isinstance(fact, Eliminated):
            for vote in fact.votes:
                told = results[vote.voter]
                others = [told.get(other.voter) for other in fact.votes if other is not vote]
                if all(result is False for result in others):
                    continue  # It has cleared everyone, and must vote for someone.
                if vote.target in told:
                    found = "mafia" if told[vote.target] else "innocent"
                    yield vote.voter, f"votes for one whom it finds {found}"
                elif any(others):
                    yield vote.voter, "spares one whom it finds mafia"


def vote_signs(match: Match) -> Iterator[tuple[Seat, Hashable]]:
    for fact in match.log():
        if isinstance(fact, Eliminated) and (death := fact.death):
            targets = [vote.target for vote in fact.votes]
            for vote in fact.votes:
                if vote.voter != death.seat:
                    did = "votes out" if vote.target == death.seat else "spares"
                    yield vote.voter, f"{did} one of the {death.side}"
                    if targets.count(vote.target) == 1:
                        yield vote.voter, "votes alone"


def signs(match: Match) -> Iterator[tuple[Seat, Hashable]]:
    yield from {*claim_signs(match), *story_signs(match), *vote_signs(match)}
    phrases = ((said.seat, said.speech.phrase) for said in match.chat())
    yield from {(seat, f"says {said.key}") for seat, said in phrases if said and seat is not None}


def labels(match: Match, seat: Seat) -> list[str]:
    """Three in four are town to begin with, so a sign is scored on the mafia and on town roles."""
    side = match.side(seat)
    return [side if side != "town" else match.game.reveal().roles[seat]]  # type: ignore[attr-defined]


QUARRY = Quarry(list(tricks()), signs, labels)
