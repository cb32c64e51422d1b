"""The way to the store for commands that work beside a running server."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from turncoat.storage.office import Office


@contextmanager
def opened(data: Path) -> Iterator["Office"]:
    from turncoat.storage.sqlite_office import SqliteOffice
    from turncoat.storage.store import StoreError

    try:
        with closing(SqliteOffice(data)) as office:
            yield office
    except StoreError as error:
        raise click.ClickException(str(error)) from None
