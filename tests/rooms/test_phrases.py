"""Phrases that people say: the server checks and words them, and the bots that hear are cued."""

import pytest

from tests.rooms.visitors import join
from tests.support.memory import party, play
from turncoat.games.speech import Phrase
from turncoat.rooms import chat, stand_ins
from turncoat.rooms.phrases import worded

WHY = {"key": "hitler.why", "seats": [2]}


def test_the_server_words_a_phrase_whatever_text_came_with_it():
    venue, (ada, ben, *_) = party()

    assert ada.do("say", phrase=WHY, text="I am Hitler") is None

    said = ben.chat[-1]
    assert said["speech"] == {"text": f"Why, {venue.room.players[2].name}?", "phrase": WHY}
    assert said["step"] == ben.board["step"]


@pytest.mark.parametrize(
    ("key", "seats"),
    [
        ("hitler.nonsense", []),
        ("mafia.suspect", [1]),
        ("hitler.drew_0", []),
        ("hitler.why", []),
        ("hitler.why", [1, 2]),
        ("hitler.why", [5]),
        ("hitler.why", [-1]),
    ],
)
def test_only_the_games_phrases_for_people_are_taken_and_only_with_their_seats(key, seats):
    _, (ada, ben, *_) = party()

    assert ada.do("say", phrase={"key": key, "seats": seats}) == "malformed"
    assert not ben.chat


def test_a_lobby_has_no_seats_to_name():
    _, (ada, *_) = party(start=False)

    assert ada.do("say", phrase=WHY) == "no_game"


def test_a_night_plan_is_not_for_the_table():
    _, (ada, *_) = party("mafia", people=7, first_phase="day")

    assert ada.do("say", phrase={"key": "mafia.target", "seats": [1]}) == "malformed"


def test_the_bot_that_is_asked_is_cued_first():
    venue, (ada,) = party(people=1, bots=4)

    ada.do("say", phrase=WHY)

    cues = venue.room.clock.cues
    assert min(cues, key=cues.get) == 2


def test_a_bot_that_is_named_where_it_cannot_hear_is_not_cued():
    venue, _ = party("mafia", people=1, bots=7)
    while venue.game.phase != "night":
        venue.room.move_on(now=0)
    room = venue.room
    plotter = next(seat for seat in range(8) if "mafia" in chat.channels(room, seat))
    victim = next(seat for seat in range(1, 8) if venue.game.side(seat) == "town")
    room.clock.cues.clear()

    plan = worded(room, Phrase("mafia.target", (victim,)), "mafia")
    chat.say(room, room.players[plotter], plan, now=0)

    assert set(room.clock.cues) == set(chat.channels(room, plotter)["mafia"]) - {0, plotter}


def test_phrases_name_only_those_dealt_in_and_go_with_their_game():
    venue, peers = party()
    play(peers)
    newcomer = join(venue, "Nia")

    assert newcomer.do("say", phrase=WHY | {"seats": [5]}) == "malformed"
    assert newcomer.do("say", phrase=WHY) is None
    assert newcomer.do("say", text="hello") is None
    assert peers[0].do("start") is None

    assert [said["speech"]["text"] for said in newcomer.chat] == ["hello"]


def test_a_cue_is_not_lost_when_a_phrase_makes_the_bot_choose_again():
    venue, _ = party(people=1, bots=4)
    room = venue.room
    while venue.game.phase != "vote":
        room.move_on(venue.now)
    while list(venue.game.awaited()) != [0]:
        venue.wait(0.1)
    room.clock.cues[2] = venue.now  # As when it has just spoken, and may have more to say.

    chat.say(room, room.players[0], worded(room, Phrase("hitler.why", (2,)), "table"), venue.now)

    (call,) = [call for call in stand_ins.call(room, venue.game, venue.now) if call.seat == 2]
    assert stand_ins.task_for(room, call, venue.now).request.speech
