"""`turncoat view`: look at recorded games in the browser."""

import socket
import webbrowser
from pathlib import Path
from tempfile import TemporaryFile
from threading import Thread
from typing import TextIO

import click

from turncoat.cli.options import GamesFile


@click.command()
@click.argument("file", type=GamesFile())
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, a free one.")
@click.option("--browser/--no-browser", default=True, help="Open the list in the browser.")
def view(file: TextIO, port: int, browser: bool) -> None:
    """Show the games in FILE, with their talk and private reasoning, to this machine only."""
    from aiohttp import web
    from rich.console import Console

    from turncoat.games.replay import BadRecording
    from turncoat.server.http.recording_index import RecordingIndex
    from turncoat.server.http.viewer import HOST, viewer
    from turncoat.text.wording import printable

    with TemporaryFile() as scratch:
        try:
            with Console(stderr=True).status("Checking the games") as status:
                index = RecordingIndex(
                    file, scratch, lambda n: status.update(f"Checking game {n:,}")
                )
            listener = socket.create_server((HOST, port))
        except (BadRecording, OSError) as error:
            raise click.ClickException(printable(str(error))) from None
        app = viewer(click.format_filename(Path(file.name).name), index)
        link = f"http://{HOST}:{listener.getsockname()[1]}/"
        click.echo(f"Games that follow the rules: {len(index.places):,} of {len(index.games):,}.")
        click.echo(f"They are at {link} until you press Ctrl-C.")
        if browser:  # Opening a text-mode browser blocks until it is closed.
            Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        web.run_app(app, sock=listener, print=None, access_log=None, shutdown_timeout=0.1)
