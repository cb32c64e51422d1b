"""The way to the store for commands that work beside a running server."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from turncoat.storage.office import Office


def office_for(data: Path, database: str | None) -> "Office":
    if database is None:
        from turncoat.storage.sqlite_office import SqliteOffice

        return SqliteOffice(data)
    from turncoat.storage.postgres_office import PostgresOffice

    return PostgresOffice(database)


@contextmanager
def opened(data: Path, database: str | None) -> Iterator["Office"]:
    from turncoat.storage.store import StoreError

    try:
        with closing(office_for(data, database)) as office:
            yield office
    except StoreError as error:
        raise click.ClickException(str(error)) from None
