"""A seat outlives its socket."""

import pytest

from tests.rooms.visitors import KEY, OTHER_KEY, join, opens, resume, watch
from tests.support.memory import ROOM, party, play
from turncoat.rooms import deadlines
from turncoat.rooms.room import MOST_MOVES, USUAL_MOVES
from turncoat.rooms.transfers import CODE_LASTS

PARTS = ("you", "board", "secrets", "prompt", "log", "chat")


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


def move_code(peer):
    assert peer.do("move_device") is None
    [link] = [message["link"] for message in peer.news() if message["type"] == "transfer"]
    assert link.startswith(peer.room["link"] + "#")
    return link.partition("#")[2]


@pytest.mark.parametrize("use", ["resume", "here", "say", "act"])
def test_a_move_link_is_spent_when_its_new_token_is_first_used(use):
    venue, peers = party()
    old = peers[venue.game.president]
    code = move_code(old)

    new = resume(venue, code)
    if use == "resume":
        resume(venue, new.token)
    else:
        assert (new.act() if use == "act" else new.do(use, text="hi")) is None
    venue.restart()

    assert (new.player, old.gone) == (old.player, "displaced")
    assert [opens(venue, key) for key in (code, old.token, new.token)] == [False, False, True]


def test_a_move_link_works_again_if_its_answer_was_lost():
    venue, (_, old, *_) = party()
    code = move_code(old)
    lost = resume(venue, code)
    lost.do("ping")
    venue.restart()

    again = resume(venue, code)

    assert (again.secrets, opens(venue, lost.token)) == (old.secrets, False)


def test_the_old_phone_can_reconnect_and_talk_without_spending_its_move_link():
    venue, (_, old, *_) = party()
    code = move_code(old)

    resume(venue, old.token).do("say", text="one moment")

    assert resume(venue, code).player == old.player


@pytest.mark.parametrize(("age", "works"), [(CODE_LASTS - 1, True), (600, False), (-5, False)])
def test_a_move_link_lasts_ten_minutes_also_across_a_restart(age, works):
    venue, (_, old, *_) = party()
    code = move_code(old)
    venue.restart()

    venue.now += age

    assert (opens(venue, code), opens(venue, old.token)) == (works, not works)


def test_a_move_link_goes_with_the_seat():
    venue, (host, guest, *_) = party(start=False)
    code = move_code(guest)

    host.do("remove", player=guest.player)

    assert not opens(venue, code)


def test_a_join_with_a_key_can_be_sent_again_even_into_a_locked_game():
    venue, (host, *_) = party(people=4, start=False)
    lost = join(venue, "Ada", key=KEY)
    lost.drop()
    host.do("lock", locked=True)
    host.do("start")

    again = join(venue, "Ada", key=KEY)

    assert (again.player, again.token, again.you["seat"]) == (lost.player, KEY, 4)
    assert KEY.encode() not in venue.snapshot


@pytest.mark.parametrize("key", [None, OTHER_KEY])
def test_a_name_alone_never_reclaims_a_seat(key):
    venue, _ = party(start=False)
    join(venue, "Ada", key=KEY).drop()

    assert venue.native().do("join", room=ROOM, name="Ada", key=key) == "name_taken"


@pytest.mark.parametrize("key", ["", "k" * 21, "k" * 129])
def test_a_key_is_long_enough_not_to_be_guessed(key):
    venue, _ = party(start=False)

    assert venue.native().do("join", room=ROOM, name="Ada", key=key) == "malformed"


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
