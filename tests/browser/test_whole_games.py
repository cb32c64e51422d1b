"""Whole games, by taps alone."""

import json

from playwright.sync_api import expect

from tests.browser import secrecy
from tests.browser.firefox import launch_firefox
from tests.browser.party import NAMES, deal
from tests.browser.phone import LAPTOP, TV, play

LONGEST_NAMES = [f"{name}{'W' * 24}"[:24] for name in NAMES]
SIX_SPECIAL_ROLES = ("doctor", "hunter", "mayor", "tracker", "godfather", "roleblocker")


def onlookers(party, room):
    spectator = party.phone("Zoe").visit(f"/r/{room}")
    spectator.press("door.watch")
    return spectator, party.phone("TV", **TV).visit(f"/tv/{room}")


def upsets(party, room, phones):
    """A reload, a server killed, and a seat that goes to a newcomer. Returns who now plays."""
    host, reloader, *_, leaver = phones
    step = host.board["step"]
    reloader.page.reload()
    expect(reloader(f"[data-step='{step}']")).to_be_visible()

    party.server.kill()
    host.sees("status.lost")
    party.server.start()
    for phone in phones:
        expect(phone.page.locator("[data-status=open]")).to_be_attached()
    assert host.board["step"] == step

    role = leaver.state["secrets"]["role"]
    leaver.page.close()
    host.sees("player.away")
    newcomer = party.phone("Nia").visit(f"/r/{room}")
    newcomer.press("handover.ask")
    newcomer("input[name=name]").fill("Nia")
    newcomer.press_for("handover.send", leaver.name)
    for phone in phones[:3]:
        phone.press("handover.agree")
    host.audit()
    assert newcomer.read_card() == role
    return [*phones[:-1], newcomer]


def check_ending(phones, game, roles):
    outcome = phones[0].board["outcome"]
    for phone in phones:
        phone.sees(f"{game}.winner.{outcome['winner']}")
        for seat, role in enumerate(roles):
            expect(phone(f"[data-seat='{seat}']")).to_contain_text(
                phone.text(f"{game}.role.{role}")
            )


def test_five_phones_play_secret_hitler_through_every_upset_and_no_secret_leaks(party):
    room, phones = party.gather("secret-hitler", phones=5, players=5)
    watchers = onlookers(party, room)
    roles = deal(phones)
    play(phones, until=lambda: phones[0].board["phase"] == "chancellor_discard")
    phones = upsets(party, room, phones)

    hitler = phones[roles.index("hitler")]
    expect(hitler(".card-face")).to_have_count(0)
    hitler.press("card")
    hitler.sees("secret-hitler.insight.hitler_small_table")
    hitler.press("card.hide")

    play(phones, until=lambda: phones[0].board["phase"] == "nomination")
    phones[phones[0].board["president"]].sees("secret-hitler.few_alive")
    play(phones)

    check_ending([*phones, *watchers], "secret-hitler", roles)
    for watcher in watchers:
        secrecy.check_onlooker(watcher)
    for seat, phone in enumerate(phones):
        secrecy.check_player(phone, {seat} if roles[seat] == "liberal" else set(range(5)))

    winner = phones[0].board["outcome"]["winners"][0]
    expect(phones[0](f"[data-seat='{winner}']")).to_contain_text("1 win")
    phones[0].press("ending.again")
    assert sorted(phone.read_card() for phone in phones) == sorted(roles)


def test_six_phones_play_mafia_through_every_upset_and_no_secret_leaks(party):
    room, phones = party.gather("mafia", phones=6, players=6, query="?game=mafia&preset=classic")
    watchers = onlookers(party, room)
    roles = deal(phones)
    play(phones, until=lambda: phones[0].board["phase"] == "night")
    phones = upsets(party, room, phones)

    # A glance across the room finds the same screen, whatever the role.
    assert len({phone("#status").inner_text() for phone in phones}) == 1
    assert len({phone(".action").bounding_box()["height"] for phone in phones}) == 1
    assert len({phone.page.title() for phone in phones}) == 1

    plotter, accomplice = (phones[seat] for seat in range(6) if roles[seat] == "mafia")
    for phone in (plotter, accomplice):
        phone.press("chat.private")
    plotter("input[name=text]").fill("the usual place")
    plotter.press("chat.send")
    for phone in (plotter, accomplice):
        expect(phone(".messages")).to_contain_text("the usual place")
        phone.press("close")

    play(phones, until=lambda: phones[0].board["deaths"])
    victim = phones[phones[0].board["deaths"][0]["seat"]]
    victim.sees("mafia.dead")
    victim.press("chat.private")
    victim("input[name=text]").fill("from beyond")
    victim.press("chat.send")
    expect(victim(".messages")).to_contain_text("from beyond")
    victim.press("close")
    sleuth = next(p for p, r in zip(phones, roles, strict=True) if r == "detective" and p != victim)
    sleuth.press("mafia.secrets")
    [result] = sleuth.state["secrets"]["results"]
    finding = "guilty" if roles[result["target"]] == "mafia" else "innocent"
    sleuth.sees(f"mafia.fact.{finding}", day=1, name=phones[result["target"]].name)
    sleuth.press("card.hide")
    assert [p for p in phones if "from beyond" in json.dumps(p.received)] == [victim]
    play(phones)

    check_ending([*phones, *watchers], "mafia", roles)
    for watcher in watchers:
        secrecy.check_onlooker(watcher)
    for seat, phone in enumerate(phones):
        team = {mate for mate in range(6) if roles[mate] == roles[seat] != "citizen"}
        secrecy.check_player(phone, team | {seat})
        assert ("the usual place" in json.dumps(phone.received)) == (roles[seat] == "mafia")


def audit_each_phase(*screens):
    seen = set()

    def audit(phone):
        if phone.board["phase"] not in seen:
            seen.add(phone.board["phase"])
            phone.choose()
            for screen in (phone, *screens):
                screen.audit()

    return audit


def audit_sheets(phone, *keys):
    for key in keys:
        phone.press(key)
        expect(phone("dialog")).to_be_visible()
        phone.audit()
        phone.press("close")


def test_ten_of_the_longest_names_fit_a_small_phone_and_the_tv(party):
    room, [host] = party.gather("secret-hitler", phones=1, players=10, names=LONGEST_NAMES)
    tv = party.phone("TV", **TV, color_scheme="dark").visit(f"/tv/{room}")
    expect(tv(".qr")).to_be_visible()
    tv.audit()
    host.audit()
    deal([host])
    play([host], before_move=audit_each_phase(tv))
    audit_sheets(host, "card", "history", "chat", "rules", "menu")
    for screen in (host, tv):
        screen.audit()
    assert tv.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_sixteen_of_the_longest_names_fit_a_small_phone_and_a_laptop(party):
    room, [host] = party.gather("mafia", 1, 16, names=LONGEST_NAMES, color_scheme="dark")
    laptop = party.phone("Zoe", **LAPTOP).visit(f"/r/{room}")
    laptop.press("door.watch")
    for screen in (host, laptop):
        screen.audit()
    deal([host])
    play([host], before_move=audit_each_phase(laptop))
    audit_sheets(host, "card", "history", "chat", "rules")
    for screen in (host, laptop):
        screen.audit()


def test_a_game_with_six_special_roles_is_played_in_german_on_small_phones(party):
    query = "?game=mafia&reveal=role&roles=" + "-".join(f"{role}.1" for role in SIX_SPECIAL_ROLES)
    _, phones = party.gather("mafia", phones=7, players=7, query=query, locale="de-DE")
    assert phones[0].page.locator("html").get_attribute("lang") == "de"
    roles = deal(phones)
    assert sorted(roles) == sorted(["citizen", *SIX_SPECIAL_ROLES])
    play(phones, before_move=lambda phone: phone.check_layout())
    check_ending(phones, "mafia", roles)
    phones[0].audit()


def test_a_game_is_played_by_keyboard_alone_and_read_out(party):
    player = party.phone(**LAPTOP).visit("/")
    keys = player.page.keyboard

    def reach(selector):
        expect(player(selector).first).to_be_visible()
        for _ in range(60):
            if player.page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def press(selector):
        reach(selector)
        keys.press("Enter")

    reach("input[name=name]")
    keys.type("Ada\n")
    expect(player(".lobby")).to_be_visible()
    party.fill(player.state["room"]["name"], NAMES[1:5])
    press(".action .primary:enabled")
    press(".card-back")
    keys.press("Escape")
    while player.until(lambda: player.awaited or player.board["outcome"]) or player.awaited:
        before = player.progress()
        assert player.page.title().startswith("● Your turn")
        press(".ballot, .held, .action .choice, button.seat")
        press("#confirm")
        player.until(lambda before=before: player.progress() != before)
    winner = player.text(f"secret-hitler.winner.{player.board['outcome']['winner']}")
    expect(player.page.locator("[aria-live=polite]")).to_contain_text(winner)


def test_a_short_game_runs_in_firefox(party, tmp_path):
    with launch_firefox(tmp_path / "profile") as firefox:
        firefox.visit(party.server.url)
        firefox.click("input[value=mafia]")
        firefox.click("input[name=name]")
        firefox.type("Ada")
        firefox.click("button[value=host]")
        firefox.wait_for(".lobby")
        party.fill(firefox.evaluate("location.pathname")["value"], NAMES[1:5])
        firefox.click(".action .primary:enabled")
        firefox.click(".card-back")
        firefox.click("dialog .primary")
        while firefox.wait_for(".yours, .verdict") or not firefox.has(".verdict"):
            step = firefox.evaluate("document.querySelector('.room').dataset.step")["value"]
            if firefox.has("button.seat"):
                firefox.click("button.seat")
            tabs = firefox.has(".extras .choice:first-child[aria-pressed=true]")
            firefox.click("#confirm:enabled, #carry-on")
            second_choice = ".extras .choice:nth-child(2)[aria-pressed=true]"
            firefox.wait_for(second_choice if tabs else f".room:not([data-step='{step}'])")
        assert firefox.evaluate("document.documentElement.scrollWidth <= innerWidth")["value"]
        assert firefox.errors == []
