import pytest

from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, "--mafia-players", 5, "--allow-origin", "HTTPS://Friend.test/") as server:
        yield server
        assert "level=error" not in server.log()
