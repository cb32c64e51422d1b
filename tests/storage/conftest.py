import pytest

from turncoat.storage.postgres.store import PostgresStore
from turncoat.storage.sqlite.store import SqliteStore


@pytest.fixture(params=["sqlite", "postgres"])
async def store(request, tmp_path):
    if request.param == "sqlite":
        store = SqliteStore(tmp_path / "data")
    else:
        store = await PostgresStore.open(request.getfixturevalue("database"))
        await store.lease.take("127.0.0.1", 1)
    yield store
    await store.close()
