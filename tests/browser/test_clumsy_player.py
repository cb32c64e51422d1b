"""Whatever a player's fingers and network do, nothing ends up other than where it was aimed."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.clumsy import Clumsy, on_a_line
from tests.browser.party import NAMES, deal
from tests.browser.phone import LAPTOP, play
from tests.fuzz.effort import SEED

# No timer may move for a player who is slow because the machine is.
TIMERS = ("intro", "night", "anonymous", "discussion", "open", "last_shot")
MAFIA = "?game=mafia&" + "".join(f"{timer}_seconds=0&" for timer in TIMERS)
# Everyone has a team to talk to, and two choices a night.
TEAMS = MAFIA + "roles=mafia.1-roleblocker.1-detective.2-mason.3"


def hide_page(phone):
    phone.page.evaluate(
        """() => {
          Object.defineProperty(document, "hidden", {value: true, configurable: true});
          document.dispatchEvent(new Event("visibilitychange"));
          delete document.hidden;
        }"""
    )


def until_phase(phones, phase):
    play(phones, until=lambda: any(phone.board["phase"] == phase for phone in phones))
    for phone in phones:
        phone.until(lambda phone=phone: phone.board["phase"] == phase)


@pytest.mark.parametrize(
    ("query", "players"), [("?game=secret-hitler", 5), (TEAMS, 7)], ids=["secret-hitler", "mafia"]
)
def test_a_clumsy_player_plays_a_whole_game_as_they_meant_to(party, query, players):
    clumsy = Clumsy(party, SEED)
    phone, room = clumsy.phone, clumsy.host(query)
    party.fill(room, NAMES[1:players])
    phone.until(lambda: len(phone.state["room"]["players"]) == players)
    clumsy.start()
    clumsy.play()
    clumsy.reload()

    assert {seated["room"] for seated in phone.received if seated["type"] == "seated"} == {room}
    assert phone.state["room"]["stage"] == "over"
    recording = json.loads(party.server.get(f"/api/replays/{phone.state['room']['replay']}.json"))
    made = [e["move"] for e in recording["moves"] if e.get("seat") == 0 and e.get("move")]
    assert made == clumsy.moves
    assert clumsy.said() == clumsy.messages
    assert clumsy.roles == {phone.state["reveal"]["roles"][0]}


def test_a_move_into_a_dead_network_is_noticed_and_then_made_once(party):
    phone, line = on_a_line(party)
    party.fill(phone.host("mafia", TEAMS), NAMES[1:7])
    deal([phone])
    line.lose("commands")

    phone.tap(phone("#carry-on"))

    phone.sees("status.sending")
    expect(phone("#carry-on")).to_be_disabled()
    phone.until(lambda: phone.board["phase"] == "night")
    expect(phone.page.locator("[data-status=open]")).to_be_attached()
    assert not [message for message in phone.received if message["type"] == "refusal"]


def test_a_change_of_mind_at_night_changes_the_first_choice(party):
    _, phones = party.gather("mafia", phones=2, players=7, query=TEAMS)
    deal(phones)
    until_phase(phones, "night")
    phone = phones[0]
    first, second = phone.state["secrets"]["tonight"]

    def choices():
        return {made["action"]: made["target"] for made in phone.state["secrets"]["choices"]}

    targets = [move["target"] for move in phone.state["prompt"]["moves"]]
    one, other, *_ = (seat for seat in range(7) if targets.count(seat) == 2)  # Open to both.
    for seat, then in (
        (one, {first: one}),
        (one, {first: one, second: one}),
        (other, {first: other, second: one}),
    ):
        phone.tap(phone(f"[data-seat='{seat}'] button"))
        phone.tap(phone("#confirm"))
        phone.until(lambda then=then: choices() == then)
        expect(phone("#confirm")).not_to_contain_text(phone.text("sending"))


def test_a_tick_stays_on_its_player_and_the_shoot_sheet_does_not_stay_open(party):
    query = MAFIA + "first_phase=day&anonymous_ballot=false&roles=mafia.1-vigilante.4"
    _, phones = party.gather("mafia", phones=5, players=5, query=query)
    roles = deal(phones)
    until_phase(phones, "discussion")
    victim, slow, quick, aimed_at = (p for p, r in zip(phones, roles, strict=True) if r != "mafia")

    def aim(phone, target):
        phone.press("card")
        phone.tap(phone("#day-action"))
        phone.tap(phone(".picks").get_by_text(target.name))

    aim(slow, aimed_at)
    aim(quick, victim)
    quick.tap(quick("dialog .primary"))
    expect(slow(".picks label")).to_have_count(3)
    expect(slow(".picks label:has(:checked)")).to_contain_text(aimed_at.name)
    expect(slow("dialog .primary")).to_contain_text(aimed_at.name)

    hide_page(slow)
    expect(slow("dialog")).to_have_count(0)
    slow.tap(slow("#carry-on"))
    aim(slow, aimed_at)
    play([p for p in phones if p is not slow], until=lambda: slow.board["phase"] != "discussion")
    expect(slow("dialog")).to_have_count(0)


def test_on_a_laptop_a_teams_talk_and_its_draft_go_with_the_night(party):
    _, phones = party.gather("mafia", phones=2, players=7, query=TEAMS, **LAPTOP)
    typist, other = phones
    deal(phones)
    until_phase(phones, "night")
    play([typist], until=lambda: not typist.awaited)
    typist.tap(typist(".talk").get_by_role("button", name=typist.text("chat.private")))
    typist("input[name=text]").press_sequentially("the usual")

    play([other], until=lambda: other.board["phase"] != "night")
    typist.until(lambda: typist.board["phase"] != "night")
    table = typist(".talk").get_by_role("button", name=typist.text("chat.table"))
    expect(table).to_have_attribute("aria-pressed", "true")
    typist.page.keyboard.type(" place\n")

    assert [box.input_value() for box in typist("input[name=text]").all()] in ([], [""])
    assert "place" not in json.dumps([message.get("chat") for message in typist.received])


def test_an_unread_mark_outlasts_a_lost_connection_and_a_reload(party):
    phone, line = on_a_line(party)
    party.fill(phone.host("mafia"), ["Ben"])
    party.extras[0].send("say", text="one")
    mark = phone.page.get_by_role("button").locator(".count").filter(visible=True)
    expect(mark).to_have_text("1")
    line.cut()
    party.extras[0].send("say", text="two")
    expect(mark).to_have_text("2")
    phone.page.reload()
    expect(mark).to_have_text("2")
    phone.tap(mark)
    phone.press("close")
    expect(mark).to_have_count(0)
