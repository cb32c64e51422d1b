"""Which pages may open a socket, and at what address friends find the server."""

import re
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from turncoat.dialects.native.updates import Site
from turncoat.server.net import lan
from turncoat.server.settings import Settings

PLAIN_ORIGIN = re.compile(r"https?://[\w.\[\]:-]{1,260}", re.ASCII)


def hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def authority(url: str) -> str:
    """Without any path, which clients other than browsers may leave in their Origin."""
    return "/".join(url.split("/")[:3])


def canonical(origin: str) -> str:
    """As a browser writes it: in lower case, and without its scheme's default port (RFC 6454)."""
    origin = origin.strip().lower()
    return origin.removesuffix(":443" if origin.startswith(("https:", "wss:")) else ":80")


def is_allowed(settings: Settings, origin: str) -> bool:
    """Whether an option lets in a page from elsewhere."""
    named = (*settings.allow_origin, settings.public_url)
    return settings.trust_origin or "*" in named or canonical(origin) in named


def may_connect(settings: Settings, origin: str, host: str, any_port: bool) -> bool:
    if is_allowed(settings, origin):
        return True
    # A proxy may have taken off the TLS, so the request's scheme is taken to be the page's.
    ours = f"{origin.partition(':')[0]}://{host}"
    if not hostname(origin) or hostname(origin) != hostname(ours):
        return False
    return any_port or canonical(authority(origin)) == canonical(ours)


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def is_on_every_interface(settings: Settings) -> bool:
    return settings.lan or settings.address in ("", "0.0.0.0", "::")


def home(settings: Settings) -> Site:
    """The best address that the server knows for itself."""
    if settings.public_url:
        return Site(settings.public_url, is_loopback(hostname(settings.public_url)))
    host = settings.address
    if is_on_every_interface(settings):
        host = settings.lan_address or lan.address() or "localhost"
    return Site(f"http://{f'[{host}]' if ':' in host else host}:{settings.port}", is_loopback(host))


@lru_cache(maxsize=64)
def site(settings: Settings, origin: str | None, own: Site) -> Site:
    """A page that was opened at an address that others can reach knows best, as behind a proxy."""
    if origin is None or not PLAIN_ORIGIN.fullmatch(origin):
        return own
    if settings.public_url or is_allowed(settings, origin):
        return own
    return own if is_loopback(hostname(origin)) else Site(canonical(origin), local_only=False)
