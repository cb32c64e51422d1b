"""Secret Hitler as actions and bits."""

from itertools import product
from typing import get_args

from msgspec.structs import replace

from turncoat.bots.bot import Turn
from turncoat.envs.incremental import IncrementalEncoding, Memory
from turncoat.games.events import Audience, Fact, Move, Seat
from turncoat.games.secret_hitler import Board, Secrets, facts, moves
from turncoat.games.secret_hitler.claims import card_stories
from turncoat.games.secret_hitler.terms import HAND, PARTIES, Cards, Phase, Role

PHASES, ROLES = get_args(Phase), get_args(Role)
ROUNDS = 30  # Ten policies, each after two failed votes. Only vetoes make a game longer.
# Most facts are of these kinds and set no bit, so they are turned away before any matching.
UNRECORDED = {facts.BallotCast, facts.Counted, facts.GovernmentFailed, facts.RoleDealt}


class SecretHitlerEncoding(IncrementalEncoding):
    quiet = frozenset({facts.BallotCast, facts.HandClaimed, facts.PeekClaimed, facts.PartyClaimed})

    def __init__(self, sample: Turn) -> None:
        board, n = sample.view.board, len(sample.names)
        assert isinstance(board, Board)
        self.actions = (
            *moves.VOTES,
            *moves.PRESIDENT_DISCARDS,
            moves.AskVeto(),
            *moves.VETO_ANSWERS,
            *(choice(seat) for choice in moves.CHOICES.values() for seat in range(n)),
            *card_stories(0, "president_hand"),
            *card_stories(0, "chancellor_hand"),
            *card_stories(0, "peek"),
            *(moves.ClaimParty(0, seat, party) for seat, party in product(range(n), PARTIES)),
        )
        offices = ("seat", "president", "chancellor", "living", "barred", "cleared", "investigated")
        self.shapes = {
            **dict.fromkeys(offices, (n,)),
            "phase": (len(PHASES),),
            "liberal": (board.liberal_goal + 1,),
            "fascist": (board.fascist_goal + 1,),
            "tracker": (board.tracker_limit,),
            "deck": (board.options.liberal_policies + board.options.fascist_policies + 1,),
            "roles": (n, len(ROLES)),
            "findings": (n, 2),
            "hand": (HAND, 2),
            "peek": (HAND, 2),
            "past_government": (ROUNDS, 2, n),
            "past_ballots": (ROUNDS, n, 2),
            "past_policy": (ROUNDS, 2),
            "past_veto": (ROUNDS, 2),
            "past_target": (ROUNDS, n),
            "past_hand": (ROUNDS, HAND, 2),
            "past_discard": (ROUNDS, 2),
            "past_peek": (ROUNDS, HAND, 2),
            "claimed_hands": (ROUNDS, 2, HAND, 2),
            "claimed_peek": (ROUNDS, HAND, 2),
            "claimed_party": (ROUNDS, 2),
        }
        self.aging = tuple(name for name in self.shapes if name.startswith(("past_", "claimed_")))

    def action(self, move: Move) -> Move:
        """Only one round's claims are open at a time, so an action need not name it."""
        return replace(move, round=0) if isinstance(move, moves.Claim) else move

    def now(self, board: Board) -> int:
        return board.round

    def board_bits(self, board: Board) -> list[int]:
        at = self.at
        bits = [
            at["president"][board.president],
            at["phase"][PHASES.index(board.phase)],
            at["liberal"][board.liberal],
            at["fascist"][board.fascist],
            at["tracker"][board.tracker],
            at["deck"][board.deck],
            *map(at["living"].__getitem__, board.living),
            *map(at["cleared"].__getitem__, board.cleared),
        ]
        if board.chancellor is not None:
            bits.append(at["chancellor"][board.chancellor])
        for limit in board.term_limits:
            bits.append(at["barred"][limit.seat])
        for past in board.investigations:
            bits.append(at["investigated"][past.target])
        return bits

    def secret_bits(self, seat: Seat, board: Board, secrets: Secrets) -> list[int]:
        at = self.at
        bits = [at["seat"][seat]]
        for other, role in enumerate(secrets.known):
            if role:
                bits.append(at["roles"][other][ROLES.index(role)])
        for finding in secrets.findings:
            bits.append(at["findings"][finding.target][PARTIES.index(finding.party)])
        if secrets.hand or secrets.peek:
            bits += laid(secrets.hand, at["hand"]) + laid(secrets.peek, at["peek"])
        return bits

    def remember(self, fact: Fact, audience: Audience, memory: Memory) -> None:
        if type(fact) in UNRECORDED:
            return
        if isinstance(fact, facts.NominationOpened):
            memory.then = fact.round
        elif (ago := memory.now - getattr(fact, "round", memory.then)) < ROUNDS:
            memory.keep(audience, self.past_bits(fact, ago))

    def past_bits(self, fact: Fact, ago: int) -> list[int]:
        at = self.at
        match fact:
            case facts.VoteOpened():
                presidents, chancellors = at["past_government"][ago]
                return [presidents[fact.president], chancellors[fact.chancellor]]
            case facts.BallotsRevealed():
                rows = zip(at["past_ballots"][ago], fact.ballots, strict=True)
                return [row[not ja] for row, ja in rows if ja is not None]
            case facts.HandDealt():
                return laid(fact.cards, at["past_hand"][ago])
            case facts.Discarded():
                return [at["past_discard"][ago][PARTIES.index(fact.policy)]]
            case facts.HandClaimed():
                return laid(fact.cards, at["claimed_hands"][ago][HAND - len(fact.cards)])
            case facts.Enacted() | facts.PolicyForced():
                return [at["past_policy"][ago][PARTIES.index(fact.policy)]]
            case facts.VetoAsked() | facts.VetoAgreed():
                return [at["past_veto"][ago][isinstance(fact, facts.VetoAgreed)]]
            case facts.Investigated() | facts.SpecialElectionCalled() | facts.Executed():
                return [at["past_target"][ago][fact.target]]
            case facts.Peeked():
                return laid(fact.cards, at["past_peek"][ago])
            case facts.PeekClaimed():
                return laid(fact.cards, at["claimed_peek"][ago])
            case facts.PartyClaimed():
                return [at["claimed_party"][ago][PARTIES.index(fact.party)]]
        return []


def laid(cards: Cards, rows: list[list[int]]) -> list[int]:
    return [rows[row][PARTIES.index(card)] for row, card in enumerate(cards)]
