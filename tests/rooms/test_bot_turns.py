"""Bots are asked in the same way offline and at a live table."""

from random import Random

import pytest
from msgspec import structs

from tests.support.memory import ROOM, Venue, party, play
from turncoat import Match, Speech
from turncoat import play as play_offline
from turncoat.bots.bot import Answer, RandomBot, WholeTurnBot
from turncoat.games.recording import Entry
from turncoat.games.rules import Setup
from turncoat.rooms import deadlines, stand_ins


class Oracle(WholeTurnBot):
    def answer(self, turn, request):
        speech = Speech(f"step {turn.view.board.step}", turn.channels[0]) if turn.channels else None
        claim = turn.claims[0] if turn.claims else None
        return Answer(claim, speech, self.rng.choice(turn.moves) if turn.moves else None)


class Babbler(RandomBot):
    def speak(self, turn):
        return Speech(" and\n another\u202e thing ", turn.channels[0])


class Mute(RandomBot):
    def speak(self, turn):
        return Speech(" \n", turn.channels[0])


@pytest.fixture
def seat_bots(monkeypatch):
    return lambda kind: monkeypatch.setattr(Venue, "bot", lambda venue, _: kind(venue.rng))


def finish(venue, person):
    for _ in range(500):
        if person.board["outcome"]:
            return
        play([person])
        venue.wait(5)
    pytest.fail(f"the game hangs in the phase {person.board['phase']}")


def test_one_call_gives_a_claim_a_speech_and_a_move_offline():
    match = Match("mafia", 7, seed=0, first_phase="day")
    asked = []
    play_offline(match, [Oracle(Random(seat)) for seat in match.seats], on_ask=asked.append)

    entries = match.recording().moves
    assert any(entry.say for entry in entries)
    assert len(asked) < len(entries)


def test_one_call_gives_a_speech_and_a_move_at_a_live_table(seat_bots):
    requests = []

    class Counted(Oracle):
        def answer(self, turn, request):
            requests.append((turn.seat, request.speech, request.move))
            return super().answer(turn, request)

    seat_bots(Counted)
    venue, (person,) = party(people=1, bots=6)
    while person.board["phase"] != "vote":
        play([person], until=lambda: person.board["phase"] == "vote")
        venue.wait(0.1)
    requests.clear()
    venue.wait(6)

    assert person.board["awaited"] == [0]
    assert sorted(r for r in requests if r[2]) == [(seat, True, True) for seat in range(1, 7)]


def test_a_bot_that_always_speaks_falls_silent_while_the_table_waits(seat_bots):
    seat_bots(Babbler)
    venue, (person,) = party("mafia", people=1, bots=6)

    venue.wait(600)

    assert len(person.chat) == 6 * (1 + stand_ins.MOST_FLOORS)
    assert {said["speech"]["text"] for said in person.chat} == {"and another thing"}


def test_blank_text_is_silence_everywhere(seat_bots):
    match = Match("mafia", 7, seed=0)
    match.say(0, "  ")
    play_offline(match, [Mute(Random(seat)) for seat in match.seats])
    seat_bots(Mute)
    venue, (person,) = party("mafia", people=1, bots=6)
    assert person.do("say", text="  ") == "malformed"
    finish(venue, person)

    assert not any(entry.say for entry in match.recording().moves)
    assert not person.chat


@pytest.mark.parametrize("text", ["", "long " * 200])
def test_a_recording_of_format_1_opens_whatever_the_length_of_its_speech(text):
    said = [Entry(0, say=Speech(text))]
    recording = structs.replace(Match("mafia", 7, seed=0).recording(), moves=said)

    assert Match.from_recording(recording).recording().moves == said


def test_a_host_cannot_set_a_hidden_option():
    hidden = {"changes": {"stepwise": True}}
    _, (host,) = party("mafia", people=1, bots=6, start=False)

    assert Venue().native().do("create", game="mafia", name="Ada", setup=hidden) == "bad_setup"
    assert host.do("configure", setup=hidden) == "bad_setup"
    assert host.do("configure", setup={"changes": {"stepwise": False}}) is None


def test_a_room_that_was_stored_with_a_hidden_option_plays_on():
    venue, (host,) = party("mafia", people=1, bots=6, start=False)
    venue.room.record.setup = Setup(changes={"stepwise": True})
    assert host.do("configure", setup={"changes": {"stepwise": True, "claims": False}}) is None
    assert host.do("start") is None
    venue.restart()
    host, token = venue.native(), host.token
    assert host.do("resume", room=ROOM, token=token) is None

    finish(venue, host)

    assert host.board["options"]["stepwise"]


def test_the_turn_of_an_abandoned_game_is_never_built():
    venue, (host,) = party("mafia", people=1, bots=6)
    calls = deadlines.tick(venue.room, venue.now + 10)
    assert len(calls) == 6
    assert host.do("end") is None
    assert host.do("start") is None

    assert not any(stand_ins.task_for(venue.room, call, venue.now + 10) for call in calls)


def test_a_call_that_waited_into_the_next_phase_does_not_hurry_the_bot():
    venue, (host,) = party("mafia", people=1, bots=6, claims=False)
    calls = deadlines.tick(venue.room, venue.now + 10)
    assert host.do("move_on", step=host.board["step"]) is None

    assert not any(stand_ins.task_for(venue.room, call, venue.now) for call in calls)
    finish(venue, host)


def test_the_default_bot_finishes_the_turn_of_one_that_never_does(monkeypatch):
    class Stubborn(RandomBot):
        def move(self, turn):
            return turn.moves[0]

    monkeypatch.setattr("turncoat.bots.agenda.PATIENCE", 20)
    monkeypatch.setattr(Venue, "bot", lambda v, task: (Stubborn if task.bot else RandomBot)(v.rng))
    # With a framer in play, everyone has two choices a night, and the first move makes only one.
    venue, (host,) = party("mafia", people=1, start=False, roles={"mafia": 1, "framer": 1})
    venue.room.bot_menu = {"mafia": {"Stubborn": "stubborn:Bot"}}
    for _ in range(6):
        assert host.do("add_bot", kind="Stubborn") is None
    assert host.do("start") is None
    assert host.do("move_on", step=host.board["step"]) is None

    venue.wait(5)

    assert venue.game.awaited() == [0]
    assert any(agenda.stuck for agenda in venue.room.clock.agendas.values())
