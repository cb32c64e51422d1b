"""The record tells a stand-in's moves from their owner's, and only to those who hear of them."""

import json

import pytest
from msgspec.json import encode

from tests.rooms.visitors import resume, watch
from tests.support.memory import finish, party, play
from turncoat.server.http.replays import playback
from turncoat.server.http.viewer import NoWaiting
from turncoat.server.live.accounts import Account


def marked(updates):
    """Each fact that tells of a stand-in's move, as its type and the seats."""
    return [
        (update["log"][mark["fact"]]["type"], mark["seats"])
        for update in updates
        for mark in update.get("stood_in", [])
    ]


def marked_for(peer):
    return marked(map(json.loads, peer.texts))


def step_out(venue, peers, seat):
    peers[seat].drop()
    assert peers[0].do("stand_in", player=peers[seat].player) is None
    venue.wait(10)


def at_a_vote():
    venue, peers = party()
    play(peers, until=lambda: peers[0].board["phase"] == "vote")
    return venue, peers


def test_a_ballot_is_the_stand_ins_even_if_its_owner_is_back_before_the_count():
    venue, peers = at_a_vote()
    step_out(venue, peers, 2)
    peers[2] = resume(venue, peers[2].token)
    play(peers)

    assert marked_for(peers[0]) == [("ballots_revealed", [2])]
    venue.restart()
    assert marked_for(watch(venue)) == [("ballots_revealed", [2])]
    assert resume(venue, peers[0].token).do("end") is None
    assert venue.room.record.shifts == ()


@pytest.mark.parametrize("first", ["owner", "stand-in"])
def test_the_owners_own_ballot_is_not_marked(first):
    venue, peers = at_a_vote()
    if first == "owner":
        peers[2].act()
    step_out(venue, peers, 2)
    if first == "stand-in":
        resume(venue, peers[2].token).act()
    play(peers, until=lambda: peers[0].board["phase"] != "vote")

    assert peers[0].board["phase"] != "vote" and marked_for(peers[0]) == []


def test_what_a_timer_decides_is_not_put_down_to_an_earlier_stand_in():
    venue, peers = at_a_vote()
    step_out(venue, peers, 2)
    resume(venue, peers[2].token)
    for _ in range(12):
        peers[0].do("move_on", step=peers[0].board["step"])

    assert marked_for(peers[0]) == [("ballots_revealed", [2])]


def test_a_stand_ins_choice_at_night_is_marked_only_for_those_who_hear_of_it():
    venue, peers = party("mafia", people=7)
    play(peers, until=lambda: peers[0].board["phase"] == "night")
    seat = next(s for s in range(1, 7) if peers[s].secrets["role"] == "citizen")
    others = [watch(venue), *peers[:seat], *peers[seat + 1 :]]

    step_out(venue, peers, seat)

    assert [mark for peer in others for mark in marked_for(peer)] == []
    assert marked_for(resume(venue, peers[seat].token)) == [("acted", [seat])]


@pytest.mark.parametrize("game", ["secret-hitler", "mafia"])
def test_a_replay_marks_what_the_table_saw_marked_and_no_move_of_a_bots_own_seat(game):
    venue, peers = party(game, people=5, bots=2)
    spectator = watch(venue)
    for peer in peers[1:4]:
        peer.do("leave")
    while not peers[0].board["outcome"]:
        play(peers)
        venue.wait(10)
    recording = venue.room.replays[venue.room.record.replay]

    frames = json.loads(finish(playback(encode(recording), Account("", NoWaiting()))))["frames"]

    assert {entry.seat for entry in recording.moves if entry.notes} == {1, 2, 3}
    assert recording.format == 2
    in_replay = iter(marked(frames))  # It has the secret moves too.
    assert marked_for(spectator) and all(mark in in_replay for mark in marked_for(spectator))


def test_the_ending_tells_everyone_of_the_night_that_a_stand_in_played():
    venue, peers = party("mafia", people=7)
    spectator = watch(venue)
    play(peers, until=lambda: peers[0].board["phase"] == "night")
    step_out(venue, peers, 3)
    peers[3] = resume(venue, peers[3].token)
    play(peers)

    told = [update for update in map(json.loads, spectator.texts) if "stood_in_secretly" in update]
    assert len(told) == 1 and told[0]["board"]["outcome"]
    for peer in (spectator, peers[0], watch(venue)):
        assert peer.stood_in_secretly == [{"since": {"type": "night_fell", "day": 1}, "seats": [3]}]
