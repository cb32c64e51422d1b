"""How much one address, and everyone together, may ask of the server."""

from collections import Counter
from math import inf

from turncoat.rooms.rates import Rate
from turncoat.rooms.refusal import Refused
from turncoat.server.settings import Settings

SOCKETS_PER_ADDRESS = 1000
ROOMS_PER_ADDRESS = 500
FAILED_JOINS = Rate(burst=60, per_second=1)
DRAWINGS = Rate(burst=100, per_second=20)  # QR codes and replays, which take milliseconds.
DRAWING_BYTES = 25_000  # Of a recording. A longer one counts as more drawings.
LONGEST_PLAYBACK = 500_000  # Bytes. Only changing votes on purpose makes a recording this long.
ROOM_STAYS_OPEN = 60 * 60  # After everyone has left a game that is not over.
HEADROOM = 1.25  # Over the limit on sockets, for players who come back to their seats.


class Quotas:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.total = 0  # Open sockets.
        self.sockets: Counter[str] = Counter()
        self.failures: dict[str, float] = {}
        self.drawings: dict[str, float] = {}
        self.rooms: Counter[str] = Counter()
        self.openers: dict[str, tuple[str, float]] = {}  # By room: who opened it, and until when.

    def is_full(self) -> bool:
        return self.total > self.settings.max_sockets

    def is_crammed(self) -> bool:
        return self.total >= self.settings.max_sockets * HEADROOM + 16

    def admit(self, address: str) -> bool:
        if self.sockets[address] >= SOCKETS_PER_ADDRESS:
            return False
        self.sockets[address] += 1
        return True

    def release(self, address: str) -> None:
        _count_down(self.sockets, address)

    def check_newcomer(self, address: str, now: float) -> None:
        if FAILED_JOINS.after(self.failures.get(address, now), now) is None:
            raise Refused("too_fast")
        if self.is_full():
            raise Refused("server_full")

    def failed_join(self, address: str, now: float) -> None:
        FAILED_JOINS.spend(self.failures, address, now)

    def may_draw(self, address: str, now: float, cost: int) -> bool:
        return DRAWINGS.spend(self.drawings, address, now, min(cost, DRAWINGS.burst - 1))

    def open_room(self, address: str, key: str) -> None:
        if self.rooms[address] >= ROOMS_PER_ADDRESS:
            raise Refused("too_many_rooms")
        self.rooms[address] += 1
        self.openers[key] = address, inf

    def keep_open(self, key: str, until: float) -> None:
        if key in self.openers:
            self.openers[key] = self.openers[key][0], until

    def close_room(self, key: str) -> None:
        if key in self.openers:
            _count_down(self.rooms, self.openers.pop(key)[0])

    def forget(self, now: float) -> None:
        for key in [key for key, (_, until) in self.openers.items() if until <= now]:
            self.close_room(key)
        self.failures = {address: due for address, due in self.failures.items() if due > now}
        self.drawings = {address: due for address, due in self.drawings.items() if due > now}


def _count_down(counts: Counter[str], address: str) -> None:
    counts[address] -= 1
    if not counts[address]:
        del counts[address]
