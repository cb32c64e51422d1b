"""The sockets that the server listens on."""

import errno
import logging
import socket

from turncoat.server.event_loop import BACKLOG
from turncoat.server.settings import MAFIA_PORT, CannotServe, Settings

log = logging.getLogger(__name__)
Listeners = tuple[list[socket.socket], list[socket.socket]]


def listen(host: str | None, port: int) -> list[socket.socket]:
    sockets: list[socket.socket] = []
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        places = list(dict.fromkeys((family, address) for family, *_, address in found))
        for family, address in places:
            try:
                sockets.append(socket.create_server(address, family=family, backlog=BACKLOG))
            except OSError as error:
                # A name such as localhost may have an IPv6 address on a machine without IPv6.
                absent = error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT)
                if not absent or (not sockets and (family, address) == places[-1]):
                    raise
    except OSError as error:
        for opened in sockets:
            opened.close()
        why = str(error.strerror).partition(" (while")[0]  # The rest repeats the address.
        raise CannotServe(f"cannot listen on {host or '*'}:{port}: {why}") from None
    return sockets


def listeners(settings: Settings) -> Listeners:
    """Those of the main port, and those of the Mafia port."""
    host = None if settings.lan else settings.address or None
    main = listen(host, settings.port)
    if settings.mafia_port is not None:
        return main, listen(host, settings.mafia_port) if settings.mafia_port else []
    try:
        return main, listen(host, MAFIA_PORT)
    except CannotServe as error:
        log.warning("Serving without the Mafia port, as it %s. See --mafia-port.", error)
        return main, []
