"""What must hold for every game, by any rules."""

from contextlib import suppress
from importlib.resources import files
from pkgutil import resolve_name
from random import Random
from types import GenericAlias
from typing import Any

import pytest
from msgspec import json, msgpack

from turncoat.bots.catalogue import bots_of
from turncoat.games.catalogue import descriptors
from turncoat.games.events import Event, Move
from turncoat.games.game import DRAW, IllegalMove
from turncoat.games.recording import Recording
from turncoat.games.replay import check
from turncoat.offline.referee import play
from turncoat.testing.harness import LONGEST, any_play, make, moments
from turncoat.testing.secrecy import SecrecyTests, as_seen


class GameSuite(SecrecyTests):
    """Extend this as `class TestMyGame`, with its `name` and a `redeal`. See `Harness`."""

    def test_random_play_ends_and_keeps_the_invariants(self) -> None:
        for match, rng in self.drawn(80, "invariants"):
            step = 0
            for game in moments(match, rng):
                self.check_invariants(game)
                assert game.step >= step
                step = game.step
                assert all(game.legal_moves(seat) for seat in game.awaited())
                assert set(game.board().awaited) <= set(game.awaited())
            assert not match.awaited()
            assert not any(match.legal_moves(seat) for seat in match.seats)

    def test_the_winners_are_the_winning_side(self) -> None:
        for match, rng in self.drawn(150, "winners"):
            [game] = moments(match, rng, share=0)
            assert game.outcome
            winner, winners = game.outcome.winner, game.outcome.winners
            assert {game.side(seat) for seat in match.seats} <= set(match.rules.sides)
            assert {game.side(seat) for seat in winners} == {winner} - {DRAW}

    def test_a_snapshot_round_trips_at_every_step_and_plays_on_alike(self) -> None:
        for match, rng in self.drawn(30, "snapshots"):
            game, kind = match.game, match.rules.game
            while not game.outcome:
                restored = msgpack.decode(msgpack.encode(game), type=kind)
                assert restored == game == json.decode(json.encode(game), type=kind)
                step = any_play(match, rng)
                assert make(restored, step) == make(game, step)
                assert msgpack.encode(restored) == msgpack.encode(game)

    def test_events_moves_and_views_round_trip_through_the_declared_types(self) -> None:
        def survives(value: object, kind: Any) -> bool:
            return bool(json.decode(json.encode(value), type=kind) == value)

        event_of: Any = Event
        for match, rng in self.drawn(40, "types"):
            rules = match.rules
            for game in moments(match, rng, share=0.2):
                seat = rng.choice(match.seats)
                assert survives(
                    [*game.legal_moves(seat), *game.claims(seat)], GenericAlias(list, rules.move)
                )
                assert survives(game.board(), rules.board)
                assert survives(game.secrets(seat), rules.secrets)
                assert survives(game.reveal(), rules.reveal)
            assert survives(match.events, GenericAlias(list, event_of[rules.fact]))
            for event in match.events:
                assert isinstance(event.audience, str) or set(event.audience) <= set(match.seats)

    def test_an_illegal_move_changes_nothing(self) -> None:
        met: dict[Move, None] = {}  # Moves that were once legal, for some seat at some table.
        for match, rng in self.drawn(30, "illegal"):
            for game in moments(match, rng, share=0.3):
                seat, before = rng.choice(match.seats), msgpack.encode(game)
                legal = [*game.legal_moves(seat), *game.claims(seat)]
                met |= dict.fromkeys(legal)
                for move in rng.sample(list(met), min(len(met), 12)):
                    if move not in legal:
                        with pytest.raises(IllegalMove):
                            game.apply(seat, move)
                assert msgpack.encode(game) == before

    def test_looking_changes_nothing(self) -> None:
        for match, rng in self.drawn(20, "looking"):
            for game in moments(match, rng, share=0.1):
                before = msgpack.encode(game)
                for seat in (None, *match.seats):
                    as_seen(game, seat)
                game.reveal()
                assert msgpack.encode(game) == before

    def test_any_phase_can_be_moved_on(self) -> None:
        for match, rng in self.drawn(30, "moving on"):
            for game in moments(match, rng, share=0.3):
                if not game.outcome:
                    twin = game.copy()
                    twin.move_on()
                    assert twin.step > game.step or twin.outcome
                    self.check_invariants(twin)

    def test_a_game_that_nobody_plays_still_ends(self) -> None:
        for match, _ in self.drawn(40, "deserted"):
            with suppress(IllegalMove):
                for _ in range(LONGEST):
                    match.move_on()
            assert match.outcome

    def test_its_bots_play_any_set_up_legally(self) -> None:
        for kind in bots_of(self.name).values():
            for match, rng in self.drawn(25, "bots"):
                play(match, [kind(Random(rng.random())) for _ in match.seats])
                check(json.decode(json.encode(match.recording()), type=Recording))

    def test_every_part_that_its_descriptor_names_is_there(self) -> None:
        descriptor = descriptors()[self.name]
        for name in filter(None, (descriptor.bots, descriptor.wording)):
            resolve_name(name)
        if descriptor.web:
            package, _, folder = descriptor.web.partition(":")
            assert files(package).joinpath(folder).is_dir()
        assert descriptor.suggested_preset in (None, *descriptor.rules.presets)
        assert descriptor.suggested_players in (None, *descriptor.rules.players)
