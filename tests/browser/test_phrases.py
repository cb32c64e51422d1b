"""Saying a game's phrases, in two taps."""

from playwright.sync_api import expect

from tests.browser.party import deal
from tests.browser.phone import play
from tests.browser.scenes import Screen, scenes

SMALL = {"viewport": {"width": 320, "height": 568}}
GLANCE = """() => [...document.querySelectorAll(
  ":is(dialog, .phrase-bar) :is(.button, button, .messages)")].map(
  (box) => [box.offsetLeft, box.offsetTop, box.offsetWidth, box.offsetHeight, box.tagName === "DIV"
    ? "" : getComputedStyle(box).backgroundColor])"""


def open_chat(phone):
    phone.tap(phone(".dock button").last)


def phrases_heard(phone):
    lines = (said for message in phone.received for said in message.get("chat", ()))
    return [said["speech"]["phrase"] for said in lines]


def test_a_phrase_takes_two_taps_from_the_main_screen_and_is_never_a_move(party):
    _, [ada] = party.gather("mafia", 1, 7, "?game=mafia&first_phase=day", **SMALL)
    deal([ada])
    play([ada], until=lambda: ada.board["phase"] == "open_ballot")
    question = ada("#status").inner_text()
    ada.audit()

    ada.tap(ada(".phrase-bar [data-phrase='mafia.vote_for']"))
    expect(ada("dialog .reminder")).to_contain_text(question)
    ada.tap(ada("[data-names='3']"))

    expect(ada("dialog")).to_have_count(0)
    expect(ada(".latest")).to_contain_text(ada.words["phrase.mafia.vote_for"].format("Dmitri"))
    expect(ada("#confirm")).to_be_disabled()
    assert ada.awaited


def test_an_arrow_leads_through_the_phrases_that_do_not_fit_and_back(party):
    phone = Screen(party, **SMALL)
    phone.show(scenes("secret-hitler")["vote"])
    phrases, row = phone(".phrase-bar button"), phone(".sideways")
    expect(phrases.last).not_to_be_in_viewport()

    for _ in range(phrases.count()):
        if row.get_attribute("data-more") == "after":
            phone.tap(phone(".onward"))
            phone.page.evaluate("new Promise(requestAnimationFrame)")
    expect(phrases.last).to_be_in_viewport(ratio=0.9)
    phone.tap(phone(".onward"))
    expect(phrases.first).to_be_in_viewport(ratio=0.9)

    phone.page.set_viewport_size({"width": 900, "height": 700})
    expect(phone(".onward")).to_have_count(0)


def test_the_chat_has_the_phrases_too_and_each_reads_them_in_their_own_language(party):
    room, [ada] = party.gather("secret-hitler", 1, 9, **SMALL)
    ben = party.phone("Boris", locale="ru", **SMALL).join(room)
    deal([ada, ben])
    for phone in (ada, ben):
        open_chat(phone)
        expect(phone("dialog [data-phrase]")).to_have_count(11)
        expect(phone(".say")).to_be_in_viewport(ratio=1)
        phone.check_layout()
    ada.audit()

    ada.tap(ada("dialog [data-phrase='hitler.liar']"))
    expect(ada(".named button")).to_have_count(9)
    ada.audit()
    ada.tap(ada(".named button").filter(has_text="Chloé"))
    ben.tap(ben("dialog [data-phrase='hitler.trust']"))
    ben.press("cancel")
    ben.tap(ben("dialog [data-phrase='hitler.vote_against']"))
    ben.press("chat.send")

    for phone in (ada, ben):
        lines = phone(".messages p")
        expect(lines.first).to_contain_text(phone.words["phrase.hitler.liar"].format("Chloé"))
        expect(lines.last).to_contain_text(phone.words["phrase.hitler.vote_against"])
        expect(lines).to_have_count(2)


def test_a_night_phrase_reaches_only_the_team_and_everyone_can_go_through_its_motions(party):
    _, phones = party.gather("mafia", 5, 5, "?game=mafia&roles=mafia.2", **SMALL)
    roles = deal(phones)
    team = [phone for phone, role in zip(phones, roles, strict=True) if role == "mafia"]
    mafioso, other = team[0], next(phone for phone in phones if phone not in team)
    play(phones, until=lambda: "mafia" in mafioso.state["prompt"]["channels"])
    pair = (mafioso, other)

    for phone in pair:
        phone.press("chat.private")
        expect(phone("dialog [data-phrase]")).to_have_count(1)
    assert mafioso.page.evaluate(GLANCE) == other.page.evaluate(GLANCE)
    other.audit()
    for phone in pair:
        phone.press("close")
        phone.tap(phone(".phrase-bar button"))
        phone.press("cancel")
        expect(phone("dialog")).to_have_count(0)
        phone.tap(phone(".phrase-bar [data-phrase='mafia.target']"))
        expect(phone(".named button")).to_have_count(4)
    assert mafioso.page.evaluate(GLANCE) == other.page.evaluate(GLANCE)
    target = int(mafioso(".named button").first.get_attribute("data-names"))
    for phone in reversed(pair):
        phone.tap(phone(".named button").first)
        expect(phone("dialog")).to_have_count(0)

    team[1].until(lambda: phrases_heard(team[1]))
    assert phrases_heard(team[1]) == [{"key": "mafia.target", "seats": [target]}]
    for phone in phones:
        expect(phone(".latest .speaker, .dock .count, .toast")).to_have_count(0)
        assert phone in team or phrases_heard(phone) == []
