"""Snapshots of older and newer versions."""

import sqlite3
from contextlib import closing
from random import randbytes

import pytest
from msgspec import msgpack

from tests.storage.make_format import FORMATS
from turncoat.games.catalogue import GAMES
from turncoat.rooms import snapshot
from turncoat.storage.sqlite.store import FILE, SqliteStore


@pytest.fixture
async def released(tmp_path):
    """Every room of the first release's fixture."""
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.executescript((FORMATS / "sqlite-format-1.sql").read_text())
        keys = [key for (key,) in db.execute("SELECT key FROM rooms")]
    store = SqliteStore(tmp_path)
    yield [await store.load(key) for key in keys]
    await store.close()


def restore(stored, chunks):
    return snapshot.restore(stored, chunks, GAMES, randbytes)


def test_a_migration_runs_once_and_the_history_is_stored_again_with_it(released, monkeypatch):
    def exclaim(room):
        room.record["name"] += "!"

    before = [restore(stored.snapshot, stored.chunks) for stored in released]
    monkeypatch.setattr(snapshot, "MIGRATIONS", [*snapshot.MIGRATIONS, exclaim])
    monkeypatch.setattr(snapshot, "VERSION", snapshot.VERSION + 1)

    for stored, old in zip(released, before, strict=True):
        saved, chunk, afresh = snapshot.save(restore(stored.snapshot, stored.chunks))
        new = restore(saved, [chunk] if chunk else [])

        assert afresh
        assert new.record.name == old.record.name + "!"
        assert snapshot.outline(stored.snapshot, GAMES, randbytes).record == new.record
        assert (new.game, new.history.whole) == (old.game, old.history.whole)
        assert snapshot.save(new)[1:] == (None, False)


def test_a_snapshot_of_a_later_release_is_not_read_whatever_its_shape():
    with pytest.raises(snapshot.TooNew):
        restore(msgpack.encode(["any", "thing", snapshot.VERSION + 1, "more"]), [])
