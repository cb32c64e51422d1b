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
STORED_BYTES = Rate(burst=256 * 2**20, per_second=4096)  # That its rooms leave in the store.
REPLAYS = Rate(burst=300, per_second=0.1)
REPLAY_ENTRIES = 200  # Of a recording, about 10 kB. A longer one counts as more replays.
ROOM_STAYS_OPEN = 60 * 60  # After everyone has left a game that is not over.
HEADROOM = 1.25  # Over the limit on sockets, for players who come back to their seats.


class Quotas:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.total = 0  # Open sockets.
        self.sockets: Counter[str] = Counter()
        self.failures: dict[str, float] = {}
        self.drawings: dict[str, float] = {}
        self.stored_bytes: dict[str, float] = {}
        self.replays: dict[str, float] = {}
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

    def may_keep_replay(self, address: str, now: float, entries: int) -> bool:
        return REPLAYS.spend(self.replays, address, now, 1 + entries // REPLAY_ENTRIES)

    def may_store(self, address: str, now: float) -> bool:
        return STORED_BYTES.after(self.stored_bytes.get(address, now), now) is not None

    def stored(self, address: str, now: float, size: int) -> None:
        """The bytes are in the store already, so they are owed even past the limit."""
        paid_off = max(self.stored_bytes.get(address, now), now)
        self.stored_bytes[address] = paid_off + size / STORED_BYTES.per_second

    def open_room(self, address: str, key: str, now: float) -> None:
        if self.rooms[address] >= ROOMS_PER_ADDRESS or not self.may_store(address, now):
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
        for debts in (self.failures, self.drawings, self.stored_bytes, self.replays):
            for address in [address for address, paid_off in debts.items() if paid_off <= now]:
                del debts[address]


def _count_down(counts: Counter[str], address: str) -> None:
    counts[address] -= 1
    if not counts[address]:
        del counts[address]
