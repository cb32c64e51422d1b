"""What a returning player is told again, picked from what they were told before."""

from typing import TypeVar

from turncoat.games.events import Fact, Seat
from turncoat.games.secret_hitler import SecretHitler, facts
from turncoat.games.secret_hitler.terms import HAND

F = TypeVar("F", bound=Fact)
LASTING = (facts.Investigated, facts.PartySeen, facts.Executed)
OPENINGS = (
    facts.NominationOpened,
    facts.VoteOpened,
    facts.PresidentDiscarding,
    facts.ChancellorDiscarding,
    facts.PowerDue,
    facts.Ended,
)


def last(kind: type[F], log: list[Fact]) -> list[F]:
    return [fact for fact in log if isinstance(fact, kind)][-1:]


def reminders(game: SecretHitler, seat: Seat, log: list[Fact]) -> list[Fact]:
    told: list[Fact] = [fact for fact in log if isinstance(fact, LASTING)]
    if len(game.secrets(seat).peek) == HAND:
        told += last(facts.Peeked, log)
    if game.tracker:
        told += last(facts.GovernmentFailed, log)
    opening = max(index for index, fact in enumerate(log) if isinstance(fact, OPENINGS))
    phase = log[opening:]
    told += [phase[0], *last(facts.HandDealt, phase), *last(facts.BallotCast, phase)]
    if game.phase == "veto":
        told += last(facts.VetoAsked, phase)
    return told
