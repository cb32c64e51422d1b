import sqlite3
import stat
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.storage.test_store import write
from turncoat.storage.sqlite.store import FILE, FORMAT, SqliteStore
from turncoat.storage.store import StoreError


@pytest.fixture
async def sqlite(tmp_path):
    store = SqliteStore(tmp_path / "data")
    await store.commit([write(chunk=b"a")], [])
    yield store
    await store.close()


def test_only_its_owner_can_read_the_data(sqlite, tmp_path):
    paths = [tmp_path / "data", *(tmp_path / "data").iterdir()]

    assert len(paths) > 2
    assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in paths} == {0}


def test_every_commit_is_flushed_to_disk(sqlite):
    names = ("journal_mode", "synchronous", "fullfsync")

    assert [sqlite.db.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == ["wal", 2, 1]


async def test_a_long_log_is_copied_to_the_main_file_after_the_commit(sqlite, tmp_path):
    file = tmp_path / "data" / FILE
    before = file.stat().st_size

    await sqlite.commit([write(f"room{number}", chunk=b"a") for number in range(3000)], [])
    await sqlite.load("room0")  # It waits for the same thread.

    assert file.stat().st_size > before + 3000 * len("room0")


@pytest.mark.parametrize("rooms", [16, 17, 32, 1000, 1017])
async def test_a_batch_of_any_length_stores_just_its_rooms(sqlite, rooms):
    await sqlite.commit([write(f"room{number}", chunk=b"a") for number in range(rooms)], [])

    for table in ("rooms", "chapters"):
        assert sqlite.db.execute(f"SELECT count(*) FROM {table}").fetchone() == (1 + rooms,)


@pytest.mark.parametrize("rooms", [17, 1017])
async def test_a_batch_that_fails_at_its_last_room_stores_none(sqlite, rooms):
    writes = [write(f"room{number}", chunk=b"a") for number in range(rooms)]
    writes[-1] = replace(writes[-1], snapshot=None)

    with pytest.raises(StoreError):
        await sqlite.commit(writes, [])

    assert await sqlite.load("room0") is None


def test_a_second_store_on_the_same_folder_is_refused(sqlite, tmp_path):
    with pytest.raises(StoreError, match="another Turncoat server"):
        SqliteStore(tmp_path / "data")


async def test_a_newer_format_is_refused_and_left_as_it_is(sqlite, tmp_path):
    await sqlite.close()
    file = tmp_path / "data" / FILE
    with closing(sqlite3.connect(file)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = file.read_bytes()

    with pytest.raises(StoreError, match="newer Turncoat"):
        SqliteStore(tmp_path / "data")
    assert file.read_bytes() == before


async def test_an_expired_room_leaves_no_chapter_behind(sqlite):
    await sqlite.commit([write(revision=2, chunk=b"b")], [])

    await sqlite.purge(100)

    assert sqlite.db.execute("SELECT count(*) FROM chapters").fetchone() == (0,)
