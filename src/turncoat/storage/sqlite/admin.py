"""A second connection to the SQLite file, beside that of a server if one is running."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from turncoat.storage.admin import CLOSURE_KEPT, Listed
from turncoat.storage.sqlite.store import FILE, OPEN, check_format
from turncoat.storage.store import Replay, StoreError

ROWS_AT_ONCE = 1000  # A read that waited for a slow pipe would make the write-ahead log grow.


class SqliteAdmin:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        with self._explained("read"):
            if not self.path.exists():
                raise StoreError(f"no games are stored in {folder}; see --data")
            check_format(self.path)
            self.db = sqlite3.connect(self.path, timeout=10, isolation_level="IMMEDIATE")

    @contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", error)
            raise StoreError(f"cannot {verb} {self.path}: {reason}") from None

    def rooms(self, now: int) -> Iterator[Listed]:
        query = f"""SELECT id, key, expires, CAST(snapshot AS BLOB) FROM rooms
            WHERE id > ? AND expires > ? AND {OPEN} ORDER BY id LIMIT {ROWS_AT_ONCE}"""
        after = 0
        with self._explained("read"):
            while rows := self.db.execute(query, (after, now)).fetchall():
                yield from (Listed(*row[1:]) for row in rows)
                after = rows[-1][0]

    def replays(self, now: int) -> Iterator[Replay]:
        query = "SELECT id, expires, recording FROM replays WHERE expires > ?"
        with self._explained("read"):
            yield from (Replay(*row) for row in self.db.execute(query, (now,)))

    def close_room(self, key: str, now: int) -> bool:
        query = f"INSERT INTO closures SELECT key, ? FROM rooms WHERE key = ? AND {OPEN}"
        with self._explained("write to"), self.db:
            return self.db.execute(query, (now + CLOSURE_KEPT, key)).rowcount > 0

    def back_up(self, file: Path) -> None:
        with self._explained("back up"):
            self.db.execute("VACUUM INTO ?", (str(file.resolve()),))

    def close(self) -> None:
        self.db.close()
