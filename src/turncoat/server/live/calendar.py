"""The date, for expiry. A jump of the system's clock must never cost anyone a game."""

import time

_STARTED = time.time() - time.monotonic()


def _readings() -> tuple[int, int]:
    return int(time.time()), int(_STARTED + time.monotonic())


def latest() -> int:
    """For working out when something will expire."""
    return max(_readings())


def earliest() -> int:
    """For deciding that something has expired."""
    return min(_readings())
