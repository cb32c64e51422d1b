"""The `turncoat` command."""

import io
import sys

import click

from turncoat.cli.arena import arena
from turncoat.cli.backup import backup
from turncoat.cli.copy import copy
from turncoat.cli.replay import replay
from turncoat.cli.rooms import rooms
from turncoat.cli.serve import serve
from turncoat.cli.tournament import tournament
from turncoat.cli.view import view


@click.group(
    commands=[serve, rooms, backup, copy, arena, tournament, replay, view],
    context_settings={"max_content_width": 100},
)
@click.version_option(package_name="turncoat")
def main() -> None:
    """A server for the party games Secret Hitler and Mafia, and tools for their bots."""
    # Names can be in any script, but an output's encoding may lack it, as Windows' cp1252 does.
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="backslashreplace")
