"""Whose socket it is, as the quotas count it."""

from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from turncoat.server.settings import Settings


@lru_cache(maxsize=1024)
def parse(host: str) -> IPv4Address | IPv6Address:
    address = ip_address(host)
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def household(host: str) -> str:
    """An IPv6 customer is given a whole /64 to choose from, so all of it counts as one address."""
    if ":" not in host:
        return host
    address = parse(host)
    return str(address if address.version == 4 else ip_network((int(address), 64), strict=False))


def is_proxy(settings: Settings, host: str) -> bool:
    return any(parse(host) in network for network in settings.trusted_proxy)


def client(settings: Settings, peer: str, forwarded_for: list[str]) -> str:
    """The nearest hop that is not a trusted proxy. That hop could have made up any beyond it."""
    hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
    with suppress(ValueError):
        while hops and is_proxy(settings, peer):
            peer = str(parse(hops.pop()))
    return household(peer)
