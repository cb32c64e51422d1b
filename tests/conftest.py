import pytest

from scripts import bundle
from tests.support.postgres import Postgres


def pytest_sessionstart():
    bundle.refresh()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def database(postgres):
    """The URL of an empty database."""
    return postgres.new_database()
