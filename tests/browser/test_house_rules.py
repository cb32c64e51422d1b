"""The set-up form, languages, and the moves that only some games reach."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.party import deal
from tests.browser.phone import play
from turncoat.games.mafia.claims import CLAIMS_A_DAY
from turncoat.server.http import static


def test_a_set_up_is_shown_to_all_remembered_and_carried_by_a_link(party):
    _, [host, guest] = party.gather("mafia", 2, 7, query="?game=mafia&preset=classic")
    host.press("setup.change")
    for group in ("roles", "voting", "timers", "theme"):
        host.open_group(group)
    host.tap(host("[data-option=doctor] .plus"))
    host("[data-option=ties] select").select_option("runoff")
    host("[data-option=night_seconds] select").select_option("120")
    host("[data-option=theme] select").select_option("werewolf")
    host.tap(host("details:has(.copyable) summary"))
    expect(host("dialog code")).to_contain_text("werewolf")
    link = host("dialog code").inner_text()
    host.audit()

    def check(phone):
        expect(phone(".lineup")).to_contain_text("1× Healer")
        expect(phone(".summary")).to_contain_text("Goes to a runoff")
        expect(phone(".summary")).to_contain_text("2 min")

    check(guest)
    host.host("mafia")
    check(host)
    stranger = party.phone("Zoe")
    stranger.host("mafia", query=link.removeprefix(f"{party.site}/"))
    check(stranger)


def test_an_impossible_set_up_is_refused_with_its_reason_and_can_be_completed(party):
    _, [host] = party.gather("mafia", phones=1, players=9, query="?game=mafia&preset=classic")
    host.press("setup.change")
    host.open_group("roles")
    host.tap(host("[data-option=mason] .plus"))
    expect(host("dialog .note")).to_have_text("Not applied: Mason. Mason: at least 2, or none.")
    host.tap(host("[data-option=mason] .plus"))
    host.press("done")
    expect(host(".lineup")).to_contain_text("2× Mason")


def test_a_link_with_a_bad_set_up_is_refused_once_and_then_dropped(party):
    host = party.phone().visit("/?game=mafia&roles=doctor.1")
    host("input[name=name]").fill("Ada")
    host.press("home.host")
    host.sees("problem.no_mafia")
    host.press("home.host")
    expect(host(".lobby")).to_be_visible()


def test_a_countdown_shows_and_running_out_moves_the_game_on(party):
    _, [host] = party.gather("mafia", phones=1, players=5, query="?game=mafia&intro_seconds=6")
    host.press("lobby.start")
    expect(host("dialog [role=timer]")).to_have_text(re.compile(r"0:0[0-3]"))
    host.until(lambda: host.board["phase"] != "intro")


def test_a_veto_is_refused_and_the_hand_is_claimed(party):
    query = "?game=secret-hitler&fascist_start=1&veto_threshold=1"
    _, phones = party.gather("secret-hitler", phones=5, players=5, query=query)
    deal(phones)
    host = phones[0]
    play(phones, until=lambda: host.board["phase"] == "chancellor_discard")
    president, chancellor = (phones[host.board[admin]] for admin in ("president", "chancellor"))
    chancellor.press("secret-hitler.veto")
    chancellor.press("secret-hitler.confirm.ask_veto")
    president.press("secret-hitler.veto.refuse")
    president.audit()
    president.press("secret-hitler.confirm.veto.refuse")
    chancellor.sees("secret-hitler.fact.veto_refused", president=president.name)

    chancellor.tap(chancellor(".held").first)
    expect(chancellor(".held small")).to_have_text(["Throw away", "Enact"])
    chancellor.tap(chancellor("#confirm"))
    chancellor.press("secret-hitler.claim_hand")
    chancellor.tap(chancellor(".picks label").last)
    chancellor.audit()
    chancellor.tap(chancellor("dialog .primary"))
    host.sees("secret-hitler.fact.hand_claimed", seat=chancellor.name, cards="Liberal · Liberal")
    host.press("history")
    expect(host("dialog .lines li").last).to_contain_text("(unverified)")


def test_the_mayor_and_the_vigilante_act_from_their_cards_and_anyone_claims(party):
    query = "?game=mafia&first_phase=day&anonymous_ballot=false&roles=mafia.1-mayor.1-vigilante.1"
    _, phones = party.gather("mafia", phones=4, players=4, query=query)
    roles = deal(phones)
    cast = dict(zip(roles, phones, strict=True))
    liar, mayor, vigilante = cast["mafia"], cast["mayor"], cast["vigilante"]
    play(phones, until=lambda: all(phone.board["phase"] == "discussion" for phone in phones))
    assert len({phone(".action").inner_text() for phone in phones}) == 1

    liar.press("mafia.claim")
    liar.sees("mafia.claim.limit", most=CLAIMS_A_DAY)
    liar.tap(liar("dialog summary").first)
    liar.tap(liar(".picks").get_by_text("Mayor"))
    liar.audit()
    liar.tap(liar("dialog .primary").filter(has_text="Mayor"))
    mayor.sees("mafia.fact.role_claimed", name=liar.name, role="Mayor")
    for phone, action, target in ((mayor, "reveal", mayor), (vigilante, "shoot", liar)):
        phone.press("card")
        phone.tap(phone("#day-action"))
        if target is not phone:
            phone.tap(phone(".picks").get_by_text(target.name))
        expect(phone("dialog .primary")).to_contain_text(phone.text(f"mafia.action.{action}"))
        phone.tap(phone("dialog .primary").filter(has_text=target.name))
        expect(vigilante(f"[data-seat='{roles.index('mayor')}']")).to_contain_text("Mayor")
    liar.sees("mafia.winner.town")


@pytest.mark.parametrize("language", static.languages())
def test_a_browsers_language_is_used_and_fits_a_small_phone(party, language):
    for game in ("secret-hitler", "mafia"):
        _, [host] = party.gather(game, phones=1, players=7, locale=language)
        host.check_layout()
        host.press("setup.change")
        expect(host("summary").first).to_be_visible()
        for summary in host("summary").all():
            host.tap(summary)
        host.check_layout()
        host.press("done")
        deal([host])
        moves = iter(range(6))
        play([host], lambda moves=moves: next(moves, None) is None, lambda p: p.check_layout())


def test_each_player_chooses_their_own_language(party):
    _, [host, guest] = party.gather("mafia", phones=2, players=2)
    guest.menu("settings")
    guest("select[name=language]").select_option("ru")
    expect(guest.page.locator("html")).to_have_attribute("lang", "ru")
    guest.audit()
    guest.page.reload()
    expect(guest(".company h2")).to_have_text("2 игрока")
    expect(host(".company h2")).to_have_text("2 players")
