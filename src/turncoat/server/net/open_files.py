"""Each socket is an open file, and the store and the bots must never find that none is left."""

import logging
import sys
from contextlib import suppress

from turncoat.server.live.quotas import HEADROOM

log = logging.getLogger(__name__)
USUAL_SOCKETS = 100_000
RESERVE = 100
MACOS_MOST = 10_240  # It reports a hard limit that it will not grant.


def raise_limit() -> int:
    """As far as the system allows. Returns the limit."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (2**20, hard, MACOS_MOST):
        with suppress(ValueError, OSError):
            if wanted > soft:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return wanted
    return soft


def most_sockets(asked: int | None) -> int:
    possible = max(1, int((raise_limit() - RESERVE) / HEADROOM))
    if asked is not None and asked > possible:
        log.warning("The open-file limit lowers --max-sockets", extra={"sockets": possible})
    return min(asked or USUAL_SOCKETS, possible)
