import pytest

from tests.support.endpoint import KEY, StandInEndpoint


@pytest.fixture(autouse=True)
def endpoint(monkeypatch):
    """In every test, so that none can reach an endpoint that the environment names."""
    with StandInEndpoint() as endpoint:
        monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        yield endpoint
