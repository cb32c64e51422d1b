"""`turncoat rooms`: list and close rooms. It shows nothing that a spectator could not see."""

import json
import time
from datetime import UTC, datetime
from random import randbytes
from typing import TYPE_CHECKING, Any

import click

from turncoat.cli.admin import opened
from turncoat.cli.options import data_option, database_option, option

if TYPE_CHECKING:
    from turncoat.storage.admin import Listed, StoreAdmin

LINE = "{room:<36} {game:<14} {manners:<9} {stage:<10} {people:>6} {bots:>4}  {active}"
COLUMNS = ("room", "game", "manners", "stage", "people", "bots", "active")


@click.command()
@click.argument("action", type=click.Choice(["list", "close"]), default="list")
@click.argument("names", nargs=-1, metavar="[ROOM]...")
@data_option
@database_option
@option("--json", "as_json", is_flag=True, help="List each room as an object on its own line.")
def rooms(action: str, names: tuple[str, ...], as_json: bool, **place: Any) -> None:
    """List the stored rooms, or close each ROOM for good. A server may be running."""
    if (action == "close") != bool(names):
        raise click.UsageError("use `turncoat rooms` or `turncoat rooms close ROOM...`")
    with opened(**place) as admin:
        if names:
            close(admin, names)
        else:
            show(admin, as_json)


def show(admin: "StoreAdmin", as_json: bool) -> None:
    if not as_json:
        click.echo(LINE.format_map({column: column.upper() for column in COLUMNS}))
    for listed in admin.rooms(int(time.time())):
        row = describe(listed)
        if as_json:
            click.echo(json.dumps(dict.fromkeys(COLUMNS) | row))
        else:
            click.echo(LINE.format_map(dict.fromkeys(COLUMNS, "-") | row))


def describe(listed: "Listed") -> dict[str, object]:
    from turncoat.games.catalogue import GAMES
    from turncoat.rooms import deadlines, snapshot

    try:
        room = snapshot.outline(listed.snapshot, GAMES, randbytes)
        active = datetime.fromtimestamp(listed.expires - deadlines.lifetime(room), UTC)
    except (ValueError, KeyError, TypeError):
        return {"room": listed.key, "stage": "unreadable"}
    return {
        "room": room.record.name,
        "game": room.record.game,
        "manners": room.record.manners,
        "stage": "lobby" if room.game is None else "playing" if room.playing else "over",
        "people": sum(bool(player.token) for player in room.players),
        "bots": sum(player.bot for player in room.players),
        "active": active.isoformat(),
    }


def close(admin: "StoreAdmin", names: tuple[str, ...]) -> None:
    from turncoat.rooms.names import room_key

    missing = []
    for name in names:
        if admin.close_room(key := room_key(name), int(time.time())):
            click.echo(f"Closed {key}.")
        else:
            missing.append(name)
    if missing:
        raise click.ClickException(f"there is no room {', '.join(map(ascii, missing))}")
