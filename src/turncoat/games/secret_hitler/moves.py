"""What a seat can do."""

from functools import cache

from turncoat.games.events import Move, Seat
from turncoat.games.secret_hitler.terms import Cards, Party


class Nominate(Move, frozen=True):
    target: Seat


class Vote(Move, frozen=True):
    ja: bool


class Discard(Move, frozen=True):
    index: int  # From 0, into the hand.


class AskVeto(Move, frozen=True):
    pass


class AnswerVeto(Move, frozen=True):
    agree: bool


class Investigate(Move, frozen=True):
    target: Seat


class CallSpecialElection(Move, frozen=True):
    target: Seat


class Execute(Move, frozen=True):
    target: Seat


class ClaimHand(Move, frozen=True):
    """The president's three policies or the chancellor's two, fascist ones first."""

    round: int
    cards: Cards


class ClaimPeek(Move, frozen=True):
    round: int
    cards: Cards  # Top first.


class ClaimParty(Move, frozen=True):
    round: int
    target: Seat
    party: Party


Choice = Nominate | Investigate | CallSpecialElection | Execute
Claim = ClaimHand | ClaimPeek | ClaimParty
AnyMove = Choice | Vote | Discard | AskVeto | AnswerVeto | Claim

JA, NEIN = VOTES = Vote(True), Vote(False)
AGREE, REFUSE = VETO_ANSWERS = AnswerVeto(True), AnswerVeto(False)
PRESIDENT_DISCARDS = (Discard(0), Discard(1), Discard(2))
CHANCELLOR_DISCARDS = PRESIDENT_DISCARDS[:2]
DISCARDS_OR_VETO = (*CHANCELLOR_DISCARDS, AskVeto())
CHOICES: dict[str, type[Choice]] = {
    "nomination": Nominate,
    "investigation": Investigate,
    "special_election": CallSpecialElection,
    "execution": Execute,
}


@cache
def choices(phase: str, targets: tuple[Seat, ...]) -> tuple[Choice, ...]:
    return tuple(map(CHOICES[phase], targets))
