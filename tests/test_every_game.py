"""What must hold for every game, by any rules. A game joins in with tests/GAME/harness.py."""

from contextlib import suppress
from importlib import import_module
from random import Random

import pytest
from msgspec import json, msgpack

from turncoat import IllegalMove, Match, Recording, play
from turncoat.bots.catalogue import bots_of
from turncoat.games.catalogue import GAMES
from turncoat.games.events import EVERYONE, Event, Play
from turncoat.games.game import DRAW
from turncoat.games.replay import check

LONGEST = 20_000  # Steps. A game that is still going by then never ends.

every_game = pytest.mark.parametrize("name", GAMES)
every_bot = pytest.mark.parametrize(("name", "bot"), [(g, b) for g in GAMES for b in bots_of(g)])


def harness(name):
    return import_module(f"tests.{name.replace('-', '_')}.harness")


def drawn(name, count, purpose):
    """Matches by drawn rules, each with the generator to play it by."""
    for number in range(count):
        rng = Random(f"{purpose}/{number}")
        players, setup = harness(name).draw_setup(rng)
        print(f"{purpose}/{number}: {players} players, {setup}")  # Shown on a failure.
        seed = rng.getrandbits(64)
        yield Match(name, players, seed=seed, preset=setup.preset, **setup.changes), rng


def any_play(match, rng):
    """Mostly an awaited move; now and then a claim, a move out of turn or a timeout."""
    seat, dice = rng.choice(match.seats), rng.random()
    if dice < 0.02 or not match.awaited():
        return Play(None, None)
    if dice < 0.3 and (optional := [*match.legal_moves(seat), *match.claims(seat)]):
        return Play(seat, rng.choice(optional))
    seat = rng.choice(match.awaited())
    return Play(seat, rng.choice(match.legal_moves(seat)))


def make(target, step):
    return target.move_on() if step.seat is None else target.apply(step.seat, step.move)


def moments(match, rng, share=1.0):
    """Play at random, stopping at a share of the states and at the last."""
    for _ in range(LONGEST):
        if match.outcome or rng.random() < share:
            yield match.game
        if match.outcome:
            return
        make(match, any_play(match, rng))
    pytest.fail("the game does not end")


def as_seen(game, seat):
    """Bytes, because the order of keys can leak what == overlooks."""
    timing = game.time_limit(), game.covert(), game.discussing()
    if seat is None:
        return json.encode([game.view(), timing])
    offers = game.legal_moves(seat), game.claims(seat), list(game.channels(seat))
    return json.encode([game.view(seat), timing, offers, seat in game.awaited()])


@every_game
def test_random_play_ends_and_keeps_the_invariants(name):
    for match, rng in drawn(name, 80, "invariants"):
        step = 0
        for game in moments(match, rng):
            harness(name).check_invariants(game)
            assert game.step >= step
            step = game.step
            assert all(game.legal_moves(seat) for seat in game.awaited())
            assert set(game.board().awaited) <= set(game.awaited())
        assert not match.awaited()
        assert not any(match.legal_moves(seat) for seat in match.seats)


@every_game
def test_the_winners_are_the_winning_side(name):
    for match, rng in drawn(name, 150, "winners"):
        [game] = moments(match, rng, share=0)
        winner, winners = game.outcome.winner, game.outcome.winners
        assert {game.side(seat) for seat in match.seats} <= set(match.rules.sides)
        assert {game.side(seat) for seat in winners} == {winner} - {DRAW}


@every_game
def test_a_snapshot_round_trips_at_every_step_and_plays_on_alike(name):
    for match, rng in drawn(name, 30, "snapshots"):
        game, kind = match.game, match.rules.game
        while not game.outcome:
            restored = msgpack.decode(msgpack.encode(game), type=kind)
            assert restored == game == json.decode(json.encode(game), type=kind)
            step = any_play(match, rng)
            assert make(restored, step) == make(game, step)
            assert msgpack.encode(restored) == msgpack.encode(game)


@every_game
def test_events_moves_and_views_round_trip_through_the_declared_types(name):
    def survives(value, kind):
        return json.decode(json.encode(value), type=kind) == value

    for match, rng in drawn(name, 40, "types"):
        rules = match.rules
        for game in moments(match, rng, share=0.2):
            seat = rng.choice(match.seats)
            assert survives([*game.legal_moves(seat), *game.claims(seat)], list[rules.move])
            assert survives(game.board(), rules.board)
            assert survives(game.secrets(seat), rules.secrets)
            assert survives(game.reveal(), rules.reveal)
        assert survives(match.events, list[Event[rules.fact]])
        for event in match.events:
            assert event.audience == EVERYONE or set(event.audience) <= set(match.seats)


@every_game
def test_an_illegal_move_changes_nothing(name):
    met = {}  # Moves that were legal at some time, for some seat, at some table.
    for match, rng in drawn(name, 30, "illegal"):
        for game in moments(match, rng, share=0.3):
            seat, before = rng.choice(match.seats), msgpack.encode(game)
            legal = [*game.legal_moves(seat), *game.claims(seat)]
            met |= dict.fromkeys(legal)
            for move in rng.sample(list(met), min(len(met), 12)):
                if move not in legal:
                    with pytest.raises(IllegalMove):
                        game.apply(seat, move)
            assert msgpack.encode(game) == before


@every_game
def test_looking_changes_nothing(name):
    for match, rng in drawn(name, 20, "looking"):
        for game in moments(match, rng, share=0.1):
            before = msgpack.encode(game)
            for seat in (None, *match.seats):
                as_seen(game, seat)
            game.reveal()
            assert msgpack.encode(game) == before


@every_game
def test_any_phase_can_be_moved_on(name):
    for match, rng in drawn(name, 30, "moving on"):
        for game in moments(match, rng, share=0.3):
            if not game.outcome:
                twin = game.copy()
                twin.move_on()
                assert twin.step > game.step or twin.outcome
                harness(name).check_invariants(twin)


@every_game
def test_a_game_that_nobody_plays_still_ends(name):
    for match, _ in drawn(name, 40, "deserted"):
        with suppress(IllegalMove):
            for _ in range(LONGEST):
                match.move_on()
        assert match.outcome


@every_game
def test_redealing_what_a_seat_cannot_know_changes_no_byte_that_it_sees(name):
    compared = differed = 0
    for match, rng in drawn(name, 80, "secrecy"):
        for game in moments(match, rng, share=0.1):
            for seat in (None, *rng.sample(match.seats, 3)):
                twin = harness(name).redeal(game, seat, rng)
                assert as_seen(twin, seat) == as_seen(game, seat)
                compared += 1
                differed += twin.reveal() != game.reveal()
    assert differed > compared / 2  # Or the re-deal would prove little.


@every_bot
def test_a_built_in_bot_plays_any_set_up_legally(name, bot):
    kind = bots_of(name)[bot]
    for match, rng in drawn(name, 25, "bots"):
        play(match, [kind(Random(rng.random())) for _ in match.seats])
        check(json.decode(json.encode(match.recording()), type=Recording))


@every_bot
def test_redealing_what_a_bot_cannot_know_never_changes_its_answers(name, bot):
    def answers(match, seat):
        turn, player = match.turn(seat), bots_of(name)[bot](Random(0))
        return turn.claims and player.claim(turn), player.speak(turn), player.move(turn)

    for match, rng in drawn(name, 20, "bot secrecy"):
        for game in moments(match, rng, share=0.08):
            for seat in game.awaited()[:2]:
                twin = match.copy()
                twin.game = harness(name).redeal(game, seat, rng)
                assert answers(twin, seat) == answers(match, seat)
