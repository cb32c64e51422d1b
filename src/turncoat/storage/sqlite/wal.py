"""Keeps SQLite's write-ahead log from taking the last of the disk.

The log grows with each commit until a checkpoint copies it into the main file. SQLite checkpoints
only after a commit that succeeded, so a log that fills the disk first would stay full for good.
"""

import shutil
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

LONGEST = 16 * 2**20  # Bytes. The longer the log, the less often a busy page is copied.
SHARE = 4  # It gets a quarter of the free space, as a checkpoint may add as much to the main file.
RECHECK = 1.0  # Seconds between looks at the disk.
NO_SPACE = sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE  # A quota is reported as the second.


class WriteAheadLog:
    def __init__(self, db: sqlite3.Connection, database: Path) -> None:
        self.db, self.path = db, database.with_name(f"{database.name}-wal")
        self.page_size: int = db.execute("PRAGMA page_size").fetchone()[0]
        self.next_check = 0.0
        self.most_pages = 1
        self.rows = 0  # Written since the last checkpoint. Each adds about one page to the log.

    def fit_to_disk(self) -> None:
        if (now := time.monotonic()) < self.next_check:
            return
        self.next_check = now + RECHECK
        size = self.path.stat().st_size if self.path.exists() else 0
        limit = min(LONGEST, (shutil.disk_usage(self.path.parent).free + size) // SHARE)
        self.most_pages = max(1, limit // self.page_size)
        self.db.execute(f"PRAGMA wal_autocheckpoint={self.most_pages}")
        # After a checkpoint the file is reused, and shrinks only if it is longer than this.
        self.db.execute(f"PRAGMA journal_size_limit={2 * limit}")

    def is_long(self) -> bool:
        return self.rows > self.most_pages // 2

    def checkpoint(self) -> None:
        """SQLite would do it within a commit, for which players wait. This is for between two."""
        self.rows = 0
        with suppress(sqlite3.OperationalError):  # The next commit meets the same, and reports it.
            self.db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()

    def free_space_after(self, error: sqlite3.OperationalError) -> bool:
        """If the error was for lack of space, try to empty the log. Return whether that worked."""
        if error.sqlite_errorcode in NO_SPACE:
            self.next_check = 0.0
            with suppress(sqlite3.OperationalError):  # The main file has no room to grow either.
                busy, *_ = self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                return not busy
        return False
