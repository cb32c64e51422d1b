import pytest

from tests.browser.conftest import chromium, party, playwright  # noqa: F401
from tests.plugins import sites
from tests.support.server import Server


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    sites.install(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture(scope="module", autouse=True)
def installed(site):
    """For the processes that a test starts. This one's catalogue has only the built-in games."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(site))
        yield


@pytest.fixture(scope="module")
def server(installed, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
