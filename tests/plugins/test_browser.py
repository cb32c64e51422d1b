"""Installed games in Chromium: with their own screens, with none, and with broken ones."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.listeners import give_voice, is_night_heard, said
from tests.browser.phone import LAPTOP, play
from tests.plugins.sites import EXAMPLE

WORDS = json.loads((EXAMPLE / "lighthouse/web/locales/en.json").read_bytes())


def set_one_night(phone):
    phone.press("setup.change")
    phone.open_group("rules")
    phone.press("setup.minus")
    phone.until(lambda: phone.state["room"]["options"]["nights"] == 1)
    phone.press("done")


def play_with_bots(phone):
    """Returns the role that the card showed."""
    role = phone.read_card()
    play([phone], before_move=lambda phone: phone.audit())
    expect(phone(".verdict")).to_be_visible()
    phone.audit()
    return role


def test_the_front_page_offers_every_game_and_loads_only_their_posters(party):
    phone, asked = party.phone(), []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.visit("/")
    expect(phone(".poster")).to_have_count(8)  # Mafia has a second, as Werewolf.
    phone.sees("secret-hitler.credit")
    phone.audit()
    files = {url.rpartition("/")[2] for url in asked if "/games/" in url}
    assert files == {"poster.svg", "poster-werewolf.svg"}


def test_the_example_is_played_to_its_end_and_replayed(party):
    phone = party.phone(locale="de")
    phone.words |= WORDS
    phone.host("lighthouse", button="home.bots")
    role = play_with_bots(phone)
    phone.sees(f"lighthouse.winner.{phone.board['outcome']['winner']}")
    expect(phone("[data-seat='0']")).to_contain_text(WORDS[f"lighthouse.role.{role}"])
    expect(phone(".lamps .lit, .lamps .dark")).to_have_count(2)

    phone.visit(f"/replay/{phone.state['room']['replay']}")
    phone.press("replay.last")
    expect(phone(".verdict")).to_be_visible()


def test_the_example_is_narrated_with_no_code_of_its_own_for_that(party):
    phone, tv = party.phone(), give_voice(party.phone(**LAPTOP))
    tv.visit(f"/tv/{phone.host('lighthouse')}").press("narrator.on")
    phone.until(lambda: said(tv))
    for _ in range(3):
        phone.press("host.add_bot")
    phone.press("lobby.start")
    phone.read_card()
    phone.until(lambda: said(tv)[-1] == WORDS["lighthouse.phase.night"])
    assert is_night_heard(tv)
    play([phone])
    winner = WORDS[f"lighthouse.winner.{phone.board['outcome']['winner']}"]
    phone.until(lambda: winner in said(tv))
    assert any(line.startswith("The lamp is") for line in said(tv))
    assert not is_night_heard(tv)


def test_a_game_without_a_web_folder_is_set_up_and_played_on_the_plain_screen(party):
    phone = party.phone(**LAPTOP)
    phone.host("bare")
    set_one_night(phone)
    for _ in range(3):
        phone.press("host.add_bot")
    phone.press("lobby.start")
    expect(phone.page.locator(".plain-moves button")).to_have_count(3)
    expect(phone.page.locator("main")).not_to_contain_text("Role dealt")  # It is private.
    assert play_with_bots(phone) in ("keeper", "wrecker")
    expect(phone(".verdict")).to_contain_text("Winner: ")


def test_a_game_whose_code_is_broken_falls_back_on_the_plain_screen(party):
    phone = party.phone()
    phone.visit("/").tap(phone("input[value=garbled]"))
    phone("input[name=name]").fill("Ada")
    with phone.page.expect_event("load"):  # The first failure might have been the network's.
        phone.press("home.bots")
    phone.host("garbled", button="home.bots")
    play_with_bots(phone)
    assert any("SyntaxError" in error for error in phone.errors)
    phone.errors.clear()


@pytest.mark.parametrize("where", ["board", "sheet"])
def test_a_game_whose_code_throws_while_drawing_goes_on_with_the_plain_screen(party, where):
    phone = party.phone()
    phone.host("clumsy")
    if where == "board":  # It throws in a game of one night.
        set_one_night(phone)
    for _ in range(3):
        phone.press("host.add_bot")
    phone.press("lobby.start")
    phone.read_card()
    if where == "sheet":
        phone.tap(phone("#slip"))

    expect(phone(".plain-moves button")).to_have_count(3)
    phone.move()
    assert len(phone.errors) == 1 and "slipped" in phone.errors.pop()
