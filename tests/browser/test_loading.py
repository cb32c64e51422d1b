"""What a visitor gets before the whole client has come, or when it cannot."""

import re
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import Screen, scenes
from turncoat.games.catalogue import BUILT_IN
from turncoat.server.http import static

# Russian has the longest text and a second font.
largest_too = pytest.mark.parametrize("locale", ["en", "ru"])


def bytes_sent(requests):
    sizes = [request.sizes() for request in requests]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def hold_back_all_but_the_entry(phone):
    """Returns the requests that were let through, and a function that lets the others follow."""
    linked = re.findall(r'"(/static/[^"]+)"', static.file("index.html").plain.decode())
    passed, held = [], []

    def sort(route):
        request = route.request
        if request.resource_type in ("document", "font") or request.url.endswith(tuple(linked)):
            passed.append(request)
            route.continue_()
        else:
            held.append(route)

    def release():
        phone.page.route("**/*", lambda route: route.continue_())
        for route in held:
            route.continue_()

    phone.page.route("**/*", sort)
    return passed, release


@largest_too
def test_a_name_can_be_entered_after_under_100_kb_and_is_seated_when_the_rest_comes(party, locale):
    room = party.phone().host("mafia")
    guest = party.phone("Zoe", locale=locale)
    passed, release = hold_back_all_but_the_entry(guest)
    guest.page.goto(f"{party.site}/r/{room}", wait_until="commit")
    guest("input[name=name]").fill("Zoe")
    guest.press("door.join")
    guest.sees("door.joining")
    guest.audit()
    print(f"name field, {locale}: {bytes_sent(passed)} bytes in {len(passed)} requests")
    assert bytes_sent(passed) < 100_000

    release()

    expect(guest(".lobby")).to_contain_text("Zoe")


def test_a_half_typed_name_keeps_its_focus_and_text_when_the_room_comes(party):
    room = party.phone().host("mafia")
    guest = party.phone("Zoe")
    _, release = hold_back_all_but_the_entry(guest)
    guest.page.goto(f"{party.site}/r/{room}", wait_until="commit")
    guest("input[name=name]").press_sequentially("Zo")
    before = guest("input[name=name]").bounding_box()

    release()
    expect(guest(".poster img")).to_be_visible()

    assert guest("input[name=name]").bounding_box() == pytest.approx(before, abs=4)
    guest.page.keyboard.type("e")
    expect(guest("input[name=name]")).to_have_value("Zoe")


@largest_too
@pytest.mark.parametrize("game", BUILT_IN)
def test_a_returning_players_table_takes_under_100_kb_and_loads_beside_its_socket(
    party, game, locale
):
    player = party.phone(locale=locale)
    room = player.host(game, button="home.bots")
    player.read_card()
    player.page.goto("about:blank")
    # Text shows in the phone's own font until the fonts come, so the table must not need them.
    player.page.route("**/*.woff2", lambda route: route.abort())  # A route also stops the cache.
    requests, sockets = [], []
    player.page.on("requestfinished", lambda request: requests.append(request))
    player.page.route_web_socket("**/play", lambda socket: sockets.append(socket))

    player.page.goto(f"{party.site}/r/{room}", wait_until="networkidle")

    # All of it is asked for before the server has said a word.
    early = {request.url for request in requests}
    assert sockets
    player.page.route_web_socket("**/play", lambda socket: socket.connect_to_server())
    sockets[0].close()
    expect(player(".table .seat").first).to_be_visible()
    assert {request.url for request in requests} == early
    print(f"table, {game}, {locale}: {bytes_sent(requests)} bytes in {len(requests)} requests")
    assert bytes_sent(requests) < 100_000
    # The page asks for all scripts but the game's, so no chain of imports is longer than that.
    scripts = [request.url for request in requests if request.resource_type == "script"]
    assert {url.rpartition("/")[2] for url in scripts} == {"head-start.js", "app.js", "game.js"}


@pytest.mark.parametrize("late", ["app.js", "head-start.js"])
def test_one_socket_and_one_download_of_the_messages_serve_whichever_script_is_first(party, late):
    room, guest = party.phone().host("mafia"), party.phone("Zoe")
    held, sockets, messages = [], [], []
    guest.page.route(f"**/{late}", lambda route: held.append(route))
    guest.page.route("**/static/*/locales/*", lambda route: (messages.append(1), route.continue_()))
    guest.page.on("websocket", lambda socket: sockets.append(socket))
    guest.page.goto(f"{party.site}/r/{room}", wait_until="commit")
    guest.until(lambda: held and sockets and messages)

    held[0].continue_()

    guest.page.wait_for_load_state("networkidle")
    expect(guest(".poster img")).to_be_visible()
    assert (len(sockets), len(messages)) == (1, 1)


def test_a_visitor_sees_the_players_and_can_join_before_the_games_code_has_come(party):
    host, guest, held = party.phone(), party.phone("Zoe"), []
    room = host.host("mafia")
    guest.page.route("**/game.js", lambda route: held.append(route))
    guest.page.goto(f"{party.site}/r/{room}", wait_until="commit")
    expect(guest(".pitch .player")).to_have_text("Ada")
    guest("input[name=name]").fill("Zoe")
    guest.press("door.join")
    expect(host(".roster")).to_contain_text("Zoe")
    guest.until(lambda: held)
    held[0].continue_()
    expect(guest(".lobby")).to_be_visible()


def test_a_game_that_comes_late_does_not_displace_the_one_that_the_host_went_back_to(party):
    phone, held = Screen(party), []
    lobby = scenes("secret-hitler")["lobby"]
    phone.show(lobby)
    phone.page.route("**/mafia/game.css", lambda route: held.append(route))
    phone.send(room=scenes("mafia")["lobby"].phone["room"])
    phone.until(lambda: held)
    phone.send(room=lobby.phone["room"])

    with phone.page.expect_request_finished(lambda request: request.url.endswith("game.css")):
        held[0].continue_()
    phone.page.wait_for_timeout(300)

    assert phone(".lobby").count() == 1


@largest_too
def test_the_front_page_is_under_100_kb_with_headers_and_from_one_host(party, locale):
    visitor, requests = party.phone(locale=locale), []
    visitor.page.on("request", lambda request: requests.append(request))
    page = visitor.page.goto(party.site)
    expect(visitor(".home")).to_be_visible()
    visitor.page.wait_for_load_state("networkidle")
    print(f"front page, {locale}: {bytes_sent(requests)} bytes in {len(requests)} requests")
    assert bytes_sent(requests) < 100_000
    assert all(request.url.startswith(party.site) for request in requests)
    policy = page.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_an_unhandled_rejection_leaves_the_page_alone(party):
    host = party.phone()
    host.host("mafia")
    host.page.clock.install()
    host.page.evaluate("window.samePage = true; void Promise.reject(new Error('stray'))")
    host.until(lambda: host.errors)
    host.page.clock.run_for(4000)
    host.press("host.add_bot")
    host.until(lambda: len(host.state["room"]["players"]) == 2)
    assert host.page.evaluate("window.samePage")
    assert "stray" in host.errors.pop()


@pytest.mark.parametrize("part", ["locales/en.json", "game.css"])
def test_a_failed_download_keeps_the_name_field_and_is_mended_by_a_reload(party, part):
    room = party.phone().host("mafia")
    guest = party.phone("Zoe")
    guest.page.route(f"**/{part}", lambda route: route.abort(), times=1)
    guest.visit(f"/r/{room}")("input[name=name]").fill("Zoe")
    expect(guest(".poster img")).to_be_visible()
    expect(guest("input[name=name]")).to_have_value("Zoe")


def test_a_page_of_another_version_gets_none_of_this_versions_chunks(server):
    assert server.get(f"/static/{static.version()}/lazy-room-tv.js")
    with pytest.raises(HTTPError, match="404"):
        server.get("/static/older/lazy-room-tv.js")


def test_a_browser_below_the_floor_is_told_so_without_any_script(party):
    phone = party.phone(locale="de")
    phone.visit("/").sees("home.tagline")
    expect(phone("#too-old")).to_have_count(0)
    styles = static.file("styles/app.css").plain.replace(b":has(", b":unheard-of(")
    phone.page.route(
        "**/app.css", lambda route: route.fulfill(body=styles, content_type="text/css")
    )
    phone.page.route("**/*.js", lambda route: route.abort())

    phone.visit("/r/AnyRoom")

    expect(phone("#too-old [lang=de]")).to_have_text(phone.text("too_old"))
