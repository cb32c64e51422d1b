"""`turncoat serve`: read the command line into settings."""

import re
from functools import partial
from ipaddress import ip_network
from typing import Any

import click

from turncoat.cli.options import data_option, database_option, import_from_working_folder, option
from turncoat.server.settings import MODEL_CALLS

GO_SWITCH = re.compile(r"(--?(?:trustOrigin|debug|wsDebug))=(\w+)")


def origin(text: str) -> str:
    """Written as a browser writes its Origin header, so that the two can be compared."""
    from turncoat.server.net.origins import canonical

    if not re.fullmatch(r"https?://[\w.\[\]:-]+/?|\*", text.strip().lower()):
        raise click.BadParameter(f"{text!r} is not http:// or https:// and a host, with no path")
    return canonical(text.strip().removesuffix("/"))


def node_address(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[([\w:.]+)\]|([\w.-]+))(?::(\d{1,5}))?", text.strip())
    if found is None or int(found[3] or 0) > 65535:
        raise click.BadParameter(
            f"{text!r} is not an address such as 10.0.0.5, games-1:29306 or [fd00::5]"
        )
    if (found[1] or found[2]) in ("0.0.0.0", "::"):
        raise click.BadParameter("give an address of this machine that the other nodes can reach")
    return found[1] or found[2], int(found[3] or 0)


class GoStyle(click.Command):
    """shitlerd's flags work here as typed, and Go lets a switch take a value: -trustOrigin=true."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        kept = []
        for argument in args:
            if (switch := GO_SWITCH.fullmatch(argument)) is None:
                kept.append(argument)
            elif click.BOOL.convert(switch[2], None, ctx):
                kept.append(switch[1])
        return super().parse_args(ctx, kept)


@click.command(cls=GoStyle)
@option("--address", "-address", default="localhost", help="The interface to listen on.")
@option("--port", "-port", type=click.IntRange(1, 65535), default=29305, help="For HTTP.")
@option("--lan", is_flag=True, help="Listen on every interface, and show the address for phones.")
@option(
    "--lan-address",
    metavar="ADDRESS",
    help="As --lan, but show this address or that of the interface with this name.",
)
@data_option
@database_option
@option("--workers", type=click.IntRange(1, 256), help="Run this many nodes on the same ports.")
@option(
    "--node-address",
    type=node_address,
    default="127.0.0.1",
    metavar="HOST[:PORT]",
    help="Where other nodes reach this one.",
)
@option(
    "--mafia-port",
    type=click.IntRange(0, 65535),
    show_default="7000, if it is free",
    help="For clients of the Mafia line protocol; 0 turns it off.",
)
@option("--mafia-players", type=click.IntRange(4, 20), default=6, help="Seats at its tables.")
@option("--mafia-bots", type=click.IntRange(0, 19), default=0, help="How many of them are bots.")
@option(
    "--bot",
    "bots",
    multiple=True,
    metavar="NAME=SPEC",
    help="Let hosts seat this bot: module:Class, or llm:MODEL at OPENAI_BASE_URL.",
)
@option("--model-calls", type=click.IntRange(0), default=MODEL_CALLS, help="To models, an hour.")
@option("--neutral", is_flag=True, help="Show Secret Hitler only as Owls and Foxes.")
@option("--public-url", type=origin, metavar="URL", help="The address for links and QR codes.")
@option("--allow-origin", type=origin, multiple=True, metavar="URL", help="Let in its pages.")
@option("--trust-origin", "-trustOrigin", "--trustOrigin", is_flag=True, help="Let in any page.")
@option(
    "--trusted-proxy",
    type=lambda text: ip_network(text.strip(), strict=False),
    multiple=True,
    metavar="NETWORK",
    help="Believe X-Forwarded-For from this address or network.",
)
@option("--max-rooms", type=click.IntRange(1), default=20_000, help="In memory at once.")
@option(
    "--max-sockets",
    type=click.IntRange(1),
    show_default="100000, if the open-file limit allows",
    help="Open at once.",
)
@option("--replay-days", type=click.IntRange(1, 36500), default=90, help="To keep each replay.")
@option(
    "--metrics-port", type=click.IntRange(1, 65535), help="Serve /metrics for Prometheus there."
)
@option("--metrics-address", default="localhost", help="The interface for that port.")
@option("--log-format", type=click.Choice(["text", "json"]), default="text", help="Of each line.")
@option("--debug", "-debug", is_flag=True, help="Log rooms as they are made, loaded and left.")
@option("--ws-debug", "-wsDebug", "--wsDebug", is_flag=True, help="Log each socket too.")
def serve(debug: bool, ws_debug: bool, log_format: str, workers: int | None, **chosen: Any) -> None:
    """Serve Secret Hitler and Mafia. Each option also reads TURNCOAT_<NAME>."""
    from turncoat.cli.announcement import announce
    from turncoat.server import app
    from turncoat.server.live.offered_bots import offered_bots
    from turncoat.server.net import lan, open_files
    from turncoat.server.ops import logs
    from turncoat.server.settings import CannotServe, Settings
    from turncoat.storage.store import StoreError

    configure_logs = partial(logs.configure, log_format, debug, ws_debug)
    configure_logs()
    chosen["max_sockets"] = open_files.most_sockets(chosen["max_sockets"])
    if chosen["mafia_bots"] >= chosen["mafia_players"]:
        raise click.ClickException("--mafia-bots must leave at least one seat for a person")
    if workers and workers > 1 and not chosen["database"]:
        raise click.ClickException("--workers needs --database, as SQLite serves one process")
    try:
        if chosen["lan_address"]:
            chosen |= {"lan": True, "lan_address": lan.address(chosen["lan_address"])}
        if chosen["bots"]:
            import_from_working_folder()
            offered_bots(chosen["bots"])  # Or each worker would complain of the same mistake.
        settings = Settings(**chosen)
        if workers and settings.database:
            from turncoat.server.workers import supervise

            supervise(settings, workers, configure_logs, partial(announce, settings))
        else:
            app.serve(settings, partial(announce, settings))
    except (CannotServe, StoreError) as error:
        raise click.ClickException(str(error)) from None
