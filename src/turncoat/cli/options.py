"""What the commands' options have in common."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import platformdirs

Callback = Callable[..., Any]


def option(name: str, *aliases: str, **settings: Any) -> Callable[[Callback], Callback]:
    """One that also reads TURNCOAT_<NAME>."""
    variable = "TURNCOAT_" + name.removeprefix("--").replace("-", "_").upper()
    settings.setdefault("show_default", True)
    return click.option(name, *aliases, envvar=variable, **settings)


data_option = option(
    "--data",
    type=lambda text: Path(text).expanduser(),
    default=lambda: platformdirs.user_data_dir("turncoat", appauthor=False),
    show_default="your data folder",
    metavar="DIR",
    help="Where games are stored.",
)
