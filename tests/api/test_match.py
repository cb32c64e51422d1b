import subprocess
import sys
from random import Random

import numpy as np
import pytest

import turncoat
from tests.api.playing import HITLER, Chatty, mafia_night, played
from turncoat import BadSetup, IllegalMove, Match, Speech, play
from turncoat.games.catalogue import BUILT_IN
from turncoat.games.events import known_to
from turncoat.games.secret_hitler.moves import Nominate, Vote

every_game = pytest.mark.parametrize("game", BUILT_IN)


def test_every_public_name_imports():
    assert [getattr(turncoat, name).__name__ for name in turncoat.__all__] == turncoat.__all__


def test_importing_the_package_imports_none_of_its_parts():
    code = "import sys, turncoat; print([m for m in sys.modules if m.startswith('turncoat.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@every_game
def test_a_seed_decides_the_game_and_no_seed_is_a_fresh_one(game):
    assert played(game, 1).recording() == played(game, 1).recording() != played(game, 2).recording()
    assert Match(game, 7).deal != Match(game, 7).deal


def test_a_given_deal_is_dealt():
    match = Match("secret-hitler", ["a", "b", "c", "d", "e"], deal=HITLER)
    assert [match.view(seat).secrets.role for seat in match.seats] == HITLER["roles"]
    assert list(match.awaited()) == [0]
    assert match.turn(0).names == ("a", "b", "c", "d", "e")


def test_options_go_over_the_preset():
    options = Match("secret-hitler", 7, preset="rebalanced", veto_threshold=2).options
    assert (options.fascist_policies, options.veto_threshold) == (10, 2)


@pytest.mark.parametrize(
    ("game", "players", "setup", "reason"),
    [
        ("chess", 7, {}, "there are: secret-hitler, mafia"),
        ("secret-hitler", 4, {}, "takes 5 to 10 players, not 4"),
        ("secret-hitler", 7, {"preset": "wild"}, "there are: classic, rebalanced"),
        ("secret-hitler", 7, {"veto": 1}, "unknown field `veto`"),
        ("secret-hitler", 7, {"veto_threshold": 9}, "<= 6"),
        ("secret-hitler", 7, {"deal": HITLER}, "4 liberal, 2 fascist, 1 hitler"),
        ("secret-hitler", 7, {"deal": {"deck": []}}, "bad deal.*unknown field `deck`"),
        ("mafia", 6, {"roles": {"mafia": 3}}, "need at least 7 players"),
    ],
)
def test_an_impossible_set_up_is_refused_with_its_reason(game, players, setup, reason):
    with pytest.raises(BadSetup, match=reason):
        Match(game, players, **setup)


@pytest.mark.parametrize(
    ("seat", "move"), [(1, Nominate(2)), (0, Vote(True)), (-5, Nominate(1)), (0, "nominate")]
)
def test_an_illegal_move_is_not_recorded(seat, move):
    match = Match("secret-hitler", 5, deal=HITLER)
    with pytest.raises(IllegalMove):
        match.apply(seat, move)
    assert match.recording().moves == []


@every_game
def test_a_copy_plays_on_alike_and_leaves_the_original_alone(game):
    def finish(match):
        play(match, [Chatty(Random(seat)) for seat in match.seats])
        return match.recording(), match.turn(0)

    match = Match(game, 7, seed=3)
    match.move_on()
    before = match.recording(), match.turn(0)
    ending = finish(match.copy())
    assert (match.recording(), match.turn(0)) == before
    assert finish(match) == ending


@every_game
def test_a_log_that_was_read_along_the_way_is_what_the_seat_may_know(game):
    match = played(game)
    for seat in (None, *match.seats):
        assert list(match.log(seat)) == known_to(seat, match.events)


def test_team_talk_reaches_only_the_team():
    match = mafia_night()
    match.say(0, Speech("Cleo?", "mafia"))
    assert [seat for seat in (None, *match.seats) if match.chat(seat)] == [0, 1]


@pytest.mark.parametrize(
    ("seat", "speech"),
    [(0, "table"), (3, Speech("me", "mafia")), (-6, Speech("me", "mafia")),
     (0, Speech("x" * 501, "mafia"))],
)  # fmt: skip
def test_speech_that_the_rules_forbid_is_refused(seat, speech):
    match = mafia_night()
    with pytest.raises(IllegalMove):
        match.say(seat, speech)
    assert match.chat(0) == ()


@pytest.mark.parametrize("seat", [-1, 5])
def test_only_a_seat_has_a_turn(seat):
    with pytest.raises(ValueError, match="the seats are 0 to 4"):
        Match("mafia", 5).turn(seat)


def test_numbers_may_be_numpys():
    match = Match("mafia", np.int64(5), seed=np.int64(1))
    assert match.recording() == Match("mafia", 5, seed=1).recording()
