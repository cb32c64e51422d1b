"""What `turncoat serve` prints once it is serving."""

import io
import sys

import click
import segno

from turncoat.dialects.native.updates import Site
from turncoat.server.net import lan, origins
from turncoat.server.settings import Settings


def announce(settings: Settings, site: Site, mafia_port: int | None) -> None:
    click.echo(f"Turncoat is serving at {site.url}")
    if mafia_port:
        click.echo(f"Clients of the Mafia line protocol connect to port {mafia_port}.")
    if not settings.public_url:
        click.echo("For friends who are not on your network, see docs/friends-on-a-call.md.")
    is_guessed = origins.is_on_every_interface(settings) and not settings.public_url
    if not site.local_only:
        click.echo(qr_code(site.url), color=True)
        if is_guessed:
            offer_others(origins.hostname(site.url))
    elif is_guessed:
        click.echo("This machine is on no network. Join one or start a hotspot, then start again.")
    else:
        click.echo("Only this machine can reach it. For phones on your network, use --lan.")


def offer_others(chosen: str) -> None:
    if others := [interface for interface in lan.interfaces() if interface.address != chosen]:
        click.echo("If phones cannot open it, start again with the network that they are on:")
        for interface in others:
            click.echo(f"  --lan-address {interface.address:<15}  # {interface.name}")


def qr_code(url: str) -> str:
    """In half blocks, or in spaces of reversed colours if the output's encoding has no blocks.

    That is so for cp1252, which Windows uses for a pipe and so for terminals such as Git Bash.
    """
    has_blocks = b"?" not in "▀▄█".encode(sys.stdout.encoding, errors="replace")
    drawn = io.StringIO()
    segno.make(url, micro=False).terminal(drawn, compact=has_blocks, border=2)
    return drawn.getvalue()
