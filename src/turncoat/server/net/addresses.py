"""Whose socket it is, as the quotas count it."""

import re
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from turncoat.server.settings import Settings

# Some proxies, such as Azure's, name a hop as 192.0.2.1:4711 or [2001:db8::1]:4711.
WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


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
    proxies = settings.trusted_proxy
    return bool(proxies) and any(parse(host) in network for network in proxies)


def without_port(hop: str) -> str:
    found = WITH_PORT.fullmatch(hop)
    return found[1] or found[2] if found else hop


def client(settings: Settings, peer: str, forwarded_for: list[str]) -> str:
    """The nearest hop that is not a trusted proxy. That hop could have made up any beyond it."""
    if not forwarded_for:
        return household(peer)
    hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
    with suppress(ValueError):
        while hops and is_proxy(settings, peer):
            peer = str(parse(without_port(hops.pop())))
    return household(peer)
