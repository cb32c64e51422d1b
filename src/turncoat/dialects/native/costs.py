"""What native updates cost the server, in the rough microseconds that a driver is charged."""

from turncoat.dialects.table import Table

PLAYER_WORK = 50  # Each has secrets and a prompt of their own.
SOCKET_WORK = 10
BYTES_PER_WORK = 200
CROWD_BYTES = 2**20  # Of catch-ups that a room sends at once, after which its spectators wait.
CATCH_UP_AGAIN = 0.005  # Seconds until those who wait are looked at again.


def of_update(table: Table) -> int:
    """One for everyone in the room."""
    sockets = sum(map(len, table.dialects.values()))
    return PLAYER_WORK * len(table.room.here) + SOCKET_WORK * sockets


def of_catch_up(size: int) -> int:
    return size // BYTES_PER_WORK
