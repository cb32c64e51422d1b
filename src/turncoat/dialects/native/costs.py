"""What native updates cost the server, in the rough microseconds that a driver is charged."""

from turncoat.dialects.native.commands import Act, Command, Ping, Say
from turncoat.dialects.table import Table

PLAYER_WORK = 50  # Each has secrets and a prompt of their own.
SOCKET_WORK = 10
BYTES_PER_WORK = 200
CROWD_BYTES = 2**20  # Of catch-ups that a room sends at once, after which its spectators wait.
CATCH_UP_AGAIN = 0.005  # Seconds until those who wait are looked at again.


def of_command(table: Table, command: Command) -> int:
    players = PLAYER_WORK * len(table.room.here)
    if isinstance(command, Act | Say):
        # All of a turn's moves share one update. Were each charged for the spectators, the players
        # of a watched game would move in separate turns, and so cause more updates.
        return 0 if table.room.news else players
    if isinstance(command, Ping) and not table.has_news():
        return PLAYER_WORK
    return players + SOCKET_WORK * sum(map(len, table.dialects.values()))  # An update of its own.


def of_catch_up(size: int) -> int:
    return size // BYTES_PER_WORK
