"""Secret Hitler as actions and bits."""

from itertools import product
from typing import get_args

from msgspec.structs import replace

from turncoat.bots.bot import Turn
from turncoat.envs.encoding import Bits, Encoding, Parts
from turncoat.games.events import Fact, Move
from turncoat.games.secret_hitler import Board, Secrets, facts, moves
from turncoat.games.secret_hitler.claims import card_stories
from turncoat.games.secret_hitler.terms import HAND, PARTIES, Cards, Phase, Role

PHASES, ROLES = get_args(Phase), get_args(Role)
ROUNDS = 30  # Ten policies, each after two failed votes. Only vetoes make a game longer.


class SecretHitlerEncoding(Encoding):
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

    def action(self, move: Move) -> Move:
        """Only one round's claims are open at a time, so an action need not name it."""
        return replace(move, round=0) if isinstance(move, moves.Claim) else move

    def mark(self, turn: Turn, parts: Parts) -> None:
        board, secrets = turn.view.board, turn.view.secrets
        assert isinstance(board, Board) and isinstance(secrets, Secrets)
        places: dict[str, int | list[int]] = {
            "seat": turn.seat,
            "president": board.president,
            "chancellor": [] if board.chancellor is None else board.chancellor,
            "living": list(board.living),
            "barred": [limit.seat for limit in board.term_limits],
            "cleared": list(board.cleared),
            "investigated": [past.target for past in board.investigations],
            "phase": PHASES.index(board.phase),
            "liberal": board.liberal,
            "fascist": board.fascist,
            "tracker": board.tracker,
            "deck": board.deck,
        }
        for name, place in places.items():
            parts[name][place] = 1
        for seat, role in enumerate(secrets.known):
            if role:
                parts["roles"][seat, ROLES.index(role)] = 1
        for finding in secrets.findings:
            parts["findings"][finding.target, PARTIES.index(finding.party)] = 1
        lay(secrets.hand, parts["hand"])
        lay(secrets.peek, parts["peek"])

        opened = 1
        for fact in turn.log:
            if isinstance(fact, facts.NominationOpened):
                opened = fact.round
            if (ago := board.round - getattr(fact, "round", opened)) < ROUNDS:
                remember(fact, ago, parts)


def lay(cards: Cards, rows: Bits) -> None:
    for row, card in enumerate(cards):
        rows[row, PARTIES.index(card)] = 1


def remember(fact: Fact, ago: int, parts: Parts) -> None:
    match fact:
        case facts.VoteOpened(president, chancellor):
            parts["past_government"][ago, (0, 1), (president, chancellor)] = 1
        case facts.BallotsRevealed(ballots=ballots):
            parts["past_ballots"][ago] = [(ja is True, ja is False) for ja in ballots]
        case facts.Enacted(policy=policy) | facts.PolicyForced(policy):
            parts["past_policy"][ago, PARTIES.index(policy)] = 1
        case facts.VetoAsked():
            parts["past_veto"][ago, 0] = 1
        case facts.VetoAgreed():
            parts["past_veto"][ago, 1] = 1
        case facts.Investigated() | facts.SpecialElectionCalled() | facts.Executed():
            parts["past_target"][ago, fact.target] = 1
        case facts.HandDealt(cards):
            lay(cards, parts["past_hand"][ago])
        case facts.Discarded(policy):
            parts["past_discard"][ago, PARTIES.index(policy)] = 1
        case facts.Peeked(cards):
            lay(cards, parts["past_peek"][ago])
        case facts.HandClaimed(cards=cards):
            lay(cards, parts["claimed_hands"][ago, HAND - len(cards)])
        case facts.PeekClaimed(cards=cards):
            lay(cards, parts["claimed_peek"][ago])
        case facts.PartyClaimed(party=party):
            parts["claimed_party"][ago, PARTIES.index(party)] = 1
