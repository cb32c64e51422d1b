"""The date, for expiry. A jump of the system's clock must never cost anyone a game."""

import time

_LAUNCHED = time.monotonic()
_STARTED = time.time() - _LAUNCHED


def latest() -> int:
    """For working out when something will expire."""
    return int(max(time.time(), _STARTED + time.monotonic()))


def at_start() -> int:
    """When this process started, by the earlier of the two readings."""
    return earliest() - int(time.monotonic() - _LAUNCHED)


def is_young() -> bool:
    """In its first day, a process may still be running on a wrong date that it booted with."""
    return time.monotonic() - _LAUNCHED < 24 * 60 * 60


def earliest() -> int:
    """For deciding that something has expired."""
    return int(min(time.time(), _STARTED + time.monotonic()))
