"""Correcting a name, muting, keeping a removed player out, and the score by side."""

from collections import Counter

import pytest

from tests.rooms.visitors import KEY, OTHER_KEY, join, resume, watch
from tests.support.memory import ROOM, Venue, party, play


def test_a_player_corrects_their_name_between_games_and_keeps_their_seat():
    _, (host, guest, *_) = party(start=False)
    assert guest.do("rename", name=" P0 ") == "name_taken"
    assert guest.do("rename", name=" ") == "bad_name"
    assert guest.do("rename", name=" P1 ") is None
    assert (host.room["players"][1]["id"], host.room["players"][1]["name"]) == (guest.player, "P1")
    host.do("start")
    assert guest.do("rename", name="Ben") == "game_started"


def test_a_muted_player_types_nothing_but_plays_on_also_after_a_restart():
    venue, (host, guest, *_) = party(start=False)
    assert guest.do("mute", player=host.player, muted=True) == "not_host"
    assert host.do("mute", player=guest.player, muted=True) is None
    assert guest.do("rename", name="a message") == "muted"
    host.do("start")
    venue.restart()
    peers = host, guest = resume(venue, host.token), resume(venue, guest.token)
    assert [player["muted"] for player in host.room["players"][:2]] == [False, True]
    assert guest.do("say", text="hello") == "muted"
    venue.room.move_on(venue.now)
    venue.settle()
    assert guest.act() is None
    host.do("mute", player=guest.player, muted=False)
    assert guest.do("say", text="hello") is None
    assert all(peer.chat[-1]["speech"]["text"] == "hello" for peer in peers)


@pytest.mark.parametrize("way_out", ["leave", "remove"])
def test_a_mute_outlasts_leaving_and_joining_again_until_the_host_lifts_it(way_out):
    venue, (host, *_) = party(start=False)
    pest = join(venue, "Pest", browser=KEY)
    host.do("mute", player=pest.player, muted=True)
    for name in ("Other", "Third"):
        if way_out == "leave":
            pest.do("leave")
        else:
            host.do("remove", player=pest.player)
            host.do("let_back", player=pest.player)
        venue.restart()
        host, pest = resume(venue, host.token), join(venue, name, browser=KEY)
        assert pest.do("say", text="hello") == "muted"
        assert host.room["players"][-1]["muted"]
    assert join(venue, "Ben", browser=OTHER_KEY).do("say", text="hello") is None
    host.do("mute", player=pest.player, muted=False)
    pest.do("leave")
    assert join(venue, "Pest", browser=KEY).do("say", text="hello") is None


def test_a_muted_player_who_leaves_a_game_and_is_given_a_bots_seat_is_still_muted():
    venue, (host, *others) = party(people=3, bots=1, start=False)
    pest = join(venue, "Pest", browser=KEY)
    host.do("mute", player=pest.player, muted=True)
    host.do("start")
    pest.do("leave")
    again = watch(venue, browser=KEY)
    bot = next(player["id"] for player in host.room["players"] if player["bot"])
    assert again.do("ask_seat", player=bot, name="Other") is None
    for voter in (host, *others):
        voter.do("answer_handover", agree=True)
    venue.wait(20)
    assert again.player is not None
    assert again.do("say", text="hello") == "muted"


@pytest.mark.parametrize("restart", [False, True])
def test_a_removed_players_browser_stays_out_until_the_host_lets_it_back(restart):
    venue, (host, *_) = party(start=False)
    pest = join(venue, "Pest", browser=KEY)
    host.do("remove", player=pest.player)
    if restart:
        venue.restart()
        host = resume(venue, host.token)
    assert host.room["barred"] == [{"id": pest.player, "name": "Pest"}]
    assert venue.native().do("join", room=ROOM, name="Other", browser=KEY) == "barred"
    assert venue.native().do("watch", room=ROOM, browser=KEY) == "barred"
    watch(venue, browser=OTHER_KEY)
    assert join(venue, "Ben").do("let_back", player=pest.player) == "not_host"
    assert host.do("let_back", player=pest.player) is None
    join(venue, "Pest", browser=KEY)


def test_the_browser_that_last_had_the_seat_is_the_one_kept_out():
    venue, (host, *_) = party(start=False)
    pest = join(venue, "Pest", browser=KEY)
    venue.native().do("resume", room=ROOM, token=pest.token, browser=OTHER_KEY)
    host.do("remove", player=pest.player)
    assert venue.native().do("watch", room=ROOM, browser=OTHER_KEY) == "barred"


@pytest.mark.parametrize("playing", [False, True])
def test_a_removed_player_does_not_stay_in_a_tab_that_was_already_watching(playing):
    venue, (host, *_) = party(start=False)
    pest = join(venue, "Pest", browser=KEY)
    tab, other = (watch(venue, key=key, browser=key) for key in (KEY, OTHER_KEY))
    if playing:
        host.do("start")
        pest.drop()
    assert host.do("remove", player=pest.player) is None
    assert (tab.gone, other.gone) == ("removed", None)


def test_a_screen_goes_on_hosting_when_a_player_in_its_browser_is_removed():
    venue = Venue()
    screen = venue.native()
    screen.do("create", game="mafia", screen=True, browser=KEY)
    assert screen.do("remove", player=join(venue, "Ada", browser=KEY).player) is None
    assert screen.do("add_bot") is None


def test_a_narrator_enters_a_locked_room_by_its_players_token_and_gains_nothing_by_it():
    venue, (host, *others) = party()
    host.do("lock", locked=True)
    narrator = watch(venue, key=KEY, browser=KEY, tv=True, name="Narrator", token=host.token)
    assert (narrator.secrets, narrator.prompt) == (None, None)
    assert narrator.do("end") == narrator.do("say", text="hello") == "not_seated"
    assert narrator.do("ask_seat", player=others[0].player, name="Other") == "room_locked"


def test_a_player_who_left_may_come_back():
    venue, _ = party(start=False)
    join(venue, "Ben", browser=KEY).do("leave")
    join(venue, "Ben", browser=KEY)


def test_wins_are_counted_by_side_for_each_game():
    _, peers = party(start=False)
    host, winners = peers[0], Counter()
    for _ in range(3):
        host.do("start")
        play(peers)
        winners[host.board["outcome"]["winner"]] += 1
        assert host.room["side_wins"] == winners
    host.do("configure", game="mafia", setup={})
    assert host.room["side_wins"] == {}
