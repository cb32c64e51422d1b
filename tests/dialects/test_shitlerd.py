import pytest

from tests.support.memory import ROOM, Venue, party
from turncoat.rooms.manners import CREATED
from turncoat.rooms.stand_ins import FALLBACK_WAIT

NAMES = [f"seat{number}" for number in range(10)]


def join(venue, name, token="", game=ROOM):
    peer = venue.shitlerd()
    peer.do("join", game=game, name=name, authtoken=token)
    peer.reply, *peer.catch_up = peer.news()
    peer.name = name
    return peer


def rejoin(venue, peer):
    return join(venue, peer.name, peer.reply["authtoken"])


def lobby(players=5):
    venue = Venue().create()
    peers = [join(venue, name) for name in NAMES[:players]]
    return venue, quiet(peers)


def started(players=5):
    venue, peers = lobby(players)
    peers[0].do("start")
    return venue, quiet(peers)


def quiet(peers):
    for peer in peers:
        peer.lines()
    return peers


def types(messages):
    return [message["type"] for message in messages]


def nominate(venue, peers):
    game = venue.game
    chancellor = next(seat for seat in game.candidates if game.roles[seat] != "hitler")
    peers[game.president].do("pickchancellor", name=NAMES[chancellor])
    return peers[game.president], peers[chancellor]


def elect(venue, peers, vote="ja"):
    government = nominate(venue, peers)
    for peer in peers:
        peer.do("vote", vote=vote)
    return government


def enact_fascist(venue, peers, already):
    venue.game.fascist, venue.game.deck = already, ("fascist",) * 9
    president, chancellor = elect(venue, peers)
    president.do("discard", index=0)
    chancellor.do("discard", index=0)
    return president


def test_the_reply_to_a_join_comes_first_and_the_others_are_told():
    venue, (first,) = lobby(1)

    second = join(venue, "seat1", game=ROOM.swapcase())

    assert second.reply | {"authtoken": "..."} == {
        "success": True,
        "game": ROOM,
        "name": "seat1",
        "authtoken": "...",
        "started": False,
        "players": {"seat0": True, "seat1": True},
    }
    assert (second.catch_up, first.news()) == ([], [{"type": "join", "name": "seat1"}])


@pytest.mark.parametrize(
    ("table", "game", "name", "message"),
    [
        (started, "NoSuchGame", "x", "gamenotfound"),
        (started, ROOM, "x", "gamestarted"),
        (started, ROOM, "seat0", "gamestarted"),
        (lobby, ROOM, "x", "invalidname"),
        (lobby, ROOM, "abc\n", "invalidname"),
        (lobby, ROOM, "x" * 17, "invalidname"),
        (lobby, ROOM, "SEAT0", "nameused"),
        (lobby, ROOM, "eleventh", "full"),
    ],
)
def test_a_refusal_is_the_first_that_applies_even_with_anothers_token(table, game, name, message):
    venue, peers = table(10)

    refused = join(venue, name, peers[1].reply["authtoken"], game)

    assert refused.reply == {"success": False, "game": game, "name": name, "message": message}
    assert not refused.closed


def test_the_older_clients_cannot_find_a_hosted_room():
    venue, _ = party(start=False)

    assert join(venue, "seat0").reply["message"] == "gamenotfound"


def test_a_displaced_socket_is_told_and_its_closing_is_not():
    venue, (old, other) = lobby(2)

    rejoin(venue, old)
    old.drop()

    assert (old.news(), old.closed[0]) == (["connected-other"], 1000)
    assert other.news() == [{"type": "connected", "name": "seat0"}]


def test_parting_before_the_start_frees_the_seat():
    venue, peers = lobby(2)

    peers[1].do("part")

    assert [peer.news() for peer in peers] == [[{"type": "part", "name": "seat1"}]] * 2
    assert join(venue, "seat1").reply["success"]


def test_a_start_needs_five_who_are_connected_and_drops_the_rest():
    venue, peers = lobby(5)
    peers[4].drop()
    assert peers[0].do("start") == "bad_setup"

    join(venue, "sixth")
    peers[1].do("start")

    assert types(peers[0].news()) == ["disconnected", "join", "part", "start", "table", "president"]


def test_a_round_is_told_in_order():
    venue, peers = started()

    president, chancellor = elect(venue, peers, vote="JA")
    president.do("discard", index="1")
    chancellor.do("discard", index=0)

    opening = ["startvote", "vote", "presidentdiscard", "table"]
    middle, end = ["table", "chancellordiscard"], ["enact", "table", "president"]
    assert types(president.news()) == [*opening, "cards", *middle, *end]
    assert types(chancellor.news()) == [*opening, *middle, "cards", *end]


@pytest.mark.parametrize(
    "text",
    ["", "null", "[]", "{", "[" * 4000, '{"type":"vote"}', '{"type":"vote","vote":"maybe"}',
     '{"type":"discard","index":0}', '{"type":"start"}', '{"type":"dance"}', '{"type":"join"}',
     '{"type":"chat","message":7}', '{"type":"chat","message":"\\ud800"}'],
    ids=lambda text: text[:30],
)  # fmt: skip
def test_a_message_that_is_malformed_or_untimely_is_ignored(text):
    venue, peers = started()
    nominate(venue, peers)
    quiet(peers)

    assert peers[0].write(text) is not None
    assert [(peer.news(), peer.closed) for peer in peers] == [([], None)] * 5


def test_a_return_brings_the_tracker_the_phase_and_the_vote_cast():
    venue, peers = started()
    elect(venue, peers, vote="nein")
    nominate(venue, peers)
    peers[0].do("vote", vote="nein")
    peers[0].do("vote", vote="ja")
    venue.restart()

    back = rejoin(venue, peers[0])

    assert back.reply["table"]["deck"] == 17
    assert types(back.catch_up) == ["governmentfailed", "startvote", "vote"]
    assert back.catch_up[-1]["vote"] == "ja"


def test_a_return_brings_investigations_but_only_ones_own_results():
    venue, peers = started(9)
    president = enact_fascist(venue, peers, already=0)
    other = next(peer for peer in peers if peer is not president)
    president.do("investigate", name=other.name)

    assert types(rejoin(venue, president).catch_up)[:2] == ["investigated", "investigateresult"]
    assert types(rejoin(venue, other).catch_up) == ["investigated", "president"]


def test_a_return_brings_a_peek_only_while_it_holds():
    venue, peers = started()
    seat = peers.index(enact_fascist(venue, peers, already=2))

    peers[seat] = rejoin(venue, peers[seat])
    assert types(peers[seat].catch_up) == ["peekcards", "president"]

    elect(venue, peers)
    assert "peekcards" not in types(rejoin(venue, peers[seat]).catch_up)


def test_the_executed_cannot_chat():
    venue, peers = started()
    president = enact_fascist(venue, peers, already=3)
    victim = next(p for p in peers if p is not president and p.reply["name"] != hitler(venue))
    president.do("execute", name=victim.name)
    quiet(peers)

    victim.do("chat", message="boo")
    president.do("chat", message="sorry")

    assert victim.news() == [{"type": "chat", "sender": president.name, "message": "sorry"}]


def hitler(venue):
    return NAMES[venue.game.roles.index("hitler")]


def ask_veto(venue, peers):
    venue.game.fascist = 5
    president, chancellor = elect(venue, peers)
    president.do("discard", index=0)
    chancellor.do("vetorequest")
    quiet(peers)
    return president, chancellor


def test_a_return_brings_the_hand_and_a_pending_veto():
    venue, peers = started()
    _, chancellor = ask_veto(venue, peers)

    assert types(rejoin(venue, chancellor).catch_up) == [
        "chancellordiscard",
        "cards",
        "vetorequest",
    ]


def test_the_tracker_resets_on_an_election_at_these_tables():
    venue, peers = started()
    elect(venue, peers, vote="nein")
    elect(venue, peers, vote="nein")
    president, _ = ask_veto(venue, peers)

    president.do("vetoaccept")

    assert {"type": "governmentfailed", "times": 1, "veto": True} in president.news()


def test_a_stand_in_withdraws_a_veto_that_gets_no_answer():
    venue, peers = started()
    president, chancellor = ask_veto(venue, peers)
    chancellor.do("part")

    venue.wait(FALLBACK_WAIT)

    assert "enact" in types(president.news())


def test_a_vote_waits_two_minutes_for_a_disconnected_player():
    venue, peers = started()
    nominate(venue, peers)
    peers[4].drop()
    for peer in peers[:4]:
        peer.do("vote", vote="ja")

    venue.wait(CREATED.stand_in_after - 1)
    assert venue.game.phase == "vote"
    venue.wait(1)
    assert venue.game.phase != "vote"


def test_one_move_is_made_for_a_seat_that_keeps_the_table_waiting():
    venue, peers = started()

    venue.wait(CREATED.nudge_after - 1)
    assert peers[0].news() == []
    venue.wait(60)
    assert types(peers[0].news()) == ["startvote"]


def test_a_browser_player_sits_beside_the_older_clients_under_a_name_that_they_accept():
    venue, peers = lobby(4)
    browser = venue.native()

    browser.do("join", room=ROOM, name="Zoë M")
    browser.do("say", text="hallo")
    browser.do("start")

    joined, chat, start, *_ = peers[0].news()
    assert (joined["name"], chat["sender"], [*start["players"]][-1]) == ("Zoe_M",) * 3
    assert browser.room["players"][4]["name"] == "Zoë M"
    assert browser.secrets["role"] == venue.game.roles[4]
