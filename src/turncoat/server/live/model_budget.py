"""Calls to models cost whoever runs the server money, so the server and each room have so many."""

from collections import Counter, deque

HOUR = 3600.0
ROOM_CALLS = 500  # In an hour.
CALLS_A_TURN = 2  # At most, as a bad answer is asked for again.


class ModelBudget:
    """A turn is charged the most that it can use when it starts, and what it did use at its end."""

    def __init__(self, calls_an_hour: int) -> None:
        self.limits = calls_an_hour, ROOM_CALLS
        self.used = Counter[str | None]()  # By room, and under None by all.
        self.past = deque[tuple[float, str, int]]()

    def begin(self, room: str, now: float) -> bool:
        """Whether the room may have a turn, which must then be finished."""
        while self.past and self.past[0][0] <= now - HOUR:
            _, spender, calls = self.past.popleft()
            self._charge(spender, -calls)
        used = self.used[None], self.used[room]
        if any(
            calls + CALLS_A_TURN > limit for calls, limit in zip(used, self.limits, strict=True)
        ):
            return False
        self._charge(room, CALLS_A_TURN)
        return True

    def finish(self, room: str, calls: int, now: float) -> None:
        self._charge(room, calls - CALLS_A_TURN)
        if calls:
            self.past.append((now, room, calls))

    def _charge(self, room: str, calls: int) -> None:
        self.used.update({None: calls, room: calls})
        if not self.used[room]:
            del self.used[room]
