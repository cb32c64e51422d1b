"""The default store: one SQLite file in the user's data folder, written from one thread."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, nullcontext
from pathlib import Path
from typing import TypeVar

import filelock
from msgspec.structs import astuple

from turncoat.storage.sqlite.wal import WriteAheadLog
from turncoat.storage.store import Replay, Stored, StoreError, Write

T = TypeVar("T")
FORMAT = 1
FILE = "turncoat.sqlite3"
ROWS_AT_ONCE = 1000
ROW_STEP = 16
OPEN = "key NOT IN (SELECT key FROM closures)"

# The table `chapters` holds the chunks of rooms' histories. Each points to the one before it,
# because an index by room would make a commit write a page for each room instead of one for all.
SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    last_chapter INTEGER,
    snapshot BLOB NOT NULL
);
CREATE TABLE chapters (id INTEGER PRIMARY KEY, previous INTEGER, body BLOB NOT NULL);
CREATE TABLE replays (id TEXT PRIMARY KEY, expires INTEGER NOT NULL, recording BLOB NOT NULL);
CREATE INDEX replays_by_expiry ON replays (expires);
CREATE TABLE closures (key TEXT PRIMARY KEY, expires INTEGER NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def chain(last: str) -> str:
    return f"""WITH RECURSIVE chain(id) AS (
        SELECT {last} UNION SELECT previous FROM chapters JOIN chain USING (id)
    ) SELECT id FROM chain"""


# Inserting into this view stores a whole batch in one statement. The store's thread has to win
# the GIL back after each statement, which costs more than writing a row does.
TRIGGERS = f"""
CREATE TEMP VIEW writes (key, revision, expires, snapshot, chapter, afresh) AS
    SELECT 0, 0, 0, 0, 0, 0;
CREATE TEMP TRIGGER start_afresh INSTEAD OF INSERT ON writes WHEN new.afresh BEGIN
    DELETE FROM rooms WHERE key = new.key;
    INSERT INTO writes VALUES (new.key, new.revision, new.expires, new.snapshot, new.chapter, 0);
END;
CREATE TEMP TRIGGER write INSTEAD OF INSERT ON writes
WHEN NOT new.afresh AND new.revision IS NOT (SELECT revision FROM rooms WHERE key = new.key) BEGIN
    INSERT INTO chapters (previous, body)
        SELECT (SELECT last_chapter FROM rooms WHERE key = new.key), new.chapter
        WHERE new.chapter NOT NULL;
    INSERT INTO rooms (key, revision, expires, snapshot, last_chapter)
        VALUES (new.key, new.revision, new.expires, new.snapshot,
            CASE WHEN new.chapter NOT NULL THEN last_insert_rowid() END)
        ON CONFLICT (key) DO UPDATE SET
            revision = excluded.revision, expires = excluded.expires, snapshot = excluded.snapshot,
            last_chapter = coalesce(excluded.last_chapter, last_chapter);
END;
CREATE TEMP TRIGGER forget AFTER DELETE ON rooms BEGIN
    DELETE FROM chapters WHERE id IN ({chain("old.last_chapter")});
END;
"""


def check_format(path: Path) -> int:
    """Read-only, since even closing a connection that can write may rewrite the file."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise StoreError(
            f"{path} was written by a newer Turncoat (format {version}; this one reads {FORMAT})"
        )
    return version


def connect(path: Path) -> sqlite3.Connection:
    """Outside a `transaction`, each statement is committed and flushed by itself."""
    if not path.exists():
        path.touch(mode=0o600)  # SQLite gives its other files the same mode.
    version = check_format(path)
    db = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "temp_store=MEMORY"):
        db.execute(f"PRAGMA {pragma}")
    if version == 0:
        db.executescript(SCHEMA)
    db.executescript(TRIGGERS)
    return db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


def insertion(writes: Sequence[Write]) -> tuple[str, list[object]]:
    """Each number of rows is a statement of its own to compile and cache. So a long one is padded
    to a multiple of ROW_STEP with rows of nulls. A null `afresh` fires neither trigger."""
    padding = -len(writes) % ROW_STEP if len(writes) > ROW_STEP else 0
    places = ",".join(["(?,?,?,?,?,?)"] * (len(writes) + padding))
    values = [value for write in writes for value in astuple(write)]
    return f"INSERT INTO writes VALUES {places}", values + [None] * 6 * padding


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        try:
            with ExitStack() as stack:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.enter_context(filelock.FileLock(folder / "lock", timeout=0, mode=0o600))
                self.db = stack.enter_context(closing(connect(folder / FILE)))
                self.wal = WriteAheadLog(self.db, folder / FILE)
                self.thread = stack.enter_context(ThreadPoolExecutor(1, "sqlite"))
                self.resources = stack.pop_all()
        except filelock.Timeout:
            raise StoreError(f"another Turncoat server is using {folder}") from None
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", error)
            raise StoreError(f"cannot keep games in {folder}: {reason}") from None

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self.thread, self._with_space, work, *arguments)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(str(error)) from error

    def _with_space(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return work(*arguments)
        except sqlite3.OperationalError as error:
            if not self.wal.free_space_after(error):
                raise
        return work(*arguments)

    async def commit(self, writes: Sequence[Write], replays: Sequence[Replay]) -> None:
        await self._run(self._commit, writes, replays)
        if self.wal.is_long():
            self.thread.submit(self.wal.checkpoint)

    def _commit(self, writes: Sequence[Write], replays: Sequence[Replay]) -> None:
        self.wal.fit_to_disk()
        # A lone statement is a transaction already. Inside another, SQLite would copy each page
        # that it changes, in case it alone had to be undone.
        is_lone = len(writes) <= ROWS_AT_ONCE and not replays
        with nullcontext() if is_lone else transaction(self.db):
            for start in range(0, len(writes), ROWS_AT_ONCE):
                self.db.execute(*insertion(writes[start : start + ROWS_AT_ONCE]))
            for replay in replays:
                self.db.execute("INSERT OR IGNORE INTO replays VALUES (?,?,?)", astuple(replay))
        self.wal.rows += len(writes)

    async def load(self, key: str) -> Stored | None:
        return await self._run(self._load, key)

    def _load(self, key: str) -> Stored | None:
        query = (
            f"SELECT revision, expires, snapshot, last_chapter FROM rooms WHERE key=? AND {OPEN}"
        )
        if (row := self.db.execute(query, (key,)).fetchone()) is None:
            return None
        revision, expires, snapshot, last_chapter = row
        query = f"SELECT body FROM chapters WHERE id IN ({chain('?')}) ORDER BY id"
        chunks = [body for (body,) in self.db.execute(query, (last_chapter,))]
        return Stored(revision, expires, snapshot, chunks)

    async def replay(self, id: str) -> Replay | None:
        query = "SELECT id, expires, recording FROM replays WHERE id = ?"
        row = await self._run(lambda: self.db.execute(query, (id,)).fetchone())
        return Replay(*row) if row else None

    async def closed(self) -> list[str]:
        query = "SELECT key FROM closures"
        return await self._run(lambda: [key for (key,) in self.db.execute(query)])

    async def last_expiry(self) -> int | None:
        # SQLite lets a damaged row hold text here, which would count as more than any number.
        query = """SELECT max(expires) FROM (SELECT expires FROM rooms ORDER BY id DESC LIMIT 1000)
            WHERE typeof(expires) = 'integer'"""
        last: int | None = await self._run(lambda: self.db.execute(query).fetchone()[0])
        return last

    async def purge(self, now: int) -> None:
        await self._run(self._purge_closed, now)
        after: int | None = 0
        while after is not None:  # In small steps, since commits wait for the same thread.
            after = await self._run(self._purge_some, now, after)

    def _purge_closed(self, now: int) -> None:
        with transaction(self.db):
            self.db.execute("DELETE FROM rooms WHERE key IN (SELECT key FROM closures)")
            self.db.execute("DELETE FROM closures WHERE expires <= ?", (now,))

    def _purge_some(self, now: int, after: int) -> int | None:
        with transaction(self.db):
            self.db.execute(
                "DELETE FROM replays WHERE id IN"
                " (SELECT id FROM replays WHERE expires <= ? LIMIT 200)",
                (now,),
            )
            query = "SELECT max(id) FROM (SELECT id FROM rooms WHERE id > ? ORDER BY id LIMIT 200)"
            last: int | None = self.db.execute(query, (after,)).fetchone()[0]
            query = "DELETE FROM rooms WHERE id > ? AND id <= ? AND expires <= ?"
            self.db.execute(query, (after, last, now))
            query = "SELECT 1 FROM replays WHERE expires <= ?"
            return last or (after if self.db.execute(query, (now,)).fetchone() else None)

    async def close(self) -> None:
        self.resources.close()
