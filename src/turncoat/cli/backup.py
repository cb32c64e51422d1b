"""`turncoat backup`: copy the store while games go on."""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from turncoat.cli.admin import opened
from turncoat.cli.options import data_option, database_option


@click.command()
@click.argument("file", type=lambda text: Path(text).expanduser())
@data_option
@database_option
def backup(file: Path, **place: Any) -> None:
    """Copy all rooms and replays to a new FILE, or to a dated file if that names a folder."""
    try:
        if file.is_dir():
            file /= time.strftime("turncoat-%Y%m%d-%H%M%S.sqlite3", time.gmtime())
        if file.exists():
            raise click.ClickException(f"{file} already exists")
        # It gets its name only once it is whole, so a crash leaves nothing that passes for one.
        with opened(**place) as admin, TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            admin.back_up(draft)
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.rename(file)
    except OSError as error:
        raise click.ClickException(f"cannot write {file}: {error.strerror}") from None
    click.echo(file)
