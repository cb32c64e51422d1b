"""The narrator. Speech and sound are stand-ins: no test has heard a real voice."""

import json
import re
from threading import Condition
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.extras import Extra
from tests.browser.line import Line
from tests.browser.listeners import Evening, give_voice, is_night_heard, said
from tests.browser.party import NAMES, deal
from tests.browser.phone import HOST, LAPTOP

SEVEN = NAMES[:7]
UNTIMED = dict.fromkeys(
    (f"{phase}_seconds" for phase in ("intro", "night", "anonymous", "discussion", "open")), 0
)
CAST = {"mafia": 2, "detective": 1, "witch": 1, "cupid": 1}


def told(phone, key):
    """A Werewolf table's line."""
    key = f"mafia.{key}"
    return phone.words.get(f"werewolf:{key}") or phone.words[key]


class Patient(Extra):
    """It makes no move in a phase until the test has let that phase be played."""

    def __init__(self, *arguments):
        self.allowed, self.changed = -1, Condition()
        super().__init__(*arguments)

    def allow(self, step):
        with self.changed:
            self.allowed = step
            self.changed.notify()

    def send(self, type, **fields):
        with self.changed:
            self.changed.wait_for(lambda: fields.get("step", -1) <= self.allowed)
        super().send(type, **fields)


def expected_of(screen, fact, names):
    """A pattern for each line that a public fact should bring, worked out from the rules."""

    def dead(death):
        return rf"{names[death['seat']]} \({told(screen, 'role.' + death['role'])}\)"

    def listed(patterns):
        return "(,|, and| and) ".join(patterns)

    match fact:
        case {"type": "dawn", "deaths": deaths}:
            found = f"Found dead at dawn: {listed(map(dead, deaths))}."
            wake = "The rooster crows, and the village wakes."
            return [wake, found if deaths else "Dawn breaks, and nobody has died."]
        case {"type": "accused", "seats": seats}:
            return [f"{listed(names[seat] for seat in seats)} stand accused.*"]
        case {"type": "ballot_opened", "ballot": "runoff", "candidates": seats}:
            return [f"The vote is tied between {listed(names[seat] for seat in seats)}."]
        case {"type": "eliminated", "death": None, "spared": None}:
            return ["Nobody was eliminated."]
        case {"type": "eliminated", "death": None, "spared": seat}:
            return [f"{names[seat]} was voted out, but is spared.*"]
        case {"type": "eliminated", "death": death}:
            return [rf"{dead(death)} was eliminated with \d votes?."]
        case {"type": "grieved", "death": death}:
            return [f"{dead(death)} lost their lover, and died of grief."]
        case {"type": "unmasked", "seat": seat}:
            return [f"{names[seat]} has proved their role: .*"]
        case {"type": "held_fire", "seat": seat}:
            return [f".*{names[seat]}.*"]
        case {"type": "shot", "shooter": seat, "death": death}:
            return [f"{names[seat]} shot {dead(death)}."]
    return []


def expected_script(screen, names):
    script, step, nights = [screen.text("narrator.hello"), screen.text("narrator.dealt")], None, 0
    for update in (each for each in screen.received if "board" in each):
        board = update["board"]
        if step is not None and board["step"] <= step:  # Both of its sockets are recorded.
            continue
        step, phase = board["step"], board["phase"]
        for fact in update.get("log", ()):
            script += expected_of(screen, fact, names)
            nights += fact["type"] == "night_fell"
        if outcome := board["outcome"]:
            script += [told(screen, f"{key}.{outcome[key]}") for key in ("winner", "reason")]
        elif phase == "last_shot":
            script += [f"{names[board['awaited'][0]]} takes a last shot"]
        else:
            key = "first_night" if phase == "night" and nights == 1 else phase
            script += [re.escape(told(screen, f"narrator.{key}"))]
    return script


def test_a_seatless_screen_hosts_a_village_game_and_narrates_it(party):
    screen = give_voice(party.phone(**LAPTOP))
    asked = []
    screen.page.on("request", lambda request: asked.append(request.url))
    screen.visit(f"/?game=mafia&preset=village&anonymous_ballot=true&{urlencode(UNTIMED)}")
    screen.press("home.screen")
    expect(screen(".tv .qr")).to_be_visible()
    assert not [url for url in asked if "narrator" in url]
    screen.press("narrator.on")
    screen.until(lambda: said(screen))
    room, address = screen.state["room"]["name"], f"ws://127.0.0.1:{party.server.port}/play"
    sockets = [party.sockets.enter_context(connect(address, proxy=None)) for _ in SEVEN]
    players = [Patient(socket, room, name, ()) for socket, name in zip(sockets, SEVEN, strict=True)]
    expect(screen(".lineup")).to_contain_text("Witch")
    screen.press("lobby.start")

    step = -1
    while not screen.state.get("board", {}).get("outcome") or screen.board["step"] > step:
        screen.until(lambda last=step: screen.state.get("board", {}).get("step", -1) > last)
        board, script = screen.board, expected_script(screen, SEVEN)
        step = board["step"]
        screen.until(lambda script=script: len(said(screen)) >= len(script))
        for line, pattern in zip(said(screen), script, strict=True):
            assert re.fullmatch(pattern, line)
        assert is_night_heard(screen) == board["night"]
        if board["phase"] == "anonymous_ballot" and board["day"] == 1:
            screen.audit()
        for player in players:
            player.allow(step)

    spoken = " ".join(said(screen))
    assert "Night falls on the village." in spoken and "the village wakes" in spoken
    assert not re.search("mafia|town", spoken, re.IGNORECASE)
    assert not [message for message in screen.received if {"secrets", "prompt"} & message.keys()]


def test_a_phone_with_a_role_says_the_same_words_at_the_same_times_as_a_spectator(party):
    roles = Evening(party, SEVEN, roles=CAST)  # The same seed deals the same roles.
    roles.host("start")
    seats = {peer.secrets["role"]: seat for seat, peer in enumerate(roles.peers)}
    evening = Evening(party, SEVEN, roles=CAST, night_seconds=22)
    listeners = tv, wolf, witch = [*map(evening.listen, (None, seats["mafia"], seats["witch"]))]
    evening.host("start")
    assert [each.peers[0].secrets["role"] for each in (wolf, witch)] == ["mafia", "witch"]
    evening.play_to("night")
    evening.wait(13)
    while not evening.board["outcome"]:
        for _ in range(9):
            if not evening.board["outcome"]:
                evening.move()
        evening.wait(evening.venue.rng.choice([0.1, 1, 3]))
        assert len({is_night_heard(each) for each in listeners}) == 1
    evening.wait(3)
    heard = tv.hear()
    assert tv.text("narrator.hurry") in dict(heard)
    assert len(heard) > 15 and wolf.hear() == heard and witch.hear() == heard
    for phone in (wolf, witch):
        own, narrators = phone.peers
        assert len(own.log) > len(narrators.log) and narrators.log == tv.peers[0].log
        assert narrators.secrets is None and narrators.prompt is None


def test_a_reload_or_a_lost_connection_repeats_nothing_and_the_night_goes_on(party):
    with Line(party.server.port) as line:
        phone = give_voice(party.phone())
        phone.site = f"http://{HOST}:{line.port}"
        room = phone.host("werewolf", "?game=mafia&preset=village&night_seconds=0")
        party.fill(room, SEVEN[1:])
        phone.until(lambda: len(phone.state["room"]["players"]) == 7)
        phone.menu("host.lock")
        phone.press("narrator.on")
        phone.until(lambda: said(phone))
        deal([phone])
        phone.tap(phone("#carry-on"))
        phone.until(lambda: told(phone, "narrator.first_night") in said(phone))

        phone.page.reload()
        phone.sees("narrator.tap")
        phone.audit()
        phone.tap(phone("h1"))
        phone.until(lambda: is_night_heard(phone))
        before = len(phone.received)
        line.cut()
        phone.until(lambda: sum("reset" in each for each in phone.received[before:]) == 2)
        phone.until(lambda: is_night_heard(phone))
        assert phone.state["you"]["seat"] == 0 and phone.awaited
        phone.menu("host.pause")
        phone.until(lambda: said(phone))
        assert said(phone) == [phone.text("status.paused")] and not is_night_heard(phone)

        phone.menu("narrator.off")
        phone.page.reload()
        phone.sees("status.paused")
        expect(phone(".narrator")).to_have_count(0)


def test_the_night_sound_has_no_gap_and_stops_for_a_pause_at_dawn_and_when_turned_off(party):
    evening = Evening(party, SEVEN, roles=CAST, **UNTIMED)
    tv = evening.listen(**LAPTOP)
    evening.host("start")
    evening.play_to("night")
    levels = tv.page.evaluate("""() => {
      const samples = [...device.loops][0].buffer.getChannelData(0), levels = [];
      for (let at = 0; at < samples.length; at += 2205)
        levels.push(Math.hypot(...samples.subarray(at, at + 2205)) / Math.sqrt(2205));
      return levels;
    }""")
    assert 0.02 < min(levels) < max(levels) < 0.3
    for paused in (True, False):
        evening.host("pause", paused=paused)
        evening.wait(5)
        assert is_night_heard(tv) != paused
    assert tv.lines()[-2:] == [tv.text("status.paused"), tv.text("narrator.resumed")]
    tv.press("narrator")
    evening.wait(1)
    for wanted in (False, True):
        tv("[name=night_sound]").set_checked(wanted)
        assert is_night_heard(tv) == wanted
    tv.press("close")
    evening.play_to("discussion")
    assert not is_night_heard(tv)
    evening.play_to("night")
    evening.wait(5)
    assert is_night_heard(tv)
    tv.press("narrator")
    evening.wait(1)
    tv.press("narrator.off")
    assert not is_night_heard(tv) and tv.page.evaluate("sockets[1].readyState") == 3


def test_time_is_called_once_and_a_pause_holds_it(party):
    evening = Evening(party, SEVEN, intro_seconds=120)
    tv = evening.listen()
    evening.host("start")
    evening.wait(100)
    for paused in (True, False):
        evening.host("pause", paused=paused)
        evening.wait(30 if paused else 15)
    calls = {tv.text("narrator.minute"): 60, tv.text("narrator.hurry"): 140}
    assert [line for line in tv.hear() if line[0] in calls] == [*calls.items()]


@pytest.mark.parametrize("manner", ["hangs", "dumb", "fails"])
def test_a_voice_that_never_ends_or_fails_holds_up_no_line_and_keeps_its_caption(party, manner):
    evening = Evening(party, SEVEN, **UNTIMED)
    tv = evening.listen(script=f"speech.manner = '{manner}';")
    evening.host("start")
    evening.wait(3)
    expect(tv(".caption")).to_have_text(tv.text("narrator.dealt"))
    evening.wait(30)
    assert tv.lines() == [tv.text("narrator.dealt"), told(tv, "narrator.intro")]
    expect(tv(".caption")).to_have_count(0)


def test_a_narrator_that_falls_behind_drops_what_is_stale_but_says_who_won(party):
    evening = Evening(party, SEVEN, roles=CAST, **UNTIMED)
    tv = evening.listen(script="speech.manner = 'dumb';")
    evening.host("start")
    evening.play_to("over")
    evening.wait(120)
    heard = tv.hear()
    winner = told(tv, f"winner.{evening.board['outcome']['winner']}")
    assert dict(heard)[winner] < 25
    phases = {told(tv, f"narrator.{key}") for key in ("intro", "first_night", "discussion")}
    assert not phases & dict(heard).keys()


@pytest.mark.parametrize("script", ["speech.voices = [];", "delete window.speechSynthesis;"])
def test_with_no_voice_a_phone_shows_captions_that_screen_readers_are_spared(party, script):
    evening = Evening(party, SEVEN, **UNTIMED)
    phone = evening.listen(1, script, viewport={"width": 320, "height": 568})
    phone.sees("narrator.voice.missing")
    evening.host("start")
    evening.wait(7)
    expect(phone(".caption[aria-hidden=true]")).to_have_text(told(phone, "narrator.intro"))
    expect(phone.page.locator("#announcer")).not_to_contain_text(told(phone, "narrator.intro"))
    assert said(phone) == []


def test_a_voice_is_local_and_of_the_language_unless_an_online_one_is_chosen(party):
    def install(*voices):
        listed = [
            {
                "voiceURI": uri,
                "name": uri,
                "lang": lang,
                "localService": uri != "online",
                "default": True,
            }
            for uri, lang in voices
        ]
        tv.page.evaluate(f"speech.install({json.dumps(listed)})")

    def last():
        return tv.page.evaluate("speech.said.slice(-1).map(({voice, lang}) => [voice, lang])")

    evening = Evening(party, SEVEN, **UNTIMED)
    tv = evening.listen(script="speech.voices = [];", locale="de-DE", **LAPTOP)
    evening.host("start")
    evening.wait(1)
    unfit = ("english", "en-US"), ("online", "de-DE")
    install(*unfit)
    assert last() == []
    install(*unfit, ("com.apple.eloquence.de-DE.Flo", "de-DE"), ("at", "de_AT"), ("de", "de_DE"))
    assert last() == [["de", "de-DE"]] and said(tv) == [tv.text("narrator.dealt")]
    tv.press("narrator")
    tv.sees("narrator.voice.warning")
    tv("[name=voice]").select_option(label=tv.text("narrator.voice.online", name="online"))
    evening.wait(5)
    assert last() == [["online", "de-DE"]]
    before = said(tv)
    tv("[name=voice]").select_option(label=tv.text("narrator.voice.none"))
    evening.wait(5)
    assert said(tv) == before


def test_secret_hitler_is_narrated_and_names_stay_text(party):
    names = [f"<b>{name}&[[rate 9]]" for name in NAMES[:5]]
    evening = Evening(party, names, "secret-hitler", None)
    tv = evening.listen()
    evening.host("start")
    evening.wait(1)
    expect(tv(".caption bdi")).to_have_text(names[evening.board["president"]])
    while not evening.board["outcome"]:
        step = evening.board["step"]
        while evening.board["step"] == step:
            evening.move()
        evening.wait(1)
    lines, outcome = tv.lines(), evening.board["outcome"]
    enacted = [fact for fact in evening.peers[0].log if fact["type"] == "enacted"]
    assert sum(bool(re.search("enacted a .* policy", line)) for line in lines) == len(enacted)
    assert lines[-2:] == [tv.text(f"secret-hitler.{k}.{outcome[k]}") for k in ("winner", "reason")]
    assert all(re.fullmatch(r"[\w ,.:]+", line) for line in lines), lines


def test_the_neutral_theme_is_narrated_in_its_own_words(party):
    evening = Evening(party, NAMES[:5], "secret-hitler", None, theme="woodland")
    tv = evening.listen()
    evening.host("start")
    evening.play_to("over")
    evening.wait(10)
    lines = tv.lines()
    assert tv.text(f"woodland:secret-hitler.winner.{evening.board['outcome']['winner']}") in lines
    assert len(lines) > 5 and not re.search("hitler|fascis|liberal", " ".join(lines), re.IGNORECASE)
