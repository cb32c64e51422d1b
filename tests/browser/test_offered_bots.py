"""A host picks among the bots that the server offers."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import deal
from tests.support.server import Server

NAME = "<b>Greeter</b> the First"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    offer = f"{NAME}=tests.server.trial_bots:Greeter"
    model = "Tiny=llm:tiny?base_url=http://127.0.0.1:9/v1"  # It gets a seat, and is never called.
    with Server(tmp_path_factory.mktemp("server"), "--bot", offer, "--bot", model) as running:
        yield running


def test_the_host_picks_a_bot_and_it_plays(party):
    _, [host] = party.gather("mafia", phones=1, players=2, viewport={"width": 320, "height": 568})
    seats = host(".roster li:not(.vacant)")
    host.press("host.add_bot")
    host.press("host.standard_bot")
    expect(seats).to_have_count(3)
    host.press("host.add_bot")
    host.audit()
    host.tap(host.page.get_by_role("button", name=NAME))

    expect(seats.nth(3)).to_contain_text(NAME)
    expect(seats.nth(2)).not_to_contain_text(NAME)
    tag = seats.nth(3).get_by_text(NAME)
    assert tag.evaluate("(box) => box.scrollWidth <= box.clientWidth")
    host.audit()
    deal([host])
    expect(host("body")).to_contain_text("Hello from a greeter")


def test_everyone_is_told_where_chat_goes_once_a_model_has_a_seat(party):
    _, [host, guest] = party.gather("mafia", phones=2, players=2)
    notice = guest.words["lobby.model"].format(name="Tiny", endpoint="127.0.0.1")
    expect(guest("body")).not_to_contain_text(notice)
    host.press("host.add_bot")
    expect(host("body")).to_contain_text(notice)
    host.tap(host.page.get_by_role("button", name="Tiny"))

    expect(guest.page.get_by_text(notice)).to_be_visible()
    guest.audit()
