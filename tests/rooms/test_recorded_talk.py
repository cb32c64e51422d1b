"""Talk has its place in a seat's log, and in the game's recording."""

import pytest
from msgspec import json

from tests.rooms.visitors import resume
from tests.support.memory import party, play
from turncoat.games.replay import check, replay
from turncoat.games.speech import Said, in_order
from turncoat.offline.match import Match
from turncoat.rooms.budget import Budget
from turncoat.rooms.history import CHAT_KEPT, TALK_BYTES
from turncoat.rooms.room import USUAL_MOVES


def recording_of(venue):
    recording = venue.room.replays[venue.room.record.replay]
    check(recording)
    return recording


def talk_in(recording):
    return [entry.say for entry in recording.moves if entry.say]


def chatter_to_the_end(peers):
    """Everyone says the step that they see, wherever they may, before each move."""
    while due := [peer for peer in peers if peer.prompt["awaited"]]:
        for channel in due[0].prompt["channels"]:
            due[0].do("say", text=str(due[0].board["step"]), channel=channel)
        due[0].venue.now += 1
        due[0].act()


@pytest.mark.parametrize("game", ["secret-hitler", "mafia"])
def test_a_recording_has_the_tables_talk_where_it_was_said_and_no_other(game):
    venue, peers = party(game, people=7, start=False)
    peers[0].do("say", text="in the lobby")
    peers[0].do("start")
    chatter_to_the_end(peers)

    recording = recording_of(venue)

    steps = [(e.say.text, str(game.step)) for e, game, _ in replay(recording) if e and e.say]
    assert len(steps) > 10 and all(said == real for said, real in steps)
    assert {speech.channel for speech in talk_in(recording)} == {"table"}


def test_a_house_rule_puts_private_talk_in_the_recording():
    venue, peers = party("mafia", people=7, private_talk_in_replays=True)
    chatter_to_the_end(peers)

    assert {"table", "mafia"} <= {speech.channel for speech in talk_in(recording_of(venue))}


def say_many(venue, peer, texts):
    for text in texts:
        venue.now += 1
        assert peer.do("say", text=text) is None


def test_talk_that_the_room_no_longer_shows_is_recorded_even_after_a_restart():
    venue, peers = party()
    texts = [f"line {number}" for number in range(5 * CHAT_KEPT)]
    say_many(venue, peers[0], texts)
    venue.restart()
    host = resume(venue, peers[0].token)
    assert len(host.chat) < 2 * CHAT_KEPT

    host.do("end")

    assert [speech.text for speech in talk_in(recording_of(venue))] == texts


def test_a_room_keeps_only_so_much_talk_for_a_recording():
    venue, peers = party()
    say_many(venue, peers[0], ["x" * 500] * 1200)
    assert sum(map(len, venue.chunks)) < TALK_BYTES + 2 * CHAT_KEPT * 600

    peers[0].do("end")

    assert 0.9 * TALK_BYTES < len(json.encode(recording_of(venue))) < 1.01 * TALK_BYTES


def test_a_budget_too_small_for_the_talk_still_gets_the_moves():
    class Small(Budget):
        def pay_for_replay(self, entries):
            return entries < 50

    venue, peers = party()
    venue.room.budget = Small()
    say_many(venue, peers[0], ["x" * 500] * 10)
    play(peers, until=lambda: peers[0].board["step"] > 1)

    peers[0].do("end")

    recording = recording_of(venue)
    assert recording.moves and not talk_in(recording)


def test_talk_amid_erased_changes_of_mind_stays_in_its_phase():
    venue, peers = party()
    play(peers, until=lambda: peers[0].board["phase"] == "vote")
    step = peers[0].board["step"]
    for flip in range(2 * USUAL_MOVES):
        peers[0].act({"type": "vote", "ja": flip % 2 == 0})
        say_many(venue, peers[1], ["hurry"])
    play(peers)

    assert {g.step for entry, g, _ in replay(recording_of(venue)) if entry and entry.say} == {step}


@pytest.mark.parametrize("restart", [False, True])
def test_talk_amid_erased_changes_of_mind_comes_before_what_happened_next(restart):
    venue, peers = party()
    play(peers, until=lambda: peers[0].board["phase"] == "vote")
    for flip in range(USUAL_MOVES + 10):
        peers[0].act({"type": "vote", "ja": flip % 2 == 0})
        say_many(venue, peers[1], ["hurry"])
    peers[0].act({"type": "vote", "ja": True})  # A circle closes, and its last lines are in it.
    peers[0].do("move_on", step=peers[0].board["step"])
    if restart:
        venue.restart()

    back = resume(venue, peers[1].token)

    [counted_as_nein] = [at for at, fact in enumerate(back.log) if fact["type"] == "ballot_cast"]
    assert {said["after"] for said in back.chat} == {counted_as_nein}


def test_a_line_is_placed_by_the_hearers_own_log_and_so_betrays_no_secret_event():
    match = Match("secret-hitler", 5, seed=1)
    match.apply(match.awaited()[0], match.legal_moves(match.awaited()[0])[0])
    for _ in range(3):
        match.apply(0, match.legal_moves(0)[0])
    match.say(1, "well?")
    known = {seat: len(match.log(seat)) for seat in (0, 1, None)}
    match.move_on()

    for seat, count in known.items():
        told = list(in_order(match.log(seat), match.chat(seat)))
        assert [index for index, item in enumerate(told) if isinstance(item, Said)] == [count]
    assert known[0] == known[1] + 3
