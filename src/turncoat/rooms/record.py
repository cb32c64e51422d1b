"""What is stored of a room, besides its game and its history."""

from msgspec import Struct

from turncoat.games.rules import Setup


class Player(Struct, array_like=True, gc=False):
    id: int
    name: str
    token: bytes = b""  # Hashed. A bot has none, and nor has a player who left for good.
    bot: bool = False
    stand_in: bool = False
    wins: int = 0
    alias: str = ""  # Only where the older protocols would not accept the name.
    transfer: bytes = b""  # The hashed code that moves this seat to another device.
    kind: str = ""  # The name of the offered bot that the host picked, if not the default.

    @property
    def handle(self) -> str:
        """The name that clients of the older protocols are told."""
        return self.alias or self.name

    @property
    def left(self) -> bool:
        return not self.token and not self.bot


class RoomRecord(Struct, omit_defaults=True):
    name: str
    game: str
    manners: str  # A key of MANNERS.
    setup: Setup
    players: list[Player] = []  # In seat order.
    ids: int = 0  # How many have been given out.
    joined: bool = False
    host: int | None = None
    locked: bool = False
    paused: bool = False
    games: int = 0
    keeps_replays: bool = False
    replay: str | None = None
    lasted: dict[str, float] = {}  # Seconds that each covert phase last really took.
