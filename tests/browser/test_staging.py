"""Results have their moment, players cannot be mistaken, and the question stays in sight."""

import json
import re
from typing import get_args

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from scripts.web_types import WEB
from tests.browser.party import deal
from tests.browser.phone import TV
from tests.browser.scenes import NAMES, Scene, Screen, scenes
from turncoat.games.catalogue import BUILT_IN, GAMES
from turncoat.games.events import Fact
from turncoat.rooms.clock import MOMENT

MOVING = {"reduced_motion": "no-preference"}
ANIMATED = """() => [...document.querySelectorAll("*")]
  .flatMap((part) => [getComputedStyle(part), getComputedStyle(part, "::before")])
  .filter((style) => style.animationDuration !== "0s").length"""


@pytest.mark.parametrize("game", BUILT_IN)
def test_screens_stage_the_results_that_bots_wait_for_and_for_as_long(game):
    staged = re.findall(r'case "(\w+)"', (WEB / "games" / game / "results.js").read_text("utf-8"))
    kinds = [kind for kind in get_args(GAMES[game].fact) if kind.is_headline != Fact.is_headline]
    assert set(staged) == {kind.__struct_config__.tag for kind in kinds}
    assert f"MOMENT = {MOMENT * 1000:.0f};" in (WEB / "room/stage.js").read_text("utf-8")


@pytest.mark.parametrize("tv", [False, True], ids=["phone", "tv"])
def test_a_result_has_its_moment_and_stays_the_headline_whatever_is_claimed(party, tv):
    screen = Screen(party, tv, **MOVING)
    screen.page.clock.install()
    screen.show(scenes("secret-hitler")["vote"])
    screen.page.clock.pause_at(screen.page.evaluate("Date.now() / 1000 + 60"))
    policy = screen.text("secret-hitler.result.fascist")
    power = screen.text("secret-hitler.power.peek")
    claim = {"type": "hand_claimed", "seat": 0, "round": 1, "cards": ["fascist"] * 3}

    enacted = {"type": "enacted", "president": 0, "chancellor": 1, "policy": "fascist"}
    screen.send(log=[enacted, {"type": "power_due", "president": 0, "power": "peek"}])
    screen.send(log=[claim] * 3)

    for title in (policy, power):
        expect(screen(".moment strong")).to_have_text(title)
        screen.page.clock.run_for(int(MOMENT * 1000))
    expect(screen(".moment")).to_have_count(0)
    expect(screen(".headline strong")).to_have_text([policy, power])


def test_with_reduced_motion_nothing_moves_and_the_headline_tells_the_result(party):
    phone, tv = Screen(party), Screen(party, tv=True)
    for screen in (phone, tv):
        screen.show(scenes("mafia")["result-dawn"])
        assert screen.page.evaluate(ANIMATED) == 0
        expect(screen(".headline")).to_contain_text(screen.text("mafia.result.dawn"))
    expect(phone(".moment")).to_have_count(0)


def test_dawn_sends_every_role_to_its_card_alike(party):
    phone, scene, seen = Screen(party), scenes("mafia")["result-dawn"], set()
    finding = {"type": "detected", "day": 1, "target": 1, "mafia": True}
    for role, results in (("citizen", []), ("detective", [finding])):
        secrets = {**scene.phone["secrets"], "role": role, "results": results}
        log = [*scene.phone["log"], *results]
        phone.show(scene._replace(phone={**scene.phone, "secrets": secrets, "log": log}, result=""))
        seen.add(phone(".arena").inner_text())
    assert len(seen) == 1
    phone.press("headline.card")
    expect(phone("dialog")).to_contain_text(phone.text("mafia.fact.guilty", day=1, name=NAMES[1]))


def test_each_of_twenty_players_has_a_colour_an_emblem_and_a_number_of_their_own(party):
    phone = Screen(party)
    phone.show(scenes("mafia")["intro"])
    marks = phone(".seat > .mark-of").evaluate_all(
        """(marks) => marks.map((mark) => [getComputedStyle(mark).backgroundColor,
            mark.querySelector("path").getAttribute("d"), mark.dataset.number])"""
    )
    assert [len(set(trait)) for trait in zip(*marks, strict=True)] == [20, 20, 20]


def test_a_short_phone_shows_the_players_first_and_says_how_many_more_there_are(party):
    phone = Screen(party, viewport={"width": 375, "height": 553})
    phone.show(scenes("secret-hitler")["execution"])
    expect(phone("[data-seat='3']")).to_be_in_viewport(ratio=1)
    expect(phone(".more")).to_be_visible()
    phone("[data-seat='9']").scroll_into_view_if_needed()
    expect(phone(".more")).to_have_count(0)


def test_a_tap_on_a_closed_seat_says_why(party):
    phone, scene = Screen(party), scenes("secret-hitler")["nomination"]
    phone.show(scene)
    phone.tap(phone(f"[data-seat='{scene.phone['you']['seat']}'] .seat"))
    expect(phone(".toast")).to_have_text(phone.text("secret-hitler.closed.self"))


def test_the_question_and_its_countdown_stay_above_the_chat(party):
    phone = Screen(party)
    phone.show(scenes("mafia")["open_ballot"])
    phone.tap(phone(".dock button").last)
    expect(phone("dialog .reminder")).to_contain_text(phone.text("mafia.ask.open_ballot"))
    expect(phone("dialog [role=timer]")).to_be_in_viewport()
    phone.audit()


def test_the_tvs_lobby_shows_who_was_who_in_the_last_game(party):
    tv = Screen(party, tv=True, **TV)
    tv.show(scenes("mafia")["lobby-again"])
    expect(tv(".last-game li .player")).to_have_count(20)
    expect(tv(".last-game li").last).to_be_in_viewport(ratio=1)
    tv.audit()


def test_a_full_board_does_not_shrink_the_tvs_headline(party):
    tv, sizes = Screen(party, tv=True, **TV), set()
    result = scenes("secret-hitler")["result-investigated"].tv
    for fascist in (2, 5):  # With five policies, the board has the most warnings.
        board = {**result["board"], "fascist": fascist}
        tv.show(Scene({}, {**result, "board": board}))
        sizes.add(tv(".headline strong").last.bounding_box()["height"])
    assert len(sizes) == 1


def test_a_lobby_names_its_players_with_their_marks(party):
    phone, scene = Screen(party), scenes("secret-hitler")["lobby"]
    host, guest = scene.phone["room"]["players"][:2]
    you = {**scene.phone["you"], "player": guest["id"]}
    said = {"seat": None, "name": host["name"], "speech": {"text": "hello"}}
    phone.show(scene._replace(phone={**scene.phone, "you": you, "chat": [said]}))
    expect(phone("#hold-up .player")).to_have_text(host["name"])
    phone.tap(phone(".action button").first)
    expect(phone("dialog .speaker .player")).to_have_text(host["name"])


def test_a_pause_does_not_tell_a_voter_that_they_have_no_vote(party):
    phone, scene = Screen(party), scenes("mafia")["open_ballot"]
    phone.show(scene)
    phone.send(room={**scene.phone["room"], "paused": True})
    phone.sees("status.paused")
    expect(phone(".action")).not_to_contain_text(phone.text("mafia.no_vote"))


def test_the_shoot_sheet_says_that_the_game_is_paused_and_then_has_its_tick_again(party):
    phone, scene = Screen(party), scenes("mafia")["discussion"]
    room, prompt = scene.phone["room"], scene.phone["prompt"]
    shots = [{"type": "act", "action": "shoot", "target": seat} for seat in (0, 1)]
    phone.show(scene._replace(phone={**scene.phone, "prompt": {**prompt, "moves": shots}}))
    phone.press("card")
    phone.tap(phone("#day-action"))
    phone.tap(phone(".picks label").last)

    phone.send(room={**room, "paused": True})
    expect(phone("dialog .note")).to_have_text(phone.text("status.paused"))
    expect(phone("dialog .primary")).to_have_count(0)
    phone.send(room=room)
    expect(phone("dialog .primary")).to_contain_text(NAMES[1])


@pytest.mark.parametrize("disguise", ["\u2068\u2060\U000e0101Eve\u2069", "\U000e0101\u05d1\u05df"])
def test_no_name_can_borrow_another_seats_mark(party, disguise):
    room, [host] = party.gather("mafia", phones=1, players=5)
    deal([host])
    with connect(f"ws://127.0.0.1:{party.server.port}/play", proxy=None) as stranger:
        stranger.send(json.dumps({"type": "watch", "room": room}))
        stranger.recv(30)
        wanted = host.state["room"]["players"][2]
        stranger.send(json.dumps({"type": "ask_seat", "player": wanted["id"], "name": disguise}))

        expect(host(".handover .player")).to_have_text([wanted["name"]])


def test_a_question_about_one_game_is_put_away_if_the_next_began_while_the_line_was_down(party):
    phone, scene = Screen(party), scenes("secret-hitler")["lobby"]
    phone.show(scene)
    phone.menu("leave.room")
    phone.page.evaluate("socket.onclose()")
    phone.page.wait_for_function("() => socket.onmessage")
    phone.send(**{**scene.phone, "reset": True, "room": {**scene.phone["room"], "deal": 9}})
    expect(phone("dialog")).to_have_count(0)


def test_the_question_whether_to_end_a_game_is_put_away_when_it_ends_by_itself(party):
    phone, over = Screen(party), scenes("secret-hitler")["over"].phone
    phone.show(Scene({**over, "room": {**over["room"], "stage": "playing"}}, {}))
    phone.menu("host.end")
    phone.sees("host.end.ask")
    phone.send(room=over["room"])
    expect(phone("dialog")).to_have_count(0)


def test_back_closes_a_sheet_and_with_none_open_leaves_the_room(party):
    _, [host] = party.gather("secret-hitler", phones=1, players=5)
    deal([host])
    for _ in range(2):
        host.press("history")
        expect(host("dialog")).to_be_visible()
        host.page.go_back()
        expect(host("dialog")).to_have_count(0)
        expect(host(".table")).to_be_visible()
    host.press("history")
    host.press("close")
    host.page.evaluate("history.back()")
    host.sees("home.tagline")


def test_the_focus_goes_to_the_question_when_a_move_takes_its_button_away(party):
    phone, scene = Screen(party), scenes("secret-hitler")["vote"]
    phone.show(scene)
    phone.tap(phone(".ballot").first)
    expect(phone("#confirm")).to_be_focused()
    phone.send(board={**scene.phone["board"], "step": 999})  # The button stays, but is disabled.
    expect(phone("#status")).to_be_focused()


def test_a_phone_that_slept_from_one_game_into_the_next_is_offered_its_new_card(party):
    room, [host, sleeper] = party.gather("secret-hitler", phones=2, players=5)
    deal([host, sleeper])
    sleeper.page.goto("about:blank")
    host.menu("host.end")
    host.press("host.end")
    host.sees("player.away")
    host.press("lobby.start")
    host.press("lobby.start_away")
    host.read_card()

    sleeper.visit(f"/r/{room}")
    assert sleeper.read_card() == sleeper.state["secrets"]["role"]
    sleeper.page.reload()
    expect(sleeper(".table")).to_be_visible()
    expect(sleeper("dialog")).to_have_count(0)
