"""What `turncoat rooms` and `turncoat backup` need of a store, whether or not it is served."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from msgspec import Struct

# Servers learn of a closed room by polling the store, so its mark stays for this many seconds.
CLOSURE_KEPT = 24 * 60 * 60


class Listed(Struct, frozen=True):
    key: str
    expires: int
    snapshot: bytes


class StoreAdmin(Protocol):
    """Its methods block, raise StoreError, and never hold up a server's commits."""

    def rooms(self, now: int) -> Iterator[Listed]:
        """Those that have neither expired nor been closed, oldest first."""

    def close_room(self, key: str, now: int) -> bool:
        """Whether there was such a room. From now on it does not load, whatever is committed."""

    def back_up(self, file: Path) -> None:
        """Fill an empty file with the whole store as it was at one moment."""

    def close(self) -> None: ...
