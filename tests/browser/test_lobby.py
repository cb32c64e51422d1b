"""The lobby and the host's controls show what is true."""

from playwright.sync_api import expect

from tests.browser.party import deal
from tests.browser.phone import LAPTOP, play

SMALL = {"viewport": {"width": 320, "height": 568}}


def remembered(phone):
    return phone.page.evaluate("JSON.parse(localStorage.getItem('turncoat.setup.mafia'))")


def test_a_bad_value_holds_back_no_other_and_each_control_shows_its_rule(party):
    query = "?game=mafia&preset=balanced&night_seconds=20"
    room, [host] = party.gather("mafia", phones=1, players=5, query=query, **SMALL)
    host.press("setup.change")
    host.open_group("roles")
    host.tap(host("[data-option=mason] .plus"))
    host.tap(host("[data-option=doctor] .plus"))
    host.open_group("timers")
    night = host("[data-option=night_seconds] select")
    night.select_option("30")
    changes = {"night_seconds": 30, "roles.doctor": 1}
    host.until(lambda: host.state["room"]["setup"]["changes"] == changes)
    expect(night).to_have_value("30")
    host("[data-option=doctor]").scroll_into_view_if_needed()
    host.audit()
    host.press("done")
    expect(host(".lobby .note")).to_contain_text("Not applied: Mason.")

    party.fill(room, ["Xavi", "Yuki"])
    expect(host(".lineup")).to_contain_text("2× Mafioso")
    expect(host(".lineup")).to_contain_text("1× Doctor")
    host.press("setup.change")
    host.open_group("roles")
    for role in ("mason", "doctor"):
        host.tap(host(f"[data-option={role}] .release"))
    host.until(lambda: remembered(host)["changes"] == {"night_seconds": 30})
    expect(host(".note")).to_have_count(0)


def test_a_mistyped_link_names_its_mistakes_and_keeps_the_remembered_rules(party):
    host = party.phone(**SMALL)
    host.host("mafia", query="?game=mafia&ties=nobody")
    mine = remembered(host)
    assert mine["changes"] == {"ties": "nobody"}

    link = "?game=Mafia&ties=duel&claims=nope&nite_seconds=9&reveal=Side&roles.doctor=1&fbclid=x"
    host.visit(f"/{link}")
    expect(host(".note")).to_contain_text("ties=duel, claims=nope, and nite_seconds=9")
    host.audit()
    host.host("mafia", query=link)
    assert host.state["room"]["setup"]["changes"] == {"reveal": "side", "roles.doctor": 1}
    assert remembered(host) == mine

    host.visit("/?game=mafia&roles=doctor.1")
    host.press("home.host")
    host.sees("problem.no_mafia")
    assert remembered(host) == mine


def test_a_closed_room_says_so_before_a_name_is_typed(party):
    room, [host] = party.gather("secret-hitler", phones=1, players=9)
    late = party.phone("Zoe", **SMALL).visit(f"/r/{room}")
    expect(late.button("door.watch")).to_be_visible()
    host.menu("host.lock")
    late.sees("refusal.room_locked")
    host.menu("host.unlock")
    expect(late("input[name=name]")).to_be_visible()
    host.press("host.add_bot")
    late.sees("refusal.room_full")
    expect(late("input[name=name]")).to_have_count(0)
    late.audit()
    host.press("lobby.start")
    late.sees("refusal.game_started")
    late.visit("/r/nowhere").sees("refusal.room_not_found")


def test_a_new_hosts_browser_keeps_its_own_rules(party):
    _, [host, guest] = party.gather("mafia", phones=2, players=2, query="?game=mafia&ties=nobody")
    host.menu("leave.room")
    host.press("leave.room")
    expect(guest.button("setup.change")).to_be_visible()
    assert remembered(guest) is None


def test_starting_without_a_player_asks_first_and_the_night_offers_their_stand_in(party):
    _, [host, guest] = party.gather("mafia", phones=2, players=5, **SMALL)
    path = guest.page.url.removeprefix(party.site)
    guest.visit("/")
    host.sees("player.away")
    host.press("lobby.start")
    host.sees("lobby.start_away.why", names=guest.name)
    host.audit()
    host.press("cancel")
    guest.visit(path)
    host.until(lambda: all(player["here"] for player in host.state["room"]["players"]))
    expect(host(".roster .tone-alert")).to_have_count(0)
    deal([host, guest])
    play([host, guest], until=lambda: host.board["night"])
    guest.visit("/")
    play([host], until=lambda: not host.awaited)
    host.press("host.stand_in", name=guest.name)
    host.until(lambda: not host.board["night"])


def test_a_name_is_corrected_and_a_pest_is_muted_removed_and_let_back(party):
    room, [host, guest] = party.gather("mafia", phones=2, players=2, **SMALL)
    guest.menu("rename")
    guest("dialog input").fill("Benno")
    guest.audit()
    guest.press("done")
    host.press("host.manage", name="Benno")
    host.audit()
    host.press("host.mute", name="Benno")
    host.sees("player.muted")
    guest.press("chat")
    expect(guest("dialog")).to_contain_text(guest.text("refusal.muted"))
    expect(guest("input[name=text]")).to_have_count(0)

    host.press("host.manage", name="Benno")
    for _ in ("choose", "confirm"):
        host.press("host.remove", name="Benno")
    guest.sees("gone.removed")
    guest.visit(f"/r/{room}").sees("refusal.barred")
    guest.audit()
    host.menu("host.barred")
    host.audit()
    host.press("host.let_back", name="Benno")
    host.until(lambda: not host.state["room"]["barred"])
    guest.join(room)


def test_a_lobby_at_home_says_how_friends_elsewhere_can_come(party):
    _, [host] = party.gather("mafia", phones=1, players=1, **SMALL)
    host.press("invite.far")
    expect(host("dialog")).to_contain_text(f"tailscale funnel {party.server.port}")
    host.audit()


def test_a_big_screen_makes_the_room_and_runs_it_without_a_seat(party):
    screen = party.phone(**LAPTOP).visit("/?game=mafia")
    screen.press("home.screen")
    expect(screen(".tv .qr")).to_be_visible()
    room = screen.page.url.rpartition("/tv/")[2]
    ada = party.phone("Ada").join(room)
    party.fill(room, ["Ben", "Chloé", "Dmitri"])
    screen.page.reload()
    screen.press("host.add_bot")
    screen.press("setup")
    screen("[data-option=preset] select").select_option("village")
    screen.press("done")
    expect(screen(".lineup")).to_contain_text("Witch")
    screen.audit()
    screen.menu("players")
    screen.press("host.manage", name="Magpie")
    screen.press("host.remove", name="Magpie")
    screen.press("lobby.start")
    ada.read_card()
    screen.press("menu")
    screen.audit()
    screen.press("host.pause")
    ada.sees("status.paused")
    assert not [message for message in screen.received if {"secrets", "prompt"} & message.keys()]
