"""The tables in PostgreSQL, and how they come up to date."""

from turncoat.storage.postgres.connection import PgConnection, fetch
from turncoat.storage.store import StoreError

# Each step makes the next format. Nodes of the format before it keep running while it is applied
# and afterwards, so a step may only add.
STEPS = [
    """
    CREATE TABLE leases (
        epoch bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        host text NOT NULL,
        port integer NOT NULL,
        expires timestamptz NOT NULL
    );
    -- The spare room in each page lets a snapshot be replaced without touching the index.
    CREATE TABLE rooms (
        key text COLLATE "C" PRIMARY KEY,
        id bigint GENERATED ALWAYS AS IDENTITY,
        epoch bigint NOT NULL,
        revision bigint NOT NULL,
        expires bigint NOT NULL,
        snapshot bytea NOT NULL
    ) WITH (fillfactor = 50);
    -- The chunks of each room's history.
    CREATE TABLE chapters (
        room bigint,
        revision bigint,
        body bytea NOT NULL,
        PRIMARY KEY (room, revision)
    );
    CREATE TABLE replays (id text PRIMARY KEY, expires bigint NOT NULL, recording bytea NOT NULL);
    CREATE INDEX replays_by_expiry ON replays (expires);
    CREATE TABLE closures (key text COLLATE "C" PRIMARY KEY, expires bigint NOT NULL);
    CREATE TABLE shared (name text PRIMARY KEY, value text NOT NULL);
    """,
]
FORMAT = len(STEPS)
LOCK = int.from_bytes(b"turncoat")
LATEST = "SELECT coalesce(max(format), 0) FROM formats"
OPEN = "NOT EXISTS (SELECT FROM closures WHERE closures.key = rooms.key)"


async def format_of(connection: PgConnection) -> int:
    [(made,)] = await connection.rows("SELECT to_regclass('formats') IS NOT NULL")
    version: int = (await connection.rows(LATEST))[0][0] if made else 0
    if version > FORMAT:
        raise StoreError(
            f"the database was written by a newer Turncoat (format {version};"
            f" this one reads {FORMAT})"
        )
    return version


async def migrate(connection: PgConnection) -> None:
    """Nodes that start together take turns, and all but the first find nothing to do."""
    if await format_of(connection) == FORMAT:
        return
    async with connection.held() as db:
        await fetch(db, "SELECT pg_advisory_lock($1)", LOCK)
        async with db.transaction():
            if not await fetch(db, "SELECT 1 FROM pg_namespace WHERE nspname = 'turncoat'"):
                await db.execute("CREATE SCHEMA turncoat")
            await db.execute("CREATE TABLE IF NOT EXISTS formats (format integer PRIMARY KEY)")
            [(done,)] = await fetch(db, LATEST)
            for version, step in enumerate(STEPS[done:], done + 1):
                await db.execute(step, prepare=False)  # A step is several statements.
                await fetch(db, "INSERT INTO formats VALUES ($1)", version)
        await fetch(db, "SELECT pg_advisory_unlock($1)", LOCK)
