"""Which pages may open a socket, and at what address friends find the server."""

import re
import socket
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from turncoat.dialects.native.updates import Site
from turncoat.server.settings import Settings

PLAIN_ORIGIN = re.compile(r"https?://[\w.\[\]:-]{1,260}", re.ASCII)


def split(url: str) -> tuple[str, str]:
    """The host name, and the same with its port."""
    try:
        parts = urlsplit(url.strip().lower())
        return parts.hostname or "", parts.netloc
    except ValueError:
        return "", ""


def is_allowed(settings: Settings, origin: str) -> bool:
    """Whether an option lets in a page from elsewhere."""
    named = (*settings.allow_origin, settings.public_url)
    return settings.trust_origin or "*" in named or origin.lower() in named


def may_connect(settings: Settings, origin: str, host: str, any_port: bool) -> bool:
    if is_allowed(settings, origin):
        return True
    theirs, ours = split(origin), split(f"//{host}")
    return bool(theirs[0]) and (theirs[0] == ours[0] if any_port else theirs == ours)


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def lan_address() -> str | None:
    """That of the interface with the default route. Connecting over UDP sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def home(settings: Settings) -> Site:
    """The best address that the server knows for itself."""
    if settings.public_url:
        return Site(settings.public_url, is_loopback(split(settings.public_url)[0]))
    host = settings.address
    if settings.lan or host in ("", "0.0.0.0", "::"):
        host = lan_address() or "localhost"
    return Site(f"http://{f'[{host}]' if ':' in host else host}:{settings.port}", is_loopback(host))


@lru_cache(maxsize=64)
def site(settings: Settings, origin: str | None, own: Site) -> Site:
    """A page that was opened at an address that others can reach knows best, as behind a proxy."""
    if origin is None or not PLAIN_ORIGIN.fullmatch(origin):
        return own
    if settings.public_url or is_allowed(settings, origin):
        return own
    return own if is_loopback(split(origin)[0]) else Site(origin, local_only=False)
