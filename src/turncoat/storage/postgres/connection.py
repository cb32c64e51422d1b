"""One connection to PostgreSQL, which is made again whenever it breaks."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import asyncpg

from turncoat.storage.store import StoreError

PATIENCE = 5.0  # Seconds. A database that is slower than this counts as away.
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
SETTINGS = {
    "application_name": "turncoat",
    "search_path": "turncoat",
    "default_transaction_isolation": "read committed",
    # Each statement is planned once, and a plan made for empty tables must suit full ones.
    "plan_cache_mode": "force_generic_plan",
    "enable_seqscan": "off",
    "jit": "off",
    # A node that is cut off in the middle of a statement must not keep its locks.
    "tcp_keepalives_idle": "2",
    "tcp_keepalives_interval": "1",
    "tcp_keepalives_count": "2",
}
DURABLE = """SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'"""


class PgConnection:
    def __init__(self, url: str) -> None:
        self.url = url
        self.db: asyncpg.Connection[asyncpg.Record] | None = None
        self.turn = asyncio.Lock()

    @asynccontextmanager
    async def held(
        self, patience: float | None = PATIENCE
    ) -> AsyncIterator["asyncpg.Connection[asyncpg.Record]"]:
        try:
            async with asyncio.timeout(patience), self.turn:
                try:
                    yield await self._connected()
                except BaseException:
                    self.close()
                    raise
        except TimeoutError:
            raise StoreError("the database does not answer") from None
        except FAILURES as error:
            # The details of an error could quote a row.
            reason = getattr(error, "message", None) or getattr(error, "strerror", None) or error
            raise StoreError(f"cannot use the database: {reason}") from None

    async def _connected(self) -> "asyncpg.Connection[asyncpg.Record]":
        if self.db is None or self.db.is_closed():
            try:
                self.db = await asyncpg.connect(
                    self.url, timeout=PATIENCE, server_settings=SETTINGS
                )
            except (ValueError, IndexError):  # Whose words could quote the password.
                example = "postgresql://user:password@host:5432/database"
                raise StoreError(f"--database is not a valid URL, such as {example}") from None
            await self.db.execute(DURABLE)
        return self.db

    async def rows(self, statement: str, *arguments: Any) -> list[asyncpg.Record]:
        """A transaction of its own, so that a node that freezes holds no lock."""
        async with self.held() as db:
            return await db.fetch(statement, *arguments)

    def close(self) -> None:
        if self.db is not None:
            self.db.terminate()
            self.db = None
