"""From a SQLite folder into PostgreSQL: all of it, or nothing."""

from collections import Counter
from contextlib import closing
from pathlib import Path

from msgspec.structs import astuple

from turncoat.storage.postgres.connection import PgConnection, fetch
from turncoat.storage.postgres.schema import migrate
from turncoat.storage.sqlite.admin import SqliteAdmin
from turncoat.storage.sqlite.store import SqliteStore

# No lease has epoch 0, so the first node that is asked for the room claims it.
ROOM = """
WITH room AS (
    INSERT INTO rooms (key, epoch, revision, expires, snapshot) VALUES ($1, 0, $2, $3, $4)
    ON CONFLICT DO NOTHING RETURNING id
), history AS (
    INSERT INTO chapters SELECT id, $2 - cardinality($5::bytea[]) + place, body
    FROM room, unnest($5::bytea[]) WITH ORDINALITY AS chapter (body, place)
)
TABLE room
"""
REPLAY = "INSERT INTO replays VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING id"


async def copy(folder: Path, url: str, now: int) -> Counter[str]:
    """Count the rooms and replays that were copied, and those already there, which are kept."""
    counts: Counter[str] = Counter()
    with closing(SqliteAdmin(folder)) as admin, closing(PgConnection(url)) as connection:
        store = SqliteStore(folder)  # Takes the folder's lock, which a running server would hold.
        try:
            await migrate(connection)
            async with connection.held() as db, db.transaction():
                for listed in admin.rooms(now):
                    if room := await store.load(listed.key):
                        added = await fetch(db, ROOM, listed.key, *astuple(room))
                        counts["rooms" if added else "present"] += 1
                for replay in admin.replays(now):
                    added = await fetch(db, REPLAY, *astuple(replay))
                    counts["replays" if added else "present"] += 1
        finally:
            await store.close()
    return counts
