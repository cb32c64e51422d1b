import pytest

from tests.support.memory import ROOM, party, play
from turncoat.rooms.hosting import HOST_AWAY


def names(peer):
    return [player["name"] for player in peer.room["players"]]


@pytest.mark.parametrize(
    "command",
    [
        {"type": "start"},
        {"type": "configure", "setup": {}},
        {"type": "arrange", "order": [5, 4, 3, 2, 1]},
        {"type": "lock", "locked": True},
        {"type": "pause", "paused": True},
        {"type": "move_on", "step": 1},
        {"type": "end"},
        {"type": "add_bot"},
        {"type": "remove", "player": 3},
        {"type": "make_host", "player": 2},
        {"type": "stand_in", "player": 3},
    ],
    ids=lambda command: command["type"],
)
def test_only_the_host_runs_the_room(command):
    _, peers = party(start=False)
    fields = dict(command)

    assert peers[1].do(fields.pop("type"), **fields) == "not_host"


def test_the_lobby_says_why_the_game_cannot_start():
    _, (host, _) = party(people=2, start=False)

    assert host.room["problem"]["code"] == "too_few_players"
    assert host.do("start") == "bad_setup"
    assert host.news()[-1]["problem"] == host.room["problem"]


def test_an_impossible_set_up_is_refused_with_its_reason():
    _, (host, *_) = party("mafia", start=False)

    assert host.do("configure", setup={"changes": {"roles": {"wizard": 1}}}) == "bad_setup"
    assert host.news()[-1]["problem"]["code"] == "unknown_role"
    assert host.room["setup"]["changes"] == {}


def test_the_seats_can_be_put_in_the_order_of_the_sofa():
    _, peers = party(start=False)

    peers[0].do("arrange", order=[3, 1, 2, 5, 4])
    peers[0].do("start")

    assert names(peers[0]) == ["p2", "p0", "p1", "p4", "p3"]
    assert [peer.you["seat"] for peer in peers] == [1, 2, 0, 4, 3]


def test_a_locked_room_lets_in_only_those_who_have_a_seat():
    venue, peers = party(start=False)
    peers[0].do("lock", locked=True)

    assert venue.native().do("join", room=ROOM, name="late") == "room_locked"
    assert venue.native().do("resume", room=ROOM, token=peers[1].token) is None


@pytest.mark.parametrize("name", [" P1 ", "\u200ep1", "p\u200d1", "p1\ufe0f", "p1 \u200c"])
def test_a_name_is_taken_whatever_its_case_and_its_invisible_marks(name):
    venue, _ = party(start=False)

    assert venue.native().do("join", room=ROOM, name=name) == "name_taken"


def test_a_room_seats_no_more_than_its_game_takes():
    venue, (host, *_) = party(people=9, bots=1, start=False)

    assert host.do("add_bot") == "room_full"
    assert venue.native().do("join", room=ROOM, name="late") == "room_full"


def test_a_pause_stops_moves_and_the_countdown():
    venue, peers = party(nomination_seconds=60)
    president = peers[venue.game.president]
    venue.wait(20)

    peers[0].do("pause", paused=True)
    venue.wait(1000)
    assert president.act() == "paused"

    peers[0].do("pause", paused=False)
    assert president.timer == {"seconds": 40, "limit": 60}
    venue.wait(39)
    assert president.board["phase"] == "nomination"
    venue.wait(1)
    assert president.board["phase"] == "vote"


def test_removing_the_one_player_whom_a_phase_waits_for_moves_it_on():
    venue, peers = party()
    peers[venue.game.president].act()
    play(peers[:4])
    peers[4].drop()

    peers[0].do("remove", player=peers[4].player)
    venue.wait(6)

    assert any(fact["type"] == "ballots_revealed" for fact in peers[0].log)
    assert venue.native().do("resume", room=ROOM, token=peers[4].token) == "bad_token"


def test_a_player_who_is_removed_from_the_lobby_is_told():
    _, peers = party(start=False)

    peers[0].do("remove", player=peers[1].player)

    assert (peers[1].gone, peers[1].closed[0]) == ("removed", 1000)
    assert "p1" not in names(peers[0])


def test_moving_on_twice_moves_on_once():
    _, (host, *_) = party()
    step = host.board["step"]

    assert [host.do("move_on", step=step) for _ in range(2)] == [None, "too_late"]
    assert host.board["phase"] == "vote"


def test_hosting_passes_on_while_the_host_is_away():
    venue, (host, guest, *_) = party()
    host.drop()

    venue.wait(HOST_AWAY - 1)
    assert guest.room["host"] == host.player
    venue.wait(1)
    assert guest.room["host"] == guest.player

    venue.native().do("resume", room=ROOM, token=host.token)
    assert guest.room["host"] == host.player


def test_hosting_passes_on_for_good_when_the_host_leaves():
    _, (host, guest, *_) = party(start=False)

    host.do("leave")

    assert (host.gone, guest.room["host"]) == ("left", guest.player)


def test_ending_a_game_goes_back_to_the_lobby():
    _, (host, guest, *_) = party()

    host.do("end")

    assert (guest.room["stage"], guest.board, guest.secrets) == ("lobby", None, None)


@pytest.mark.parametrize("game", ["secret-hitler", "mafia"])
def test_the_same_group_plays_again_and_keeps_its_score(game):
    venue, peers = party(game, people=6)
    wins = [0] * 6
    for _ in range(3):
        play(peers)
        assert peers[0].room["stage"] == "over"
        assert peers[0].reveal["roles"] == list(venue.game.roles)
        for seat in peers[0].board["outcome"]["winners"]:
            wins[seat] += 1
        assert peers[0].do("start") is None

    assert [player["wins"] for player in peers[0].room["players"]] == wins
    assert peers[0].room["games"] == 3


def test_someone_who_left_a_game_joins_the_next_under_the_same_name():
    venue, peers = party()
    peers[4].do("leave")
    while venue.room.playing:
        play(peers)
        venue.wait(6)

    assert venue.native().do("join", room=ROOM, name="p4") is None
    assert peers[0].do("start") is None
    assert names(peers[0]) == ["p0", "p1", "p2", "p3", "p4"]


def test_a_game_that_everyone_has_left_makes_way_for_the_next_host():
    venue, peers = party(people=4, bots=1)
    peers[0].do("lock", locked=True)
    for peer in peers:
        peer.do("leave")

    late = venue.native()

    assert late.do("join", room=ROOM, name="late") is None
    assert (late.room["stage"], late.room["host"]) == ("lobby", late.player)
    assert names(late) == ["Magpie", "late"]


def test_a_lobby_keeps_no_clock_for_those_who_have_left():
    venue, (_, guest) = party(people=2, start=False)
    guest.do("say", text="bye")

    guest.do("leave")

    assert venue.room.clock.chatter == venue.room.clock.absent == {}
