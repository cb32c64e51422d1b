"""A seat outlives its socket."""

import pytest

from tests.support.memory import ROOM, party, play
from turncoat.rooms import deadlines
from turncoat.rooms.clock import COUNTDOWN, VOTING
from turncoat.rooms.room import MOST_MOVES, USUAL_MOVES

PARTS = ("you", "board", "secrets", "prompt", "log", "chat")


def resume(venue, token):
    peer = venue.native()
    assert peer.do("resume", room=ROOM, token=token) is None
    return peer


def watch(venue):
    peer = venue.native()
    assert peer.do("watch", room=ROOM) is None
    return peer


@pytest.mark.parametrize("game", ["secret-hitler", "mafia"])
def test_after_a_restart_at_any_move_everyone_is_back_at_the_same_moment(game):
    venue, peers = party(game, people=6)
    while due := [peer for peer in peers if peer.prompt["awaited"]]:
        due[0].act()
        if due[0].prompt["channels"]:
            due[0].do("say", text="hm", channel=due[0].prompt["channels"][0])
        venue.restart()
        returned = [resume(venue, peer.token) for peer in peers]
        for before, after in zip(peers, returned, strict=True):
            assert [getattr(after, p) for p in PARTS] == [getattr(before, p) for p in PARTS]
        peers = returned
    assert peers[0].board["outcome"]


def test_a_token_wins_at_once_over_the_old_socket():
    venue, peers = party()

    new = resume(venue, peers[1].token)
    peers[1].drop()

    assert (peers[1].gone, new.secrets) == ("displaced", peers[1].secrets)
    assert peers[0].room["players"][1]["here"]


def test_no_token_is_stored():
    venue, peers = party()

    assert not any(p.token.encode() in venue.snapshot + b"".join(venue.chunks) for p in peers)


def test_an_empty_token_opens_no_seat_not_even_a_bots():
    venue, _ = party(people=1, bots=4)

    assert venue.native().do("resume", room=ROOM, token="") == "bad_token"


def test_a_seat_moves_to_another_device_once():
    venue, (_, old, *_) = party()
    old.do("move_device")
    link, _, code = old.news()[-1]["link"].partition("#")

    new = resume(venue, code)

    assert (link, new.player, old.gone) == (old.room["link"], old.player, "displaced")
    for spent in (code, old.token):
        assert venue.native().do("resume", room=ROOM, token=spent) == "bad_token"


def test_nothing_happens_by_itself_in_a_hosted_room():
    venue, peers = party()
    peers[venue.game.president].drop()
    step = venue.game.step

    venue.wait(deadlines.DAY)

    assert venue.game.step == step
    assert not any(player.stand_in for player in venue.room.players)


def test_a_stand_in_plays_a_seat_until_its_owner_returns():
    venue, peers = party()
    host, away = peers[0], peers[4]
    peers[venue.game.president].act()
    away.drop()

    host.do("stand_in", player=away.player)
    venue.wait(6)
    assert host.board["voted"] == [4]

    resume(venue, away.token)
    assert not host.room["players"][4]["stand_in"]


def test_the_last_mafioso_leaving_during_a_vote_still_gives_a_normal_ending():
    venue, peers = party("mafia", people=5)
    play(peers, until=lambda: venue.game.phase == "anonymous_ballot")

    peers[venue.game.roles.index("mafia")].do("leave")
    for _ in range(100):
        play(peers)
        venue.wait(6)

    assert venue.game.outcome is not None


def test_no_clock_runs_while_nobody_is_here_and_it_restarts_in_full():
    venue, peers = party(nomination_seconds=60)
    venue.wait(59)
    for peer in peers:
        peer.drop()
    watch(venue)
    venue.wait(1000)

    back = resume(venue, peers[0].token)

    assert (back.board["phase"], back.timer["seconds"]) == ("nomination", 60)


def test_a_late_or_repeated_tap_changes_nothing():
    venue, peers = party()
    president = peers[venue.game.president]
    step, (first, second, *_) = president.board["step"], president.prompt["moves"]

    assert president.do("act", step=step, move=first) is None
    assert president.do("act", step=step, move=second) == "too_late"
    assert president.board["chancellor"] == first["target"]


def test_changing_a_vote_for_ever_neither_grows_the_history_nor_stops_the_game():
    venue, peers = party()
    peers[venue.game.president].act()

    for number in range(MOST_MOVES + 50):
        assert peers[0].act({"type": "vote", "ja": bool(number % 2)}) is None

    assert len(venue.room.history.whole.plays) < USUAL_MOVES + 5
    play(peers)
    assert venue.game.outcome is not None


def test_a_room_expires_after_a_day_if_nobody_joined_and_otherwise_after_seven():
    venue, _ = party()
    assert deadlines.lifetime(venue.room) == 7 * 86400
    assert deadlines.lifetime(venue.create().room) == 86400


@pytest.fixture
def asked():
    """A spectator has asked for the last seat, whose owner is away."""
    venue, peers = party()
    peers[4].drop()
    newcomer = watch(venue)
    assert newcomer.do("ask_seat", player=peers[4].player, name="new") is None
    return venue, peers, newcomer


def agree(peers):
    for peer in peers:
        assert peer.do("answer_handover", agree=True) is None


def test_a_newcomer_gets_a_seat_after_a_majority_and_a_countdown(asked):
    venue, peers, newcomer = asked
    agree(peers[:3])

    venue.wait(COUNTDOWN - 1)
    assert newcomer.secrets is None
    venue.wait(1)

    assert (newcomer.you["seat"], newcomer.secrets) == (4, peers[4].secrets)
    assert newcomer.log == peers[4].log
    assert venue.native().do("resume", room=ROOM, token=peers[4].token) == "bad_token"
    assert resume(venue, newcomer.token).you["seat"] == 4


def test_half_of_the_others_cannot_give_a_seat_away(asked):
    venue, peers, newcomer = asked
    agree(peers[:2])

    venue.wait(VOTING + COUNTDOWN)

    assert (newcomer.secrets, newcomer.room["handover"]) == (None, None)


def test_the_owners_return_cancels_a_handover(asked):
    venue, peers, newcomer = asked
    agree(peers[:4])

    resume(venue, peers[4].token)
    venue.wait(COUNTDOWN)

    assert (newcomer.secrets, newcomer.you["asking"]) == (None, False)


def test_a_newcomer_who_goes_away_takes_the_question_along(asked):
    _, peers, newcomer = asked

    newcomer.drop()

    assert peers[0].room["handover"] is None


@pytest.mark.parametrize("objects", [False, True])
def test_taking_a_seat_from_someone_who_is_here_takes_the_same_vote(objects):
    venue, peers = party()
    peers[0].do("remove", player=peers[4].player)
    agree(peers[1:3])

    if objects:
        peers[4].do("answer_handover", agree=False)
    venue.wait(COUNTDOWN)

    assert peers[4].gone == (None if objects else "removed")


def test_a_host_gains_no_majority_by_giving_the_sleeping_stand_ins(asked):
    venue, (host, *sleepers, _), newcomer = asked
    host.do("pause", paused=True)
    for sleeper in sleepers:
        sleeper.drop()
        assert host.do("stand_in", player=sleeper.player) is None

    agree([host])
    assert host.room["handover"]["needed"] == 3
    venue.wait(VOTING + COUNTDOWN)

    assert newcomer.secrets is None


@pytest.mark.parametrize("alone", [False, True])
def test_a_newcomer_in_the_hosts_seat_hosts_only_if_nobody_else_can(alone):
    venue, (host, guest) = party(people=2, bots=3)
    newcomer = watch(venue)
    newcomer.do("ask_seat", player=host.player, name="new")
    agree([guest])
    if alone:
        guest.do("leave")

    venue.wait(COUNTDOWN)

    heir = newcomer if alone else guest
    assert (newcomer.room["stage"], newcomer.room["host"]) == ("playing", heir.player)


def test_a_countdown_restarts_in_full_after_everyone_was_cut_off():
    venue, peers = party()
    peers[0].do("remove", player=peers[4].player)
    agree(peers[1:3])
    for peer in peers:
        peer.drop()
    venue.wait(60)

    assert resume(venue, peers[0].token).room["handover"]["seconds"] == COUNTDOWN
    venue.wait(COUNTDOWN - 1)
    assert resume(venue, peers[4].token).room["handover"] is None


def test_a_countdown_stands_still_while_nobody_can_play(asked):
    venue, peers, newcomer = asked
    agree(peers[:3])
    venue.wait(5)

    venue.now += 60
    deadlines.hold(venue.room, 60, venue.now)
    venue.settle()

    assert newcomer.room["handover"]["seconds"] == COUNTDOWN - 5
