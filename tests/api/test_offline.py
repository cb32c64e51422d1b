from random import Random

import numpy as np
import pytest
from msgspec import json

from tests.api.playing import HITLER, Chatty, mafia_night, played
from turncoat import Bot, BotFault, Match, Speech, play
from turncoat.bots.bot import RandomBot
from turncoat.games.secret_hitler.moves import Discard, Nominate


def bot(**methods):
    return type("Trial", (RandomBot,), methods)


def table(match, kind=Chatty):
    return [kind(Random(seat)) for seat in match.seats]


@pytest.mark.parametrize("rounds", [1, 3])
def test_each_discussion_gives_every_seat_its_turns_before_anyone_moves(rounds):
    match = Match("secret-hitler", 5, deal=HITLER, seed=0)
    play(match, table(match), talk_rounds=rounds)
    opening = match.recording().moves[: 5 * rounds]
    assert all(entry.say for entry in opening)
    assert sorted(entry.seat for entry in opening) == sorted([*match.seats] * rounds)


def test_with_no_rounds_nobody_talks():
    match = Match("mafia", 7, seed=0)
    play(match, table(match), talk_rounds=0)
    assert not any(entry.say for entry in match.recording().moves)


def test_the_mafia_confer_at_night_before_either_chooses():
    match = mafia_night()
    play(match, table(match))
    conference = match.recording().moves[1:3]
    assert {(entry.seat, entry.say.channel) for entry in conference} == {(0, "mafia"), (1, "mafia")}
    assert "mafia" not in {said.speech.channel for said in match.chat(2)}


def test_a_bot_hears_what_was_said_before_its_turn():
    heard = []

    def speak(self, turn):
        heard.append(len(turn.chat))
        return Speech("Hello")

    played("secret-hitler", kind=bot(speak=speak))
    assert heard == list(range(len(heard)))


@pytest.mark.parametrize(
    ("methods", "what"),
    [
        ({"move": lambda self, turn: 1 / 0}, "raised ZeroDivisionError"),
        ({"move": lambda self, turn: None}, "illegal move None"),
        ({"move": lambda self, turn: 0}, "illegal move 0"),
        ({"move": lambda self, turn: Discard(0)}, "illegal move Discard"),
        ({"claim": lambda self, turn: Discard(0)}, "illegal claim Discard"),
        ({"speak": lambda self, turn: "Hello"}, "not a Speech"),
        ({"speak": lambda self, turn: Speech("Hello", "dead")}, "spoke on 'dead'"),
        ({"speak": lambda self, turn: Speech("x" * 501)}, "the limit is 500"),
    ],
)
def test_a_bad_answer_is_the_bots_fault(methods, what):
    with pytest.raises(BotFault, match=what):
        played("secret-hitler", kind=bot(**methods))


def test_a_bot_that_changes_its_mind_for_ever_is_stopped():
    stubborn = bot(move=lambda self, turn: turn.moves[0])
    with pytest.raises(BotFault, match="without finishing its turn"):
        played("mafia", kind=stubborn, roles={"framer": 1})


def test_a_move_that_holds_a_numpy_integer_is_recorded():
    def move(self, turn):
        chosen = self.rng.choice(turn.moves)
        return Nominate(np.int64(chosen.target)) if isinstance(chosen, Nominate) else chosen

    assert b'"nominate"' in json.encode(played("secret-hitler", kind=bot(move=move)).recording())


def test_every_seat_needs_a_bot():
    with pytest.raises(ValueError, match="7 seats need as many bots, not 1"):
        play(Match("mafia", 7), [Bot()])
