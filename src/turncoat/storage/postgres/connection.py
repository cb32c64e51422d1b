"""One connection to PostgreSQL, which is made again whenever it breaks."""

import asyncio
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import psycopg
from psycopg.adapt import PyFormat

from turncoat.storage.postgres.url import parameters
from turncoat.storage.store import StoreError

Row = tuple[Any, ...]
Db = psycopg.AsyncConnection[Row]

PATIENCE = 5.0  # Seconds. A database that is slower than this counts as away.
SETTINGS = {
    "search_path": "turncoat",
    "default_transaction_isolation": "read committed",
    # A prepared statement is planned once, perhaps while the tables are still empty. Its plan must
    # use the indexes all the same, since they will fill.
    "plan_cache_mode": "force_generic_plan",
    "enable_seqscan": "off",
    "jit": "off",
    # The database frees a node's locks only once it notices that the node is gone.
    "tcp_keepalives_idle": "2",
    "tcp_keepalives_interval": "1",
    "tcp_keepalives_count": "2",
}
SET_UP = """SELECT set_config(name, value, false) FROM (
    SELECT * FROM unnest($1::text[], $2::text[])
    UNION ALL SELECT 'synchronous_commit', 'on' WHERE current_setting('synchronous_commit') = 'off'
) AS settings (name, value)"""
# Process ids are used again, so a backend is known by its start too.
BACKEND = "SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()"
END_BACKEND = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE pid = $1 AND backend_start = $2"""


class PgConnection:
    """Its statements take parameters as $1, $2 and so on."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.db: Db | None = None
        self.backend: Row | None = None  # The database's process for the latest connection.
        self.turn = asyncio.Lock()

    async def rows(self, statement: str, *arguments: Any, patience: float = PATIENCE) -> list[Row]:
        """A transaction of its own, so that a node that freezes holds no lock."""
        async with self.held() as db:
            return await _fetch_within(patience, db, statement, arguments)

    @asynccontextmanager
    async def held(self) -> AsyncIterator[Db]:
        """For several statements in a row. They have no time limit."""
        try:
            async with asyncio.timeout(PATIENCE) as waiting, self.turn:
                waiting.reschedule(None)  # Connecting has a limit of its own, for each host.
                try:
                    yield self.db or await self._connect()
                except BaseException:
                    self.close()
                    raise
        except TimeoutError:
            raise StoreError("the database does not answer") from None
        except psycopg.Error as error:
            # The details of a statement's error could quote a row.
            reason = error.diag.message_primary or " ".join(str(error).split())
            raise StoreError(f"cannot use the database: {reason}") from None

    async def _connect(self) -> Db:
        self.db = db = await psycopg.AsyncConnection.connect(
            autocommit=True,
            prepare_threshold=0,
            cursor_factory=psycopg.AsyncRawCursor,
            **parameters(self.url),
        )
        # As text, an array of snapshots would be twice as long and slow to escape.
        db.adapters.register_dumper(list, db.adapters.get_dumper(list, PyFormat.BINARY))
        await _fetch_within(PATIENCE, db, SET_UP, (list(SETTINGS), list(SETTINGS.values())))
        if self.backend is not None:
            # A backend that waits for a lock or a standby never notices that its client has left.
            # Unless it is ended, each retry would take another of the database's connections.
            with suppress(psycopg.errors.InsufficientPrivilege):
                await _fetch_within(PATIENCE, db, END_BACKEND, self.backend)
        [self.backend] = await _fetch_within(PATIENCE, db, BACKEND, ())
        return db

    def close(self) -> None:
        if self.db is not None:
            self.db.pgconn.finish()
            self.db = None


async def fetch(db: Db, statement: str, *arguments: Any) -> list[Row]:
    cursor = await db.execute(statement, arguments, binary=True)
    return [] if cursor.rownumber is None else await cursor.fetchall()


async def _fetch_within(
    seconds: float, db: Db, statement: str, arguments: Sequence[Any]
) -> list[Row]:
    """When its task is cancelled, psycopg asks the database to stop and waits for the answer.

    A database that is away gives none, so the statement is ended by shutting its socket instead.
    """
    fetching = asyncio.create_task(fetch(db, statement, *arguments))
    try:
        async with asyncio.timeout(seconds):
            return await asyncio.shield(fetching)
    finally:
        if not fetching.done():
            with (
                suppress(OSError, psycopg.Error),
                socket.socket(fileno=socket.dup(db.fileno())) as same,
            ):
                same.shutdown(socket.SHUT_RDWR)
            await asyncio.gather(fetching, return_exceptions=True)
