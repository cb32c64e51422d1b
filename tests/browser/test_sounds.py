"""Each result's tune, as the pitches that a stand-in for the phone's audio is given."""

import pytest

from tests.browser.scenes import Screen, scenes
from tests.browser.test_device import STAND_INS, WANTED
from turncoat.rooms.clock import MOMENT

LISTEN = """
device.refusing = false;
window.pitches = [];
OscillatorNode.prototype.start = function () { pitches.push(this.frequency.value); };
"""
DEATH = {"seat": 2, "day": 1, "cause": "night", "side": None, "role": None}
OFFICERS = {"president": 0, "chancellor": 1}
SHOT = {"type": "shot", "shooter": 1, "death": DEATH}
DAWN = {"type": "dawn", "deaths": [DEATH]}


def listening(party, game, *, tv=False, wanted=True):
    """A screen with nothing to answer, whose clock stands still."""
    screen, scene = Screen(party, tv), scenes(game)["discussion" if game == "mafia" else "vote"]
    screen.page.clock.install()
    prompt = {**scene.phone["prompt"], "awaited": False}
    screen.show(scene._replace(phone={**scene.phone, "prompt": prompt}))
    screen.page.clock.pause_at(screen.page.evaluate("Date.now() / 1000 + 60"))
    screen.page.evaluate(f"() => {{ {WANTED * wanted}{STAND_INS}{LISTEN} }}")
    screen.page.dispatch_event("h1", "click")
    return screen


def heard(screen, *facts, **parts):
    screen.send(log=list(facts), **parts)
    return screen.page.evaluate("pitches.splice(0)")


@pytest.mark.parametrize("tv", [False, True], ids=["phone", "tv"])
def test_good_news_rises_bad_news_falls_and_a_claim_is_silent(party, tv):
    screen = listening(party, "secret-hitler", tv=tv)
    for good in (True, False):
        vote = {"type": "ballots_revealed", **OFFICERS, "ballots": [good] * 10, "elected": good}
        policy = {"type": "enacted", **OFFICERS, "policy": "liberal" if good else "fascist"}
        for fact in (vote, policy):
            tune = heard(screen, fact)
            assert len(tune) == 3 and tune == sorted(tune, reverse=not good)
    claim = {"type": "hand_claimed", "seat": 0, "round": 1, "cards": ["fascist"] * 3}
    assert heard(screen, claim) == []


def test_a_death_a_shot_a_quiet_night_and_the_ending_each_have_a_tune_of_their_own(party):
    screen, ending = listening(party, "mafia"), scenes("mafia")["over"].phone
    tunes = [heard(screen, fact) for fact in (DAWN, SHOT, {**DAWN, "deaths": []})]
    tunes.append(heard(screen, board=ending["board"], reveal=ending["reveal"]))
    assert all(tunes) and len(set(map(tuple, tunes))) == 4


def test_results_that_come_together_sound_in_turn_and_a_secret_adds_nothing(party):
    screen = listening(party, "mafia")
    knell, shot = heard(screen, DAWN), heard(screen, SHOT)
    finding = {"type": "detected", "day": 1, "target": 1, "mafia": True}

    assert heard(screen, finding) == []
    assert heard(screen, finding, DAWN, SHOT) == knell
    screen.page.clock.run_for(int(MOMENT * 1000))
    assert heard(screen) == shot


def test_old_results_are_silent_on_catching_up(party):
    screen, later = listening(party, "mafia", tv=True), scenes("mafia")["over"].tv
    screen.send(**later, reset=True)
    assert heard(screen) == []


def test_results_are_silent_unless_sound_is_asked_for(party):
    assert heard(listening(party, "mafia", wanted=False), DAWN) == []
