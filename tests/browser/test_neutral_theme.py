"""Owls and Foxes: from the front page to the replay, no screen has a word of Secret Hitler."""

from playwright.sync_api import expect

from tests.browser.old_words import old_words
from tests.browser.party import Party, deal
from tests.browser.phone import LAPTOP, TV, play
from tests.support.server import Server

# All that can be read or heard, in sight or not. Only the folded credit is left out.
WORDS = """() => {
  const page = document.documentElement.cloneNode(true);
  for (const part of page.querySelectorAll("script, details.credit:not([open]) p")) part.remove();
  const spoken = ["aria-label", "title", "alt", "placeholder", "content", "download"];
  const attributes = [...page.querySelectorAll("*")].flatMap((part) =>
    spoken.map((name) => part.getAttribute(name) ?? ""),
  );
  const links = [...document.links].map((link) => link.href);
  return [location.href, page.textContent, ...attributes, ...links].join("\\n");
}"""
POSTER = "img[src$='poster-woodland.svg']"


def are_neutral(*phones):
    for phone in phones:
        assert not old_words(phone.page.evaluate(WORDS)), phone.name


def open_and_check(phone, key):
    phone.press(key)
    expect(phone("dialog")).to_be_visible()
    are_neutral(phone)
    phone.page.keyboard.press("Escape")
    expect(phone("dialog")).to_have_count(0)


def test_a_whole_game_and_its_replay_show_none_of_the_old_words(party):
    host = party.phone(**LAPTOP)
    room = host.host("secret-hitler", "?game=owls-and-foxes")
    guest = party.phone("Ben", locale="ru").visit(f"/r/{room}")
    expect(guest(POSTER)).to_be_visible()
    are_neutral(guest)
    guest.join(room)
    tv = party.phone("TV", locale="zh", **TV).visit(f"/tv/{room}")
    party.fill(room, ["Chloé", "Dmitri", "Esra", "Femi", "Greta"], spared=(0, 1))
    host.until(lambda: len(host.state["room"]["players"]) == 7)
    tv.sees("woodland:secret-hitler.name")
    are_neutral(host, guest, tv)
    open_and_check(host, "setup.change")
    open_and_check(guest, "rules")

    phones = [host, guest]
    deal(phones)
    for key in ("card", "chat"):
        open_and_check(guest, key)
    play(phones, before_move=lambda phone: are_neutral(phone, tv))
    for phone in (*phones, tv):
        phone.sees(f"woodland:secret-hitler.winner.{host.board['outcome']['winner']}")
    expect(host(".suspicion").first).to_be_visible()
    are_neutral(host, guest, tv)

    host.visit(f"/replay/{host.state['room']['replay']}")
    for _ in range(int(host("input[type=range]").get_attribute("max")) + 1):
        are_neutral(host)
        host.page.keyboard.press("ArrowRight")
    with host.page.expect_download() as download:
        host.tap(host("a[download]"))
    assert not old_words(download.value.suggested_filename)
    expect(guest.visit("/")(POSTER)).to_be_visible()
    are_neutral(guest)


def test_the_front_page_switches_to_it_and_keeps_the_credit_a_tap_away(party):
    host = party.phone(viewport={"width": 320, "height": 568}).visit("/")
    host.sees("secret-hitler.credit")
    host.tap(host("input[name=neutral]"))
    expect(host(POSTER)).to_be_visible()
    are_neutral(host)
    host.audit()
    host.tap(host(".credit summary"))
    host.sees("woodland:secret-hitler.credit")

    host.host("secret-hitler")
    assert host.state["room"]["options"]["theme"] == "woodland"
    host.visit("/").tap(host("input[name=neutral]"))
    host.host("secret-hitler")
    host.sees("secret-hitler.name")


def test_its_link_carries_the_rules_under_other_names_and_a_reset_keeps_the_theme(party):
    rules = "owl_policies=7&fox_policies=12&fox_start=1&old_fox_threshold=4&old_fox_knows=never"
    host = party.phone()
    host.host("secret-hitler", f"?game=Owls-and-Foxes&{rules}")
    assert host.state["room"]["options"]["hitler_knows"] == "never"
    host.press("setup.change")
    link = host.page.locator("dialog .copyable code")
    assert link.text_content().endswith(f"/?game=owls-and-foxes&{rules}")

    host.press("setup.reset")
    host.until(lambda: host.state["room"]["setup"]["changes"] == {"theme": "woodland"})
    host.open_group("theme")
    host("[data-option=theme] select").select_option("original")
    expect(host.page).to_have_title(f"Secret Hitler · {host.state['room']['name']}")


def test_a_neutral_server_shows_nothing_else_not_even_what_it_stored_before(chromium, tmp_path):
    with Server(tmp_path) as server:
        party = Party(chromium, server)
        host = party.phone()
        room = host.host("secret-hitler", button="home.bots")
        host.read_card()
        server.command.append("--neutral")
        server.restart()

        host.page.reload()
        host.sees("woodland:secret-hitler.party.fascist")
        are_neutral(host)
        host.menu("host.end")
        host.press("host.end")
        host.until(lambda: host.state["room"]["replay"])
        host.press("setup.change")
        expect(host("[data-group=deck]")).to_be_visible()
        expect(host("[data-group=theme]")).to_have_count(0)
        are_neutral(host)

        stranger = party.phone("Ben", locale="de")
        stranger.visit(f"/replay/{host.state['room']['replay']}")
        stranger.sees("woodland:secret-hitler.party.fascist")
        are_neutral(stranger)
        expect(stranger.visit("/")(POSTER)).to_be_visible()
        expect(stranger("input[name=neutral]")).to_have_count(0)
        are_neutral(stranger)
        assert stranger.host("mafia") != room
        open_and_check(stranger, "setup.change")
        party.close()
        assert not host.errors + stranger.errors
