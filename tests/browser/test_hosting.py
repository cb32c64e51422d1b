"""What a host can do, and what keeps a seat with its owner."""

import json

from playwright.sync_api import expect

from tests.browser.party import deal
from tests.browser.phone import play


def test_the_host_orders_the_seats_removes_a_player_and_a_bot_and_locks_the_room(party):
    room, [host, guest] = party.gather("secret-hitler", phones=2, players=3)
    host.press("host.up", name="Chloé")
    host.press("host.add_bot")
    expect(guest(".roster li:not(.vacant) .name")).to_have_text(["Ada", "Chloé", "Ben", "Magpie"])
    host.press("host.manage", name="Magpie")
    host.press("host.remove", name="Magpie")
    host.press("host.manage", name="Ben")
    host.audit()
    host.press("host.remove", name="Ben")
    host.audit()
    host.press("host.remove", name="Ben")
    guest.sees("gone.removed")
    expect(host(".roster li:not(.vacant) .name")).to_have_text(["Ada", "Chloé"])

    host.menu("host.lock")
    host.sees("invite.locked")
    guest.visit(f"/r/{room}")
    guest.sees("refusal.room_locked")


def test_a_player_is_renamed_muted_removed_and_let_back(party):
    _, [host, guest] = party.gather("mafia", phones=2, players=2)
    for name in ("ada", "Benny"):
        guest.menu("rename")
        expect(guest("dialog input")).to_have_value("Ben")
        guest("dialog input").fill(name)
        guest.press("done")
        if name == "ada":
            expect(guest(".toast")).to_have_text(guest.text("rename.taken"))
    host.press("host.manage", name="Benny")
    host.press("host.mute", name="Benny")
    guest.press("chat")
    expect(guest("dialog")).to_contain_text(guest.text("refusal.muted"))

    for key in ("host.manage", "host.remove", "host.remove"):
        host.press(key, name="Benny")
    guest.sees("gone.removed")
    guest.press("retry")
    guest.sees("refusal.barred")
    host.menu("host.barred")
    host.press("host.let_back", name="Benny")
    host.until(lambda: not host.state["room"]["barred"])
    guest.press("retry")
    guest.press("door.join")
    guest.sees("player.muted")


def test_the_host_pauses_moves_on_and_ends_a_game(party):
    query = "?game=mafia&intro_seconds=600"
    _, [host, guest] = party.gather("mafia", phones=2, players=5, query=query)
    deal([host, guest])
    host.menu("host.pause")
    guest.sees("status.paused")
    expect(guest("#carry-on")).to_have_count(0)
    stopped = guest(".countdown").inner_text()
    guest.audit()
    guest.page.wait_for_timeout(1200)
    assert guest(".countdown").inner_text() == stopped
    host.press("host.resume")
    expect(guest(".countdown")).not_to_have_text(stopped)

    host.menu("host.move_on")
    host.press("host.move_on")
    guest.until(lambda: guest.board["phase"] != "intro")
    host.menu("host.end")
    host.press("host.end")
    expect(guest(".lobby")).to_be_visible()


def test_a_stand_in_plays_an_absent_seat_until_its_owner_returns(party):
    room, [host, guest] = party.gather("mafia", phones=2, players=5)
    deal([host, guest])
    guest.page.goto("about:blank")
    host.move()
    host.press("host.stand_in", name="Ben")
    host.until(lambda: host.board["phase"] != "intro")
    expect(host("[data-seat='1']")).to_contain_text("Stand-in")
    guest.visit(f"/r/{room}")
    expect(guest("[data-seat='1']")).to_contain_text("You")
    expect(host("[data-seat='1']")).not_to_contain_text("Stand-in")


def test_a_connected_owner_keeps_their_seat_with_one_tap(party):
    room, [host] = party.gather("mafia", phones=1, players=5)
    deal([host])
    asker = party.phone("Nia").visit(f"/r/{room}")
    asker.press("handover.ask")
    asker("input[name=name]").fill("Nia")
    asker.tap(asker(".picks label").last)
    asker.tap(asker(".picks .player").filter(has_text=host.name))
    asker.audit()
    host.press("rules")
    asker.press_for("handover.send", host.name)
    expect(host("dialog")).to_have_count(0)
    host.press("handover.keep")
    expect(asker(".handover")).to_have_count(0)
    assert "secrets" not in asker.state


def test_a_seat_moves_to_another_device(party):
    _, [host] = party.gather("secret-hitler", phones=1, players=5)
    [role] = deal([host])
    host.menu("transfer")
    link = host("dialog code").inner_text()
    host.audit()
    tablet = party.phone("tablet")
    tablet.page.goto(link)
    tablet.press("card")
    assert tablet(".card-face").get_attribute("data-role") == role
    assert "#" not in tablet.page.url
    host.sees("gone.displaced")


def test_a_phone_that_was_offline_at_the_deal_is_offered_its_card(party):
    _, [host, guest] = party.gather("mafia", phones=2, players=5)
    guest.context.set_offline(True)
    guest.sees("status.lost")
    guest.audit()
    host.sees("player.away")
    host.press("lobby.start")
    host.press("lobby.start_away")
    host.read_card()
    guest.context.set_offline(False)
    expect(guest(".card-back")).to_be_visible()
    guest.audit()


def test_a_browser_sits_at_a_table_made_by_create(party):
    player = party.phone().join(party.server.get("/create?bots=4"))
    assert deal([player])[0] in ("liberal", "fascist", "hitler")


def test_a_replay_steps_through_the_secrets_and_downloads(party):
    _, [host] = party.gather("secret-hitler", phones=1, players=5)
    deal([host])
    play([host])
    winner = host.board["outcome"]["winner"]
    viewer = party.phone("Zoe").visit(host("a[href^='/replay/']").get_attribute("href"))
    expect(viewer(".seats")).to_contain_text("Hitler")
    while "The president drew" not in viewer(".happened").inner_text():
        expect(viewer(".verdict")).to_have_count(0)
        viewer.press("replay.forward")
    viewer.audit()
    viewer.press("replay.last")
    viewer.sees(f"secret-hitler.winner.{winner}")
    with viewer.page.expect_download() as download:
        viewer.tap(viewer("a[download]"))
    assert json.loads(download.value.path().read_bytes())["outcome"]["winner"] == winner
    viewer.visit("/replay/nothing").sees("replay.missing")
