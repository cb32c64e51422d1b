"""A connection to PostgreSQL beside those of any nodes that are running."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from turncoat.storage.admin import CLOSURE_KEPT, Listed
from turncoat.storage.postgres.connection import PgConnection, fetch
from turncoat.storage.postgres.schema import OPEN, format_of
from turncoat.storage.postgres.store import CHUNKS
from turncoat.storage.sqlite import store as sqlite
from turncoat.storage.store import StoreError

ROOMS = f"SELECT key, expires, snapshot FROM rooms WHERE expires > $1 AND {OPEN} ORDER BY id"
WHOLE_ROOMS = f"""SELECT key, revision, expires, snapshot, {CHUNKS} FROM rooms
    WHERE {OPEN} ORDER BY id"""
CLOSE = """INSERT INTO closures SELECT key, $2 FROM rooms WHERE key = $1
    ON CONFLICT DO NOTHING RETURNING key"""
ROWS_AT_ONCE = 1000


class PostgresAdmin:
    def __init__(self, url: str) -> None:
        # psycopg cannot use the event loop that is the default on Windows.
        self.runner, self.connection = (
            asyncio.Runner(loop_factory=asyncio.SelectorEventLoop),
            PgConnection(url),
        )
        try:
            if not self.runner.run(format_of(self.connection)):
                raise StoreError("no games are stored in that database; see --database")
        except StoreError:
            self.close()
            raise

    def rooms(self, now: int) -> Iterator[Listed]:
        self.runner.run(self._list(now))
        while rows := self.runner.run(self.connection.rows(f"FETCH {ROWS_AT_ONCE} FROM listing")):
            yield from (Listed(*row) for row in rows)

    async def _list(self, now: int) -> None:
        """WITH HOLD, so that no transaction stays open while the output waits for a slow reader."""
        async with self.connection.held() as db:
            await db.execute("CLOSE ALL")
            await fetch(db, f"DECLARE listing CURSOR WITH HOLD FOR {ROOMS}", now)

    def close_room(self, key: str, now: int) -> bool:
        return bool(self.runner.run(self.connection.rows(CLOSE, key, now + CLOSURE_KEPT)))

    def back_up(self, file: Path) -> None:
        """As a SQLite store, which one process can serve and `turncoat copy` can bring back."""
        try:
            with closing(sqlite.connect(file)) as copy:
                with sqlite.transaction(copy):
                    self.runner.run(self._back_up(copy))
                copy.execute("PRAGMA journal_mode=DELETE")
        except sqlite3.Error as error:
            raise StoreError(f"cannot write the backup: {error}") from None

    async def _back_up(self, copy: sqlite3.Connection) -> None:
        async with self.connection.held() as db, db.transaction():
            await db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ", prepare=False)
            stream = partial(db.cursor().stream, binary=True)
            async for key, revision, expires, snapshot, chunks in stream(WHOLE_ROOMS):
                numbered = enumerate([*chunks, None], revision - len(chunks))
                writes = [
                    (key, number, expires, snapshot, body, False) for number, body in numbered
                ]
                copy.executemany("INSERT INTO writes VALUES (?,?,?,?,?,?)", writes)
            async for replay in stream("SELECT id, expires, recording FROM replays"):
                copy.execute("INSERT INTO replays VALUES (?,?,?)", replay)

    def close(self) -> None:
        self.connection.close()
        self.runner.close()
