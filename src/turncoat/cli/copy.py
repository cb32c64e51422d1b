"""`turncoat copy`: move up from one process to a cluster."""

import time
from pathlib import Path

import click

from turncoat.cli.options import data_option, database_option


@click.command()
@data_option
@database_option
def copy(data: Path, database: str | None) -> None:
    """Copy the rooms and replays of a data folder into PostgreSQL. Stop its server first."""
    if database is None:
        raise click.UsageError("--database must say where to copy to")
    import asyncio

    from turncoat.storage.postgres import copy
    from turncoat.storage.store import StoreError

    try:
        counts = asyncio.run(copy.copy(data, database, int(time.time())))
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Rooms copied: {counts['rooms']}. Replays copied: {counts['replays']}.")
    if counts["present"]:
        click.echo(f"Already in the database, and left as they are: {counts['present']}.")
