import pytest
from playwright.sync_api import sync_playwright

from tests.browser.party import Party
from tests.browser.phone import launch_chromium
from tests.support.server import Server


# No wider than a module, since Playwright's event loop would be in the way of other tests' own.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="module")
def chromium(playwright):
    with launch_chromium(playwright) as browser:
        yield browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def party(chromium, server):
    party = Party(chromium, server)
    yield party
    party.close()
    assert [error for phone in party.phones for error in phone.errors] == []
