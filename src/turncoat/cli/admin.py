"""Open the store for a command, without the lock that a running server holds."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from turncoat.storage.admin import StoreAdmin


def admin_for(data: Path, database: str | None) -> "StoreAdmin":
    if database is None:
        from turncoat.storage.sqlite.admin import SqliteAdmin

        return SqliteAdmin(data)
    from turncoat.storage.postgres.admin import PostgresAdmin

    return PostgresAdmin(database)


@contextmanager
def opened(data: Path, database: str | None) -> Iterator["StoreAdmin"]:
    from turncoat.storage.store import StoreError

    try:
        with closing(admin_for(data, database)) as admin:
            yield admin
    except StoreError as error:
        raise click.ClickException(str(error)) from None
