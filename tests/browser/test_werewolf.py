"""Werewolf from the front page, with a witch and lovers whom no glance finds."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import secrecy
from tests.browser.party import NAMES, deal
from tests.browser.phone import LAPTOP, play

GLANCE = """() => [
  document.querySelector("#status").textContent.trim(),
  document.querySelector(".action").offsetHeight,
  document.querySelectorAll(".small-print p *").length,
  [...document.querySelectorAll(".action button")].map((button) => button.textContent.trim()),
  [...document.querySelectorAll(".seat")].map((seat) => {
    const { borderColor, backgroundColor, boxShadow, color, opacity } = getComputedStyle(seat);
    return [borderColor, backgroundColor, boxShadow, color, opacity];
  }),
]"""


def look_alike(phones, phase):
    for phone in phones:
        phone.until(lambda phone=phone: phone.board["phase"] == phase)
        expect(phone(f"[data-step='{phone.board['step']}'] .action.yours")).to_be_visible()
    first, *others = (phone.page.evaluate(GLANCE) for phone in phones)
    assert others == [first] * len(others)


def tap_seat(phone, target):
    phone.tap(phone(f"[data-seat='{target.state['you']['seat']}'] .seat"))


def is_refused_in_small_print(phone, target):
    tap_seat(phone, target)
    expect(phone(".action p").first).to_contain_text(phone.text("mafia.closed", name=target.name))
    expect(phone(".toast")).to_have_count(0)


def tap_alike(phones, target):
    """The same tap on every phone, which leaves them looking the same."""
    for phone in phones:
        tap_seat(phone, target)
        expect(phone("#confirm")).to_contain_text(target.name)
        expect(phone(".seat[aria-pressed=true], .nobody[aria-pressed=true]")).to_have_count(1)
    look_alike(phones, "late_night")


def pick(phone, target):
    """Two taps, whoever makes them and whatever they choose."""
    before = phone.progress()
    if target:
        tap_seat(phone, target)
    else:
        phone.press("mafia.nobody")
    phone.tap(phone("#confirm"))
    phone.until(lambda: phone.progress() != before)


def test_the_front_page_offers_werewolf_beside_mafia(party):
    host = party.phone(viewport={"width": 320, "height": 568}).visit("/")
    host.sees("werewolf:mafia.name")
    host.audit()
    for offer, preset in (("werewolf", "village"), ("mafia", "balanced")):
        host.host(offer)
        assert host.state["room"]["setup"]["preset"] == preset
        assert host.state["room"]["options"]["theme"] == offer


def test_no_screen_shows_the_witch_or_the_lovers(party):
    query = "?game=mafia&preset=village&roles=mafia.1-witch.1-cupid.1-cursed.1-idiot.1"
    _, phones = party.gather("werewolf", phones=5, players=5, query=query)
    cast = dict(zip(deal(phones), phones, strict=True))
    wolf, witch, cupid, cursed, idiot = map(
        cast.get, ("mafia", "witch", "cupid", "cursed", "idiot")
    )
    play(phones, until=lambda: any(phone.board["phase"] == "night" for phone in phones))

    look_alike(phones, "night")
    choices = {wolf: (cursed, witch), cupid: (wolf, witch)}
    for phone in phones:
        for target in choices.get(phone, (wolf, cupid)):
            if (phone, target) == (cupid, witch):
                is_refused_in_small_print(cupid, wolf)
            pick(phone, target)
    look_alike(phones, "late_night")
    expect(witch(".small-print")).to_contain_text(cursed.name)
    witch.audit()
    for target in (cursed, witch, idiot):
        tap_alike(phones, target)
    for phone in phones:
        pick(phone, idiot)
        if phone is witch:
            assert witch.state["secrets"]["choices"][0]["target"] is None
        pick(phone, None)

    play(phones, until=lambda: any(phone.board["phase"] == "open_ballot" for phone in phones))
    look_alike(phones, "open_ballot")
    is_refused_in_small_print(witch, wolf)
    cursed.press("mafia.secrets")
    cursed.sees("werewolf:mafia.goal.mafia")
    cursed.press("card.hide")
    witch.press("mafia.secrets")
    expect(witch("dialog")).to_contain_text(wolf.name)
    witch.press("card.hide")
    for phone in phones:
        pick(phone, idiot)
    wolf.until(lambda: wolf.board["unmasked"])

    for phone in (witch, cupid):
        phone.press("chat.private")
        expect(phone("dialog .say, dialog .alone")).to_have_count(2)
        phone.audit()
        phone.press("close")
    wolf.press("chat.private")
    expect(wolf("dialog .say, dialog .alone")).to_have_count(2)
    expect(wolf("dialog input[data-channel=mafia]")).to_be_visible()
    wolf("dialog input[data-channel=lovers]").fill("only for you")
    wolf.page.keyboard.press("Enter")
    witch.until(lambda: "only for you" in json.dumps(witch.received))
    wolf.press("close")
    assert {p for p in phones if "only for you" in json.dumps(p.received)} == {wolf, witch}
    for fact, told in (("fell_in_love", {witch, wolf}), ("turned", {wolf, cursed})):
        heard = {p: json.dumps(list(secrecy.before_the_end(p))) for p in phones}
        assert {phone for phone in phones if f'"{fact}"' in heard[phone]} == told

    play(phones)
    wolf.sees("mafia.tag.turned")
    wolf.audit()


def test_a_replay_shows_the_nights_deeds_without_the_notes_that_hid_them(party):
    screen = party.phone(**LAPTOP).visit("/?game=mafia&preset=village")
    screen.press("home.screen")
    screen.until(lambda: screen.state)
    party.fill(screen.state["room"]["name"], NAMES[:7], spared=())
    screen.press("lobby.start")
    screen.until(lambda: screen.state["room"]["replay"])
    expect(screen(".epilogue .side-wins")).to_contain_text("1×")
    screen.press("ending.lobby")
    expect(screen(".tv-roster .side-wins")).to_contain_text("1×")
    screen.visit(f"/replay/{screen.state['room']['replay']}")
    screen.press("replay.forward")
    expect(screen(".happened")).to_contain_text(screen.text("mafia.action.kill"))
    expect(screen(".happened")).not_to_contain_text(screen.text("mafia.action.suspect"))


@pytest.mark.parametrize(("players", "roles"), [(6, ["Witch"]), (7, ["Witch", "Hunter"])])
def test_whoever_is_silent_in_a_roll_call_is_reminded_that_they_can_claim(party, players, roles):
    query = "?game=mafia&preset=village&first_phase=day&roles=mafia.1-witch.1-hunter.1"
    _, phones = party.gather("werewolf", phones=3, players=players, query=query)
    deal(phones)
    play(phones, until=lambda: all(phone.board["phase"] == "discussion" for phone in phones))
    for phone, role in zip(phones, roles, strict=False):
        phones[-1].sees("mafia.hint.done")
        phone.press("mafia.claim")
        phone.tap(phone("dialog summary").first)
        phone.tap(phone(".picks").get_by_text(role))
        phone.tap(phone("dialog .primary").filter(has_text=role))
        phones[-1].sees("mafia.fact.role_claimed", name=phone.name, role=role)
    for place, phone in enumerate(phones):
        phone.sees("mafia.hint.done" if place < len(roles) else "mafia.hint.roll_call")
        phone.check_layout()
