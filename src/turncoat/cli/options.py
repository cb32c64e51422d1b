"""What the commands' options have in common."""

import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click
import platformdirs

Callback = Callable[..., Any]


def option(name: str, *aliases: str, **settings: Any) -> Callable[[Callback], Callback]:
    """A click option that also reads TURNCOAT_<NAME>."""
    variable = "TURNCOAT_" + name.removeprefix("--").replace("-", "_").upper()
    settings.setdefault("show_default", True)
    return click.option(name, *aliases, envvar=variable, **settings)


def import_from_working_folder() -> None:
    """So that a bot given as module:Class is found in a file there."""
    sys.path.append(str(Path.cwd()))


class GamesFile(click.File):
    """A file of recordings. A tournament's folder stands for the one in it."""

    def __init__(self) -> None:
        super().__init__(encoding="utf-8-sig")

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if isinstance(value, str) and Path(value).is_dir():
            value = Path(value, "games.jsonl")
        return super().convert(value, param, ctx)


data_option = option(
    "--data",
    type=lambda text: Path(text).expanduser(),
    default=lambda: platformdirs.user_data_dir("turncoat", appauthor=False),
    show_default="your data folder",
    metavar="DIR",
    help="Where games are stored.",
)


def database_url(text: str) -> str | None:
    """An error never quotes the URL, as it may hold a password."""
    if not (url := text.strip()):
        return None
    if not url.startswith(("postgresql://", "postgres://")):
        raise click.BadParameter("it must start with postgresql://")
    if sys.platform == "win32":  # psycopg needs a selector loop, which holds 512 sockets there.
        raise click.BadParameter("PostgreSQL is not supported on Windows. Use WSL or Docker")
    if not (find_spec("psycopg") and find_spec("cryptography")):
        raise click.BadParameter("it needs an extra: in a checkout, pip install '.[postgres]'")
    return url


database_option = option(
    "--database",
    type=database_url,
    metavar="URL",
    help="Keep games in this PostgreSQL database, as a cluster does.",
)
