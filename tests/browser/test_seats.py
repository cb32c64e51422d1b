"""A seat stays with its person: through lost answers, other browsers and the table's votes."""

import json

from playwright.sync_api import expect

from tests.browser.party import deal
from tests.browser.phone import TV


def lose_first(phone, type):
    """The network drops just before the first message of this type would arrive."""
    lost = []

    def route(page):
        server = page.connect_to_server()

        def relay(frame):
            if lost and lost[0] is page:
                return
            if not lost and json.loads(frame)["type"] == type:
                lost.append(page)
                page.close()
            else:
                page.send(frame)

        server.on_message(relay)

    phone.page.route_web_socket("**/play", route)
    return lost


def move_link(phone):
    phone.menu("transfer")
    return phone("dialog code").inner_text()


def test_a_join_whose_answer_is_lost_leaves_no_ghost(party):
    room, [host] = party.gather("mafia", phones=1, players=1)
    guest = party.phone("Ben")
    lost = lose_first(guest, "seated")

    guest.join(room)

    assert lost
    expect(guest(".roster li").filter(has_text="Ben")).to_contain_text("You")
    expect(host(".roster li:not(.vacant) .name")).to_have_text(["Ada", "Ben"])


def test_a_move_link_survives_a_lost_answer_and_is_then_spent(party):
    _, [host] = party.gather("mafia", phones=1, players=1)
    link, tablet = move_link(host), party.phone("tablet")
    lost = lose_first(tablet, "seated")

    tablet.page.goto(link)
    tablet.press("host.add_bot")
    expect(tablet(".roster li:not(.vacant)")).to_have_count(2)

    assert lost
    (thief := party.phone("thief")).page.goto(link)
    thief.sees("transfer.spent")


def test_a_move_link_asks_before_it_replaces_another_seats_key(party):
    room, [host, guest] = party.gather("mafia", phones=2, players=2)
    link = move_link(host)

    guest.page.goto(link)
    guest.sees("transfer.clash", name="Ben")
    guest.audit()
    guest.press("transfer.stay")
    guest.visit(f"/r/{room}")
    expect(guest(".roster li").nth(1)).to_contain_text("You")

    guest.page.goto(link)
    guest.press("transfer.use")
    expect(guest(".roster li").nth(0)).to_contain_text("You")
    host.sees("gone.displaced")


def test_a_room_that_cannot_be_read_for_a_while_costs_nobody_their_key(party):
    guest, refused = party.phone("Ben"), []
    room, _ = party.gather("mafia", phones=1, players=1)
    guest.join(room)

    def route(page):
        def refuse(_):
            refused.append(page)
            refusal = {"type": "refusal", "reason": "try_later", "command": "resume"}
            page.send(json.dumps(refusal))

        page.connect_to_server() if refused else page.on_message(refuse)

    guest.page.route_web_socket("**/play", route)
    guest.page.reload()

    guest.sees("refusal.try_later")
    guest.sees("way_on.later")
    expect(guest(".roster li").nth(1)).to_contain_text("You")


def test_a_player_returns_in_another_browser_once_the_table_agrees(party):
    room, [*others, flat] = party.gather("mafia", phones=3, players=3)
    flat.page.close()
    new = party.phone("laptop").visit(f"/r/{room}")
    new.sees("return")
    new.audit()
    new("input[name=name]").fill("chloé")
    new.press("door.join")
    new.sees("refusal.name_taken")

    new.press("return")
    new.audit()
    new.press("return.me_named", name="Chloé")
    new.sees("handover.withdraw")
    assert not new(".toast").count()
    for other in others:
        other.sees("handover.return", name="Chloé")
        other.press("handover.agree")
    new.audit()

    others[0].sees("handover.carried.return", name="Chloé")
    expect(new(".roster li").nth(2)).to_contain_text("You")
    others[0].audit()


def test_a_table_too_small_to_vote_is_told_what_to_do_instead(party):
    room, [_, guest] = party.gather("mafia", phones=2, players=2)
    new = party.phone("laptop").visit(f"/r/{room}")

    new.press("return")
    new.press("return.me_named", name="Ben")
    guest.press("host.manage", name="Ben")
    for _ in range(2):
        guest.press("vote.host", name="Ben")

    new.sees("way_on.seat")
    guest.sees("way_on.host")
    new.audit()


def test_players_call_a_vote_on_an_idle_host_who_cancels_it_with_one_tap(party):
    _, [host, guest] = party.gather("mafia", phones=2, players=5)
    deal([host, guest])

    guest.menu("players")
    guest.press("host.manage", name="Chloé")
    guest.audit()
    guest.press("vote.host", name="Chloé")
    guest.press("vote.host", name="Chloé")
    host.sees("handover.host", name="Ada", heir="Chloé")
    host.audit()
    host.press("handover.keep_hosting")

    guest.sees("handover.cancelled", name="Ada")


def test_a_vote_confirmed_after_its_players_phone_dropped_is_still_a_vote(party):
    _, [host, guest] = party.gather("mafia", phones=2, players=5)
    deal([host, guest])
    host.menu("players")
    host.press("host.manage", name="Ben")
    host.press("host.unseat", name="Ben")

    guest.page.goto("about:blank")
    host.until(lambda: not host.state["room"]["players"][1]["here"])
    host.press("host.unseat", name="Ben")

    host.sees("handover.bot", name="Ben")
    guest.page.go_back()
    host.sees("handover.cancelled", name="Ben")


def test_the_host_removes_a_spectator_and_a_lock_lets_only_the_tv_back(party):
    room, [host] = party.gather("mafia", phones=1, players=1)
    tv = party.phone("tv", **TV).visit(f"/tv/{room}")
    expect(tv(".tv")).to_be_visible()
    pest = party.phone("pest").visit(f"/r/{room}")
    pest.press("door.watch")
    host.menu("host.lock")

    host.press("menu")
    host.press("spectators", count=2)
    host.audit()
    host.tap(host("dialog .roster li button").last)
    pest.sees("gone.sent_away")

    for screen in (tv, pest):
        screen.page.reload()
    pest.sees("refusal.room_locked")
    pest.sees("way_on.locked")
    expect(tv(".tv")).to_be_visible()
