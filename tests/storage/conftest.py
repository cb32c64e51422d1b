import pytest

from turncoat.storage.sqlite import SqliteStore


@pytest.fixture
async def store(tmp_path):
    store = SqliteStore(tmp_path / "data")
    yield store
    await store.close()
