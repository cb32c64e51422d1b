"""What whoever runs the server has chosen."""

from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

from msgspec import Struct

MAFIA_PORT = 7000
MODEL_CALLS = 2000


class Settings(Struct, frozen=True, kw_only=True):
    address: str
    port: int
    lan: bool
    data: Path
    mafia_port: int | None  # None for the usual one if it is free, and 0 for none.
    mafia_players: int
    mafia_bots: int
    allow_origin: tuple[str, ...]
    trust_origin: bool
    public_url: str | None
    trusted_proxy: tuple[IPv4Network | IPv6Network, ...]
    max_rooms: int
    max_sockets: int
    replay_days: int
    bots: tuple[str, ...] = ()  # Each NAME=SPEC, for hosts to pick.
    model_calls: int = MODEL_CALLS  # In an hour, to all the models among them.
    neutral: bool = False  # Browsers are shown a game in its neutral theme, if it has one.
    lan_address: str | None = None  # For links. None for the likeliest of the machine's.
    metrics_port: int | None = None
    metrics_address: str = "localhost"
    database: str | None = None
    node_address: tuple[str, int] = ("127.0.0.1", 0)  # Port 0 is any that is free.


class CannotServe(Exception):
    """The server cannot start. The message is one line, for whoever runs it."""
