"""Secret Hitler behind the game interface: who may do what, and which rule takes it."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from turncoat.games.events import EVERYONE, Audience, Event, Events, Fact, Move, Seat
from turncoat.games.game import TABLE, IllegalClaim, IllegalMove
from turncoat.games.secret_hitler import claims, election, facts, moves, powers, session, views
from turncoat.games.secret_hitler.state import State
from turncoat.games.secret_hitler.terms import SESSION, Party, party_of

RULINGS: dict[type[Move], Callable[[State, Seat, Any], Events]] = {
    moves.Nominate: lambda game, _, move: election.nominate(game, move.target),
    moves.Vote: lambda game, seat, move: election.vote(game, seat, move.ja),
    moves.Discard: lambda game, seat, move: session.discard(game, seat, move.index),
    moves.AskVeto: lambda game, _, move: session.ask_veto(game),
    moves.AnswerVeto: lambda game, _, move: (
        session.agree_veto(game) if move.agree else session.refuse_veto(game)
    ),
    moves.Investigate: lambda game, _, move: powers.investigate(game, move.target),
    moves.CallSpecialElection: lambda game, _, move: powers.call_special_election(
        game, move.target
    ),
    moves.Execute: lambda game, _, move: powers.execute(game, move.target),
    moves.ClaimHand: claims.make_claim,
    moves.ClaimPeek: claims.make_claim,
    moves.ClaimParty: claims.make_claim,
}


def unchosen(fact: Fact, absent: tuple[Seat, ...]) -> Fact:
    """The fact, saying that it came of moves that were made for the absent."""
    match fact:
        case facts.BallotsRevealed():
            return replace(fact, absent=absent)
        case facts.Decision() | facts.Discarded():
            return replace(fact, moved_on=True)
    return fact


class SecretHitler(State, kw_only=True):
    def awaited(self) -> Sequence[Seat]:
        return self.waiting

    def legal_moves(self, seat: Seat) -> Sequence[Move]:
        phase = self.phase
        if phase == "vote":
            return moves.VOTES if seat in self.living else ()
        if seat not in self.waiting:
            return moves.CHANCELLOR_DISCARDS if seat == self.fallback() else ()
        if phase in moves.CHOICES:
            return moves.choices(phase, self.candidates)
        if phase == "president_discard":
            return moves.PRESIDENT_DISCARDS
        if phase == "veto":
            return moves.VETO_ANSWERS
        return moves.DISCARDS_OR_VETO if session.may_ask_veto(self) else moves.CHANCELLOR_DISCARDS

    def claims(self, seat: Seat) -> Sequence[Move]:
        return claims.claims_of(self, seat)

    def allows_claims(self) -> bool:
        return self.options.claims

    def apply(self, seat: Seat, move: Move) -> Events:
        if move not in self.legal_moves(seat) and move not in self.claims(seat):
            if isinstance(move, moves.Claim):
                raise IllegalClaim.of(seat, move, self.claims(seat))
            raise IllegalMove(f"seat {seat} cannot play {move} in the {self.phase} phase")
        return RULINGS[type(move)](self, seat, move)

    def move_on(self) -> Events:
        absent = self.waiting
        events = [event for seat in absent for event in self.apply(seat, self.passive(seat))]
        return [Event(unchosen(event.fact, absent), event.audience) for event in events]

    def passive(self, seat: Seat) -> Move:
        """The move made for an absent seat. It never looks at a role or a card."""
        match self.phase:
            case "vote":
                return moves.NEIN
            case "veto":
                return moves.REFUSE
            case "chancellor_discard":
                return self.chance.choice(moves.CHANCELLOR_DISCARDS)
        return self.chance.choice(self.legal_moves(seat))

    def lift_limits(self) -> None:
        self.vetoes_left = None

    def alive(self, seat: Seat) -> bool:
        return seat in self.living

    def side(self, seat: Seat) -> Party:
        return party_of(self.roles[seat])

    def board(self) -> views.Board:
        return views.board(self)

    def secrets(self, seat: Seat) -> views.Secrets:
        return views.secrets(self, seat)

    def reveal(self) -> views.Reveal:
        return views.Reveal(self.roles, self.deck, self.hand, self.discards)

    def channels(self, seat: Seat) -> dict[str, Audience]:
        silence = self.options.silent_sessions and self.phase in SESSION
        return {TABLE: EVERYONE} if self.outcome or (seat in self.living and not silence) else {}

    def time_limit(self) -> float | None:
        match self.phase:
            case "nomination":
                return self.options.nomination_seconds or None
            case "vote":
                return self.options.vote_seconds or None
            case "president_discard" | "chancellor_discard" | "veto":
                return self.options.session_seconds or None
            case "investigation" | "special_election" | "execution":
                return self.options.power_seconds or None
        return None

    def changeable(self) -> bool:
        return self.phase == "vote"

    def discussing(self) -> bool:
        return self.phase == "vote" or self.phase in moves.CHOICES

    def fallback(self) -> Seat | None:
        return self.chancellor if self.phase == "veto" else None
