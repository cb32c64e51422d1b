"""Sound, vibration, sharing and the wake lock. `party` fails a test on any uncaught error."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

STAND_INS = Path(__file__).with_name("stand_ins.js").read_text("utf-8")
WANTED = "for (const key of ['sound', 'vibration']) localStorage[`turncoat.${key}`] = true;"
ABSENT = """
delete window.AudioContext;
for (const name of ["vibrate", "share", "wakeLock"]) delete Navigator.prototype[name];
"""
HELD = "device.locks.filter((lock) => !lock.released).length"


def phone_with(party, script):
    phone = party.phone()
    phone.page.add_init_script(script)
    return phone


def take_a_turn(phone):

    phone.host("mafia", button="home.bots")
    phone.read_card()
    phone.until(lambda: phone.page.title().startswith("●"))
    phone.move()


def wait_for(phone, condition):
    phone.until(lambda: phone.page.evaluate(condition))


def hear_a_turn(party, phone):
    room = phone.host("mafia")
    party.fill(room, ["Ben", "Chloé", "Dmitri", "Esra"])
    phone.until(lambda: len(phone.state["room"]["players"]) == 5)
    phone.press("lobby.start")
    phone.read_card()
    wait_for(phone, "device.buzzes")
    return phone.page.evaluate("device.notes")


@pytest.mark.parametrize(
    "script",
    [ABSENT, STAND_INS, STAND_INS + "device.noOutput = true;"],
    ids=["absent", "refusing", "no output"],
)
def test_play_goes_on_when_the_device_does_none_of_it(party, script):
    phone = phone_with(party, WANTED + script)
    take_a_turn(phone)
    expect(phone(".table")).to_be_visible()


def test_a_turn_sounds_and_vibrates(party):
    assert hear_a_turn(party, phone_with(party, f"{WANTED}{STAND_INS}device.refusing = false;"))


def test_no_notes_pile_up_while_sound_is_refused(party):
    assert hear_a_turn(party, phone_with(party, WANTED + STAND_INS)) == 0


def test_nothing_sounds_or_vibrates_unless_asked_for(party):
    phone = phone_with(party, STAND_INS + "device.refusing = false;")
    take_a_turn(phone)
    assert phone.page.evaluate("[device.notes, device.buzzes]") == [0, 0]


@pytest.mark.parametrize("state", ["interrupted", "closed"])
def test_a_tap_brings_sound_back(party, state):
    phone = phone_with(party, f"{WANTED}{STAND_INS}device.refusing = false;")
    phone.host("mafia")
    phone.tap(phone("h1"))
    phone.page.evaluate(f"device.audio.state = '{state}'")
    phone.tap(phone("h1"))
    wait_for(phone, "device.audio.state === 'running'")


def test_one_wake_lock_is_held_whenever_the_phone_allows_until_the_room_is_left(party):
    phone = phone_with(party, STAND_INS)
    phone.host("mafia")
    phone.page.evaluate("device.refusing = false")
    for _ in range(2):
        phone.tap(phone("h1"))
    assert phone.page.evaluate(HELD) == 1
    phone.page.evaluate("device.hide(true), device.hide(false)")
    wait_for(phone, f"device.locks.length === 2 && {HELD} === 1")
    phone.page.evaluate("history.pushState(null, '', '/'), dispatchEvent(new Event('popstate'))")
    wait_for(phone, f"{HELD} === 0")


@pytest.mark.parametrize(
    ("error", "copied"),
    [
        ("", False),
        ("AbortError", False),
        ("InvalidStateError", False),
        ("NotAllowedError", True),
        ("DataError", True),
    ],
)
def test_a_link_that_cannot_be_shared_is_copied_unless_the_player_backed_out(party, error, copied):
    phone = phone_with(party, f"{STAND_INS}device.shareError = '{error}';")
    room = phone.host("mafia")
    phone.press("invite.share")
    link = f"{party.site}/r/{room}"
    assert phone.page.evaluate("device.shared") == [link]
    assert phone.page.evaluate("getSelection().toString()") == (link if copied else "")
    expect(phone(".toast")).to_have_count(int(copied))
