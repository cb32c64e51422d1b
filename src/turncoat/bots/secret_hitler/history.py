"""A seat's log, read into one record for each round."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from turncoat.games.events import Fact, Seat
from turncoat.games.secret_hitler import facts
from turncoat.games.secret_hitler.terms import HAND, Cards, Party, Policy, Power


class Round(Struct, frozen=True, gc=False, cache_hash=True):
    """Hands are counted in liberal policies."""

    president: Seat
    chancellor: Seat | None = None
    ballots: tuple[bool | None, ...] = ()
    barred: tuple[Seat, ...] = ()  # Who could not be nominated.
    elected: bool = False
    veto: Literal["asked", "agreed", "refused"] | None = None
    enacted: Policy | None = None
    forced: Policy | None = None
    power: Power | None = None
    target: Seat | None = None

    drawn_claim: int | None = None
    passed_claim: int | None = None
    peek_claim: Cards | None = None
    party_claim: Party | None = None

    # Only in the rounds as one seat saw them.
    drawn: int | None = None
    passed: int | None = None
    peek: Cards | None = None
    party: Party | None = None
    witnessed: bool = False  # It held the cards, or was the target of the power.

    @property
    def governed(self) -> bool:
        """Whether a session was played to its end."""
        return self.enacted is not None or self.veto == "agreed"

    @property
    def disputed(self) -> bool:
        """Whether a liberal policy went missing, and the two officers blame each other."""
        return self.enacted != "liberal" and bool(self.drawn_claim) and self.passed_claim == 0

    @property
    def quarrels(self) -> list[tuple[Seat, Seat]]:
        """The president, paired with each seat whose word stands against theirs."""
        chancellor = self.chancellor if self.disputed else None
        accused = self.target if self.party_claim == "fascist" else None
        return [(self.president, seat) for seat in (chancellor, accused) if seat is not None]


Rounds = tuple[Round, ...]
Notes = dict[str, Any]


def hand_claim(fact: facts.HandClaimed) -> Notes:
    field = "drawn_claim" if len(fact.cards) == HAND else "passed_claim"
    return {field: fact.cards.count("liberal")}


PUBLIC: dict[type[Fact], Callable[[Any], Notes]] = {
    facts.BallotsRevealed: lambda fact: {
        "chancellor": fact.chancellor,
        "ballots": fact.ballots,
        "elected": fact.elected,
    },
    facts.VetoAsked: lambda _: {"veto": "asked"},
    facts.VetoAgreed: lambda _: {"veto": "agreed"},
    facts.VetoRefused: lambda _: {"veto": "refused"},
    facts.Enacted: lambda fact: {"enacted": fact.policy},
    facts.PolicyForced: lambda fact: {"forced": fact.policy},
    facts.PowerDue: lambda fact: {"power": fact.power},
    facts.Investigated: lambda fact: {"target": fact.target},
    facts.SpecialElectionCalled: lambda fact: {"target": fact.target},
    facts.Executed: lambda fact: {"target": fact.target},
    facts.HandClaimed: hand_claim,
    facts.PeekClaimed: lambda fact: {"peek_claim": fact.cards},
    facts.PartyClaimed: lambda fact: {"party_claim": fact.party},
}
PRIVATE = (facts.HandDealt, facts.Discarded, facts.Peeked, facts.PartySeen)


def private_notes(fact: Fact, so_far: Round) -> Notes:
    match fact:
        case facts.HandDealt(cards):
            return {"drawn" if len(cards) == HAND else "passed": cards.count("liberal")}
        case facts.Discarded(policy) if so_far.drawn is not None:
            return {"passed": so_far.drawn - (policy == "liberal")}
        case facts.Peeked(cards):
            return {"peek": cards}
        case facts.PartySeen(_, party):
            return {"party": party}
    return {}


class History:
    """Reads logs. Given one that goes on from the last, it reads only what is new."""

    def __init__(self) -> None:
        self.log: tuple[Fact, ...] = ()
        self.public: list[Round] = []
        self.own: list[Round] = []

    def read(self, log: Sequence[Fact]) -> tuple[Rounds, Rounds]:
        """The rounds as the table saw them, and as this seat did."""
        log = tuple(log)
        if log[: len(self.log)] != self.log:
            self.log, self.public, self.own = (), [], []
        for fact in log[len(self.log) :]:
            self._note(fact)
        self.log = log
        return tuple(self.public), tuple(self.own)

    def _note(self, fact: Fact) -> None:
        kind, public, own = type(fact), self.public, self.own
        if kind in PUBLIC:
            # A claim names its round, since it can come after the next has opened.
            place, notes = getattr(fact, "round", 0) - 1, PUBLIC[kind](fact)
            public[place] = replace(public[place], **notes)
            own[place] = replace(own[place], **notes)
        elif kind in PRIVATE:
            own[-1] = replace(own[-1], **private_notes(fact, own[-1]))
        elif isinstance(fact, facts.NominationOpened):
            public.append(Round(fact.president, barred=fact.barred))
            own.append(public[-1])


def read(log: Sequence[Fact]) -> tuple[Rounds, Rounds]:
    return History().read(log)


def until_vote(log: Sequence[Fact], number: int) -> Sequence[Fact]:
    """The facts before the ballots of that round were revealed. Each round has one vote."""
    votes = [place for place, fact in enumerate(log) if isinstance(fact, facts.BallotsRevealed)]
    return log[: votes[number - 1]]


def through_session(log: Sequence[Fact], number: int) -> Sequence[Fact]:
    """The facts up to the policy or the veto that ended the session of that round."""
    later = range(len(until_vote(log, number)), len(log))
    end = next(at for at in later if isinstance(log[at], facts.Enacted | facts.VetoAgreed))
    return log[: end + 1]


def failures(log: Sequence[Fact]) -> int:
    """Where the election tracker stands for a vote that follows these facts."""
    for fact in reversed(log):
        if isinstance(fact, facts.GovernmentFailed):
            return fact.times
        if isinstance(fact, facts.Enacted | facts.PolicyForced):
            break
    return 0


def as_witnessed(rounds: Rounds, seat: Seat) -> Rounds:
    """The same rounds, with those marked in which that seat had a part."""
    return tuple(
        replace(round, witnessed=True)
        if round.elected and seat in (round.president, round.chancellor, round.target)
        else round
        for round in rounds
    )


def as_claimed(rounds: Rounds, seat: Seat) -> Rounds:
    """The rounds as that seat would have seen them, had it found whom it says it found."""
    return tuple(
        replace(round, party=round.party_claim)
        if round.president == seat and round.party_claim
        else round
        for round in rounds
    )


def amend(rounds: Rounds, number: int, **changes: Any) -> Rounds:
    """The same rounds, had the one of that number gone otherwise."""
    return (*rounds[: number - 1], replace(rounds[number - 1], **changes), *rounds[number:])
