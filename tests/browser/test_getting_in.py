"""From the front page to a seat."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.party import deal
from tests.browser.phone import HOST, program
from tests.browser.secrecy import is_table_talk
from tests.support.server import free_port

MARKUP = "<img src=x onerror=a()>"
NGINX = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location / {{
            proxy_pass {upstream};
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
            proxy_set_header X-Forwarded-Proto $scheme;
        }}
    }}
}}
"""


def test_a_room_is_found_however_its_name_is_typed(party):
    room, [host] = party.gather("mafia", phones=1, players=1)
    spoken = host(".room-name").inner_text()
    guest = party.phone("Ben")
    dashed = spoken.lower().replace(" ", "-")
    for typed in (spoken.upper(), dashed, f" #{spoken}.", f" {party.site}/r/{room}/ "):
        guest.visit("/")("input[name=room]").fill(typed)
        guest.press("home.join")
        expect(guest(".door")).to_contain_text("Ada is here.")
    guest.audit()
    guest.visit("/")("input[name=room]").fill(dashed[:-1])
    guest.press("home.join")
    guest.sees("refusal.room_not_found")
    expect(guest("input[name=room]")).to_have_value(dashed[:-1])
    for path in ("/r/NoSuchRoom", "/r/100%"):
        guest.visit(path).sees("refusal.room_not_found")
    guest.audit()


def test_the_lobby_says_why_it_cannot_start_and_that_only_this_machine_can_come(party):
    host = party.phone()
    host.site = party.server.url
    host.visit("/").sees("home.tagline")
    host.audit()
    host.host("secret-hitler")
    host.sees("invite.local")
    host.sees("problem.too_few_players", least=5)
    expect(host.button("lobby.start")).to_be_disabled()
    host.audit()


def test_a_taken_name_can_be_mended(party):
    room, _ = party.gather("mafia", phones=1, players=1)
    guest = party.phone().visit(f"/r/{room}")
    guest("input[name=name]").fill(" ADA ")
    guest.press("door.join")
    guest.sees("refusal.name_taken")
    guest("input[name=name]").fill("美玲")
    guest.press("door.join")
    expect(guest(".roster")).to_contain_text("美玲")


def test_markup_in_a_name_or_in_chat_shows_as_text(party):
    _, [host, guest] = party.gather("mafia", phones=2, players=2, names=["Ada", MARKUP])
    guest.press("chat")
    guest("input[name=text]").fill("<b>bold</b>")
    guest.press("chat.send")
    expect(host(".roster")).to_contain_text(MARKUP)
    host.tap(host(".action button:has(.count)"))
    expect(host(".messages")).to_have_text(f"{MARKUP} <b>bold</b>")


def test_the_link_is_copied_over_plain_http_where_there_is_no_clipboard_interface(party):
    room, [host] = party.gather("mafia", phones=1, players=1)
    assert host.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    host.press("invite.copy")
    host.press("chat")
    host("input[name=text]").press("ControlOrMeta+v")
    expect(host("input[name=text]")).to_have_value(f"{party.site}/r/{room}")


def test_play_now_deals_at_once_with_marked_bots_who_speak_the_players_language(party):
    host = party.phone(locale="fr")
    host.host("mafia", button="home.bots")
    host.read_card()
    expect(host(".seat")).to_have_count(8)
    expect(host(f".seat .tag[title='{host.text('player.bot')}']")).to_have_count(7)
    assert host.state["room"]["setup"]["preset"] == "balanced"

    def remarks():
        chat = [said for message in host.received for said in message.get("chat", ())]
        return [said["speech"] for said in chat if is_table_talk(said)]

    while not remarks():
        step = host.board["step"]
        if host.awaited:
            host.move()
        host.until(lambda step=step: host.awaited or host.board["step"] != step)
    phrase = remarks()[0]["phrase"]
    names = [host.state["room"]["players"][seat]["name"] for seat in phrase["seats"]]
    host.tap(host(".dock button").last)
    expect(host(".messages")).to_contain_text(host.words[f"phrase.{phrase['key']}"].format(*names))


@pytest.mark.parametrize(("wish", "moves"), [("reduce", False), ("no-preference", True)])
def test_motion_follows_the_devices_setting(party, wish, moves):
    visitor = party.phone(reduced_motion=wish).visit("/")
    visitor.press("settings")
    duration = visitor("dialog").evaluate("(sheet) => getComputedStyle(sheet).animationDuration")
    assert (duration != "0s") == moves


def test_a_game_is_dealt_behind_a_tls_proxy(party, tmp_path):
    port = free_port()
    (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, upstream=party.server.url))
    certify = f"req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN={HOST}"
    subprocess.run(
        [program("openssl"), *certify.split()], cwd=tmp_path, check=True, capture_output=True
    )
    command = [program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as nginx:
        try:
            party.site = f"https://{HOST}:{port}"
            host = party.phone(ignore_https_errors=True)
            host.until(lambda: (tmp_path / "nginx.pid").exists())
            room = host.host("secret-hitler")
            expect(host(".copyable code")).to_have_text(f"{party.site}/r/{room}")
            for count in range(2, 6):
                host.press("host.add_bot")
                expect(host(".roster li:not(.vacant)")).to_have_count(count)
            assert deal([host])[0] in ("liberal", "fascist", "hitler")
        finally:
            nginx.terminate()


@pytest.mark.parametrize("reloads", [False, True], ids=["reconnecting", "reloading"])
def test_hosting_again_after_a_lost_answer_finds_the_room_that_was_made(party, reloads):
    host, lost = party.phone(), []

    def lose_the_first_answers(socket):
        server = socket.connect_to_server()
        if not lost:
            server.on_message(lambda text: lost.append((socket, json.loads(text))))

    host.page.route_web_socket("**/play", lose_the_first_answers)
    host.visit("/")("input[name=name]").fill("Ada")
    host.press("home.host")
    host.until(lambda: lost)
    socket, seated = lost[0]
    if reloads:
        host.page.reload()
        host.press("home.host")
    else:
        socket.close()

    expect(host(".roster .name").first).to_have_text("Ada")
    assert host.page.url.endswith(f"/r/{seated['room']}")
    assert host.host("secret-hitler") != seated["room"]


def test_a_fragment_on_the_front_pages_address_is_not_taken_for_a_move_link(party):
    host = party.phone()
    room = host.host("mafia", "#_=_")
    expect(host(".roster .name").first).to_have_text("Ada")
    assert "#" not in room
