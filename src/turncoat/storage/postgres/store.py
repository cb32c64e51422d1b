"""The store that the nodes of a cluster share."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from operator import attrgetter
from typing import Any, Self

from msgspec import Struct

from turncoat.storage.postgres.connection import PgConnection
from turncoat.storage.postgres.lease import Lease
from turncoat.storage.postgres.schema import OPEN, migrate
from turncoat.storage.store import LeaseLost, Replay, Stored, Write

ROOMS_AT_ONCE = 200
SCAN = 120.0  # Seconds that a purge may take to find what has expired.

# One statement, and so one round trip, for a whole batch. It locks the lease's row, so no other
# node can end the lease and claim the rooms while it runs.
COMMIT = """
WITH lease AS (
    SELECT epoch FROM leases WHERE epoch = $1 FOR KEY SHARE
), written AS (
    INSERT INTO rooms (key, epoch, revision, expires, snapshot)
    SELECT key, epoch, revision, expires, snapshot
    FROM lease, unnest($2::text[], $3::bigint[], $4::bigint[], $5::bytea[])
        AS writes (key, revision, expires, snapshot)
    ON CONFLICT (key) DO UPDATE
    SET revision = excluded.revision, expires = excluded.expires, snapshot = excluded.snapshot
    WHERE rooms.epoch = excluded.epoch AND rooms.revision = excluded.revision - 1
    RETURNING key, id
), histories AS (
    -- The planner may expect a tiny batch and pick nested loops, but cannot for a full join.
    SELECT id, revision, chunk, afresh
    FROM written FULL JOIN unnest($2::text[], $3::bigint[], $6::bytea[], $7::boolean[])
        AS writes (key, revision, chunk, afresh) ON written.key = writes.key
), dropped AS (
    DELETE FROM chapters WHERE room = ANY(ARRAY(SELECT id FROM histories WHERE afresh))
), added AS (
    INSERT INTO chapters SELECT id, revision, chunk FROM histories
    WHERE id IS NOT NULL AND chunk <> ''
), kept AS (
    INSERT INTO replays SELECT replay.*
    FROM lease, unnest($8::text[], $9::bigint[], $10::bytea[]) AS replay
    ON CONFLICT DO NOTHING
)
SELECT (SELECT count(*) FROM written) FROM lease
"""
REVISIONS = "SELECT key, revision FROM rooms WHERE key = ANY($1) AND epoch = $2"
CHUNKS = "ARRAY(SELECT body FROM chapters WHERE room = rooms.id ORDER BY revision)"
LOAD = f"SELECT revision, expires, snapshot, {CHUNKS} FROM rooms WHERE key = $1 AND {OPEN}"

# Expiry is left to a room's owner while it has one: nodes' clocks differ, and it may be in play.
DOOMED = f"""(NOT {OPEN} OR (
    expires <= $1 AND epoch NOT IN (SELECT epoch FROM leases WHERE epoch <> $2)))"""
FORGET = f"""
WITH forgotten AS (DELETE FROM rooms WHERE key = ANY($3) AND {DOOMED} RETURNING id)
DELETE FROM chapters WHERE room = ANY(ARRAY(TABLE forgotten))
"""


def columns(kind: type[Struct], rows: Sequence[Struct]) -> list[list[Any]]:
    return [list(map(attrgetter(field), rows)) for field in kind.__struct_fields__]


class PostgresStore:
    """It commits only while `lease` has been taken and not lost."""

    def __init__(self, url: str) -> None:
        self.reads, self.writes, self.purges = (PgConnection(url) for _ in range(3))
        self.lease = Lease(url, self.reads)

    @classmethod
    async def open(cls, url: str) -> Self:
        store = cls(url)
        with closing(PgConnection(url)) as connection:
            await migrate(connection)
        return store

    async def commit(self, writes: Sequence[Write], replays: Sequence[Replay]) -> None:
        if self.lease.lost or not await self._commit(self.lease.holder.epoch, writes, replays):
            self.lease.lose()
            raise LeaseLost

    async def _commit(self, epoch: int, writes: Sequence[Write], replays: Sequence[Replay]) -> bool:
        keys, revisions, expiries, snapshots, chunks, afresh = columns(Write, writes)
        chunks = [chunk or b"" for chunk in chunks]  # The driver cannot type a list of only None.
        batch = keys, revisions, expiries, snapshots, chunks, afresh, *columns(Replay, replays)
        if not (outcome := await self.writes.rows(COMMIT, epoch, *batch)):
            return False
        if outcome[0][0] == len(writes):
            return True
        # An earlier try may have been stored, though its answer never came.
        rows = await self.writes.rows(REVISIONS, keys, epoch)
        return set(rows) == set(zip(keys, revisions, strict=True))

    async def load(self, key: str) -> Stored | None:
        rows = await self.reads.rows(LOAD, key)
        return Stored(*rows[0]) if rows else None

    async def replay(self, id: str) -> Replay | None:
        rows = await self.reads.rows("SELECT id, expires, recording FROM replays WHERE id = $1", id)
        return Replay(*rows[0]) if rows else None

    async def closed(self) -> list[str]:
        return [key for (key,) in await self.reads.rows("SELECT key FROM closures")]

    async def last_expiry(self) -> int | None:
        with closing(self.purges) as connection:
            ((last,),) = await connection.rows("SELECT max(expires) FROM rooms", patience=SCAN)
        return None if last is None else int(last)

    async def purge(self, now: int) -> None:
        epoch = self.lease.holder.epoch
        with closing(self.purges) as connection:
            scan = partial(connection.rows, patience=SCAN)
            doomed = await scan(f"SELECT key FROM rooms WHERE {DOOMED}", now, epoch)
            await scan("DELETE FROM replays WHERE expires <= $1", now)
            for start in range(0, len(doomed), ROOMS_AT_ONCE):
                keys = [key for (key,) in doomed[start : start + ROOMS_AT_ONCE]]
                await connection.rows(FORGET, now, epoch, keys)
            await connection.rows("DELETE FROM closures WHERE expires <= $1", now)

    async def shared(self, name: str) -> str | None:
        """A value on which all nodes agree."""
        rows = await self.reads.rows("SELECT value FROM shared WHERE name = $1", name)
        return str(rows[0][0]) if rows else None

    async def share(self, name: str, value: str, instead_of: str | None) -> None:
        """Nothing changes if another node has changed the value first."""
        statement = """INSERT INTO shared VALUES ($1, $2)
            ON CONFLICT (name) DO UPDATE SET value = $2 WHERE shared.value = $3"""
        await self.reads.rows(statement, name, value, instead_of)

    async def close(self) -> None:
        for connection in (self.reads, self.writes, self.lease.connection):
            connection.close()
