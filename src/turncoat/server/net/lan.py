"""This machine's addresses, ranked by how likely phones in the same room are to reach them.

The routing table cannot tell: a hotspot has no default route, and a VPN takes that route over.
"""

import re
import socket
from ipaddress import IPv4Address

from msgspec import Struct

from turncoat.server.settings import CannotServe

# The names that Linux, macOS and Windows give to VPNs, and to networks of containers and VMs.
VIRTUAL = re.compile(
    r"^(br-|bridge\d|cni|docker|feth|flannel|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|wg|zt)"
    r"|hamachi|nordlynx|tailscale|vbox|virtualbox|vmnet|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
# Windows may call VirtualBox's adapter just "Ethernet 2", but its hardware address tells.
VIRTUALBOX = "0a:00:27"
WIRELESS = re.compile(r"wl|wi-?fi|ap\d", re.IGNORECASE)


class Interface(Struct, frozen=True):
    name: str
    address: str
    hardware: str = ""  # The MAC address. A tunnel has none.

    def __str__(self) -> str:
        return f"{self.address} ({self.name})"


def is_hotspot(interface: Interface) -> bool:
    """Windows and macOS take a fixed address for a hotspot of their own."""
    on_macos = interface.name.startswith("bridge") and interface.address == "192.168.2.1"
    return on_macos or interface.address == "192.168.137.1"


def unlikeliness(interface: Interface) -> tuple[bool, ...]:
    name, address = interface.name, IPv4Address(interface.address)
    hardware = interface.hardware.lower().replace("-", ":")
    is_virtual = bool(VIRTUAL.search(name)) or not hardware or hardware.startswith(VIRTUALBOX)
    return (
        not is_hotspot(interface),
        address.is_link_local,  # It made that address up, as no router gave it one.
        is_virtual,
        not address.is_private,
        not WIRELESS.match(name),
        not interface.address.startswith("192.168."),  # The range of most routers in homes.
    )


def interfaces() -> list[Interface]:
    """Those that are up and have an IPv4 address, the likeliest first."""
    import psutil  # Only now, since a server with an address of its own never needs its memory.

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = []
    for name, entries in psutil.net_if_addrs().items():
        hardware = next((each.address for each in entries if each.family == psutil.AF_LINK), "")
        found += [
            Interface(name, each.address, hardware)
            for each in entries
            if name in up and each.family == socket.AF_INET and not each.address.startswith("127.")
        ]
    return sorted(found, key=unlikeliness)


def address(wanted: str | None = None) -> str | None:
    """That of the interface with the `wanted` name or address, or else of the likeliest one."""
    found = interfaces()
    if not wanted:
        return found[0].address if found else None
    for interface in found:
        if wanted.strip().casefold() in (interface.name.casefold(), interface.address):
            return interface.address
    choices = ", ".join(map(str, found)) or "none"
    raise CannotServe(f"this machine has no interface {wanted!r} that is up. It has {choices}")
