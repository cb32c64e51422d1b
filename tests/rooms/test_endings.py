"""What is left of a game once it is over, or given up."""

import pytest

from tests.rooms.visitors import join, resume, watch
from tests.support.memory import party, play
from turncoat.games.replay import check

both_games = pytest.mark.parametrize("game", ["secret-hitler", "mafia"])


@both_games
def test_the_ending_and_its_chat_stay_while_a_newcomer_is_seated_for_the_next_game(game):
    venue, peers = party(game, people=6)
    play(peers)
    peers[1].do("say", text="good game")
    ending = peers[0].board

    newcomer = join(venue, "Nia")
    assert peers[0].do("add_bot") is None
    assert newcomer.do("say", text="hello") is None
    venue.restart()
    host, newcomer = resume(venue, peers[0].token), resume(venue, newcomer.token)

    assert (host.room["stage"], host.room["seats"], len(host.room["players"])) == ("over", 6, 8)
    assert host.board == newcomer.board == ending
    assert [said["speech"]["text"] for said in host.chat] == ["good game", "hello"]
    assert (newcomer.you["seat"], newcomer.secrets) == (None, None)
    assert host.do("start") is None
    assert newcomer.you["seat"] == 6 and newcomer.secrets["role"]


def test_a_newcomer_who_leaves_the_ending_leaves_no_seat_behind():
    venue, peers = party()
    play(peers)

    join(venue, "Nia").do("leave")

    assert (peers[0].room["stage"], len(peers[0].room["players"])) == ("over", 5)


@both_games
def test_a_game_ended_early_shows_its_roles_in_the_lobby_and_has_a_replay(game):
    venue, peers = party(game, people=6)
    play(peers, until=lambda: peers[0].board["step"] > 2)
    roles = [peer.secrets["role"] for peer in peers]

    assert peers[0].do("end") is None

    recording = venue.room.replays[peers[1].room["replay"]]
    check(recording)
    assert recording.moves and recording.outcome is None
    venue.restart()
    host = resume(venue, peers[0].token)
    assert (host.room["stage"], host.room["games"]) == ("lobby", 0)
    assert host.room["last_game"]["roles"] == roles
    host.do("start")
    assert host.room["last_game"] is None


def test_claims_are_judged_only_once_the_game_is_over():
    venue, peers = party("mafia", people=6)
    spectator = watch(venue)
    play(peers, until=lambda: peers[0].board["phase"] == "discussion")
    liar = next(p for p in peers if p.prompt["claims"] and p.secrets["role"] != "citizen")
    liar.act({"type": "claim_role", "role": "citizen"})
    assert not any('"judged"' in text for peer in (*peers, spectator) for text in peer.texts)

    play(peers)

    [judgement] = spectator.judged
    assert (judgement["honest"], judgement["truth"]["role"]) == (False, liar.secrets["role"])
