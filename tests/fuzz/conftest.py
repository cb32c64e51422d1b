import pytest

from tests.fuzz.secrecy import check_every_event


@pytest.fixture(autouse=True)
def audiences_are_checked(monkeypatch):
    check_every_event(monkeypatch)
