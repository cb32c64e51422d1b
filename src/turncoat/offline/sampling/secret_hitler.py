"""A past for a turn of Secret Hitler. Every deal that fits is as likely as random play makes it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from random import Random

from turncoat.bots.bot import Turn
from turncoat.games.chance import SEED_BYTES
from turncoat.games.events import Move, Play
from turncoat.games.secret_hitler import Board, Deal, Options, Secrets, facts, moves
from turncoat.games.secret_hitler.deal import ROLES
from turncoat.games.secret_hitler.terms import HAND, PARTIES, Cards, Policy, Role, party_of

Way = tuple[Cards, int, int]  # Cards as drawn, and the index of each of a session's discards.


@cache
def all_ways(size: int) -> tuple[Way, ...]:
    discards = list(product(range(HAND), range(HAND - 1))) if size == HAND else [(0, 0)]
    return tuple((drawn, *pair) for drawn in product(PARTIES, repeat=size) for pair in discards)


@dataclass
class Draw:
    """A session's hand or a single card, and what the seat has learnt of it."""

    size: int
    passed: Cards | None = None
    discarded: Policy | None = None  # By the president.
    enacted: Policy | None = None

    def ways(self, seen: Sequence[Policy | None]) -> Iterator[Way]:
        for drawn, first, second in all_ways(self.size):
            passed = tuple(sorted(drawn[:first] + drawn[first + 1 :]))
            if (
                all(known in (None, card) for known, card in zip(seen, drawn, strict=True))
                and self.passed in (None, passed)
                and self.discarded in (None, drawn[first])
                and (self.enacted is None or self.enacted == passed[1 - second])
            ):
                yield drawn, first, second


@dataclass
class Shuffle:
    """The deck between two shuffles. Everyone knows what it is made of."""

    size: int
    liberal: int
    draws: list[Draw] = field(default_factory=list)
    seen: dict[int, Policy] = field(default_factory=dict)  # By place from the top.

    @property
    def drawn(self) -> int:
        return sum(draw.size for draw in self.draws)

    def sample(self, rng: Random) -> list[Way]:
        """A way for each draw and each card left, uniformly among those with enough liberals."""
        choices, top = [], 0
        for draw in self.draws + [Draw(1)] * (self.size - self.drawn):
            choices.append(list(draw.ways([self.seen.get(top + n) for n in range(draw.size)])))
            top += draw.size

        def weights(index: int, liberal: int) -> list[int]:
            return [endings(index + 1, liberal - way[0].count("liberal")) for way in choices[index]]

        @cache
        def endings(index: int, liberal: int) -> int:
            return sum(weights(index, liberal)) if index < len(choices) else liberal == 0

        chosen, liberal = [], self.liberal
        for index, ways in enumerate(choices):
            chosen += rng.choices(ways, weights(index, liberal))
            liberal -= chosen[-1][0].count("liberal")
        return chosen


def shuffles(turn: Turn, options: Options) -> list[Shuffle]:
    found: list[Shuffle] = []
    shuffled, presiding = True, False
    for fact in turn.log:
        match fact:
            case facts.Reshuffled():
                shuffled = True
            case facts.Counted() if shuffled:
                deck, shuffled = Shuffle(fact.deck, options.liberal_policies - fact.liberal), False
                found.append(deck)
            case facts.PresidentDiscarding(president):
                deck.draws.append(Draw(HAND))
                presiding = president == turn.seat
            case facts.HandDealt(cards) if presiding:
                deck.seen.update(enumerate(cards, deck.drawn - HAND))
            case facts.HandDealt(cards):
                deck.draws[-1].passed = cards
            case facts.Discarded(policy) if presiding:
                deck.draws[-1].discarded = policy
            case facts.Enacted(policy=policy):
                deck.draws[-1].enacted = policy
            case facts.PolicyForced(policy):
                deck.seen[deck.drawn] = policy
                deck.draws.append(Draw(1))
            case facts.Peeked(cards):
                deck.seen.update(enumerate(cards, deck.drawn))
    return found


def draw_roles(turn: Turn, board: Board, secrets: Secrets, rng: Random) -> tuple[Role, ...]:
    known = next((f.roles for f in turn.log if isinstance(f, facts.Ended)), secrets.known)
    lineup = board.options.lineup(len(known))
    left = [role for role in ROLES for _ in range(lineup[role] - known.count(role))]
    while True:
        drawn = rng.sample(left, len(left))
        roles = tuple(role or drawn.pop() for role in known)
        if roles.index("hitler") not in board.cleared and all(
            party_of(roles[finding.target]) == finding.party for finding in secrets.findings
        ):
            return roles


def plays(turn: Turn, discards: Iterator[tuple[int, int]]) -> Iterator[Play[Move]]:
    """The move behind each fact. Others' ballots are cast just before they are revealed."""
    for fact, following in zip(turn.log, (*turn.log[1:], None), strict=True):
        match fact:
            case facts.VoteOpened(president, chancellor):
                yield Play(president, moves.Nominate(chancellor))
            case facts.BallotCast(ja) if turn.seat not in getattr(following, "absent", ()):
                yield Play(turn.seat, moves.Vote(ja))
            case facts.BallotsRevealed():
                for seat, ballot in enumerate(fact.ballots):
                    if ballot is not None and seat != turn.seat and seat not in fact.absent:
                        yield Play(seat, moves.Vote(ballot))
                if fact.absent:
                    yield Play(None, None)
            case facts.PresidentDiscarding(president):
                first, second = next(discards)
            case facts.ChancellorDiscarding():
                yield Play(president, moves.Discard(first))
            case facts.Enacted(chancellor=chancellor):
                yield Play(chancellor, moves.Discard(second))
            case facts.VetoAsked(chancellor=chancellor):
                yield Play(chancellor, moves.AskVeto())
            case facts.VetoAgreed() | facts.VetoRefused():
                yield Play(president, moves.AnswerVeto(isinstance(fact, facts.VetoAgreed)))
            case facts.Investigated(president, target):
                yield Play(president, moves.Investigate(target))
            case facts.SpecialElectionCalled(president, target):
                yield Play(president, moves.CallSpecialElection(target))
            case facts.Executed(president, target):
                yield Play(president, moves.Execute(target))
            case facts.HandClaimed():
                yield Play(fact.seat, moves.ClaimHand(fact.round, fact.cards))
            case facts.PeekClaimed():
                yield Play(fact.seat, moves.ClaimPeek(fact.round, fact.cards))
            case facts.PartyClaimed():
                yield Play(fact.seat, moves.ClaimParty(fact.round, fact.target, fact.party))


def draw_past(turn: Turn, rng: Random) -> tuple[Options, Deal, list[Play[Move]]]:
    board, secrets = turn.view.board, turn.view.secrets
    assert isinstance(board, Board) and isinstance(secrets, Secrets)
    decks = [deck.sample(rng) for deck in shuffles(turn, board.options)]
    deal = Deal(
        seed=rng.randbytes(SEED_BYTES),
        roles=draw_roles(turn, board, secrets, rng),
        president=next(f.president for f in turn.log if isinstance(f, facts.NominationOpened)),
        decks=tuple(tuple(card for way in deck for card in way[0]) for deck in decks),
    )
    past = list(plays(turn, (way[1:] for deck in decks for way in deck if len(way[0]) == HAND)))
    past += [Play(seat, rng.choice(moves.VOTES)) for seat in board.voted if seat != turn.seat]
    return board.options, deal, past
