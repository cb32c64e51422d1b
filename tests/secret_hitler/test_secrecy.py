"""Two games that differ only in what a seat cannot know must look the same to it throughout."""

from random import Random

import pytest
from msgspec.json import encode

from tests.secret_hitler.harness import check_invariants, draw_setup, redeal, redeal_roles, shuffled
from turncoat.games.events import known_to
from turncoat.games.secret_hitler import RULES, Deal, facts
from turncoat.games.secret_hitler.moves import Discard, Vote


class Story:
    """A random game up to its last move, and which places in its decks one seat has seen."""

    def __init__(self, rng):
        self.players, setup = draw_setup(rng)
        self.options = RULES.playable(self.players, setup)
        self.seat = rng.choice([None, *range(self.players)])
        self.game, events = RULES.start(self.players, self.options, Deal(rng.randbytes(32)))
        self.first_president = self.game.president
        self.decks, self.seen = [self.game.deck], [set()]
        self.plays, self.sights = [], [self.sight(self.game, events)]
        while self.play(rng):
            pass

    def sight(self, game, events):
        # Bytes, because the order of keys can leak what == overlooks.
        return encode([known_to(self.seat, events), game.view(self.seat), self.offers(game)])

    def offers(self, game):
        asked = () if self.seat is None else (game.legal_moves, game.claims, game.channels)
        return [game.time_limit(), game.awaited(), *(ask(self.seat) for ask in asked)]

    def play(self, rng):
        game = self.game.copy()
        seat = rng.choice([s for s in game.living if game.legal_moves(s) or game.claims(s)])
        move = rng.choice([*game.legal_moves(seat), *game.claims(seat)])
        events = game.apply(seat, move)
        if game.outcome:
            return False
        self.follow_cards(move, seat, events, game)
        self.game = game
        self.sights.append(self.sight(game, events))
        return True

    def follow_cards(self, move, seat, events, after):
        deck, kept = self.decks[-1], None
        top = len(deck) - len(self.game.deck)
        if isinstance(move, Discard):
            del self.held[move.index]
            self.held.sort(key=deck.__getitem__)
            kept = deck[self.held[0]] if len(self.held) == 1 else None
        self.plays.append((seat, move, kept))
        for index, event in enumerate(events):
            mine = self.seat in event.audience if event.audience != "everyone" else True
            match event.fact:
                case facts.PresidentDiscarding():
                    self.held = [top, top + 1, top + 2]
                case facts.HandDealt() | facts.Enacted() if mine:
                    self.seen[-1].update(self.held)
                case facts.Peeked() if mine:
                    self.seen[-1].update(range(top, top + 3))
                case facts.PolicyForced():
                    self.seen[-1].add(top)
                    self.decks[-1] = self.decks[-1] or (event.fact.policy, *after.deck)
                case facts.Reshuffled():
                    forced_next = any(type(e.fact) is facts.PolicyForced for e in events[index:])
                    self.decks.append(() if forced_next else after.deck)
                    self.seen.append(set())
                    top = 0

    def twin_deal(self, rng):
        decks = [
            shuffled(deck, sorted(set(range(len(deck))) - seen), rng)
            for deck, seen in zip(self.decks, self.seen, strict=True)
        ]
        roles = redeal_roles(self.game, self.seat, rng)
        return Deal(rng.randbytes(32), roles, self.first_president, tuple(decks))


@pytest.mark.parametrize("batch", range(4))
def test_a_seat_is_told_the_same_bytes_all_through_a_twin_game(batch):
    rng = Random(batch)
    for _ in range(30):
        story = Story(rng)
        twin, events = RULES.start(story.players, story.options, story.twin_deal(rng))
        sights = [story.sight(twin, events)]
        for seat, move, kept in story.plays:
            if kept and seat != story.seat:
                move = Discard(1 - twin.hand.index(kept))
            elif isinstance(move, Vote) and seat != story.seat and twin.awaited() != (seat,):
                twin.apply(seat, Vote(not move.ja))  # A ballot that is changed again.
            sights.append(story.sight(twin, twin.apply(seat, move)))
        assert sights == story.sights


def test_a_seat_cannot_tell_a_redeal_from_the_real_game():
    rng = Random(0)
    for _ in range(60):
        players, setup = draw_setup(rng)
        game, _ = RULES.start(players, RULES.playable(players, setup), Deal(rng.randbytes(32)))
        while game.awaited():
            mover = rng.choice(game.awaited())
            game.apply(mover, rng.choice(game.legal_moves(mover)))
            seat = rng.choice([None, *range(players)])
            twin = redeal(game, seat, rng)
            check_invariants(twin)
            assert twin != game
            assert encode(twin.view(seat)) == encode(game.view(seat))
