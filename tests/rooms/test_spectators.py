from tests.rooms.visitors import KEY, OTHER_KEY, watch
from tests.support.memory import ROOM, party
from turncoat.dialects import cursors


def may_watch(venue, **fields):
    return venue.native().do("watch", room=ROOM, **fields) != "room_locked"


def test_only_the_host_sees_who_watches():
    venue, (host, guest, *_) = party()
    guest.lines()

    tv, friend = watch(venue, tv=True), watch(venue, name=" Nia\n")

    assert [(s["name"], s["tv"]) for s in host.spectators] == [("Nia", False), ("", True)]
    assert (guest.lines(), tv.spectators) == ([], [])
    friend.drop()
    host.do("make_host", player=guest.player)
    assert (len(host.spectators), len(guest.spectators)) == (0, 1)


def test_a_spectator_who_takes_a_seat_no_longer_watches():
    venue, (host, *_) = party(start=False)

    watch(venue).do("join", room=ROOM, name="Nia")

    assert host.spectators == []


def test_a_lock_keeps_new_spectators_out_but_not_a_tv_that_reconnects():
    venue, (host, *_) = party()
    tv, _ = watch(venue, key=KEY, tv=True), watch(venue)
    host.do("lock", locked=True)
    tv.drop()
    host.do("lock", locked=True)
    venue.restart()

    assert [may_watch(venue, key=key) for key in (KEY, OTHER_KEY, None)] == [True, False, False]
    assert [may_watch(venue, token=token) for token in (host.token, KEY)] == [True, False]


def test_the_host_removes_a_spectator_with_their_tabs_their_request_and_their_way_back():
    venue, (host, guest, *_) = party()
    pest, tab, other = watch(venue, key=KEY), watch(venue, key=KEY), watch(venue)
    pest.do("ask_seat", player=guest.player, name="pest")
    host.do("lock", locked=True)
    id = host.spectators[1]["id"]

    assert guest.do("remove_spectator", spectator=id) == "not_host"
    assert host.do("remove_spectator", spectator=id) is None

    assert [pest.gone, tab.gone, other.gone] == ["removed", "removed", None]
    assert (host.room["handover"], may_watch(venue, key=KEY)) == (None, False)


def test_a_tv_is_still_known_after_its_room_has_moved_to_another_node():
    venue, (host, *_) = party()
    mark = cursors.place(watch(venue, key=KEY, tv=True).session, venue.table)
    venue.restart()

    cursors.pick_up(venue.native().session, venue.table, mark, venue.now)
    (back := venue.native()).do("resume", room=ROOM, token=host.token)
    back.do("lock", locked=True)

    assert [spectator["tv"] for spectator in back.spectators] == [True]
    assert may_watch(venue, key=KEY)
