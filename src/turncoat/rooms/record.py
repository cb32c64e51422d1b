"""What is stored of a room, besides its game and its history."""

from typing import Any, Literal

from msgspec import Struct

from turncoat.games.rules import Rules, Setup
from turncoat.rooms.manners import Manners
from turncoat.rooms.shifts import Shifts


class Player(Struct, array_like=True, gc=False):
    id: int
    name: str
    token: bytes = b""  # Hashed. A bot has none, and nor has a player who left for good.
    bot: bool = False
    stand_in: bool = False
    wins: int = 0
    alias: str = ""  # Only where the older protocols would not accept the name.
    spare: bytes = b""  # Fields are stored by position, and older rooms have one here.
    kind: str = ""  # The name of the offered bot that the host picked, if not the default.

    @property
    def handle(self) -> str:
        """The name that clients of the older protocols are told."""
        return self.alias or self.name

    @property
    def left(self) -> bool:
        return not self.token and not self.bot


class Transfer(Struct, frozen=True):
    """A seat's way to another device."""

    code: bytes  # Hashed.
    made: int  # The date, in seconds.
    redeemed: bool = False  # The seat's token is one that this code fetched.


HandoverKind = Literal[
    "newcomer",  # A spectator takes the seat, as a new player.
    "return",  # A spectator is the seat's owner, in a browser that lacks the token.
    "remove",  # A bot plays the seat to the end.
    "stand_in",  # A bot plays the seat until its owner acts.
    "host",  # Another player becomes the host.
]
HandoverResult = Literal[
    "carried",
    "refused",  # Too few are left who could agree.
    "lapsed",  # Too few agreed in time.
    "cancelled",  # The owner gave a sign of life.
    "withdrawn",  # The spectator who asked has thought better of it, or gone.
    "overtaken",  # The game ended, or someone whom it concerned has left.
    "interrupted",  # The server restarted, and the asker's socket did not survive that.
]


class Handover(Struct, frozen=True):
    """The table's vote on taking a seat, or the hosting, from its owner."""

    kind: HandoverKind
    owner: int
    name: str  # The owner's. The result may be shown after they have gone.
    caller: int | bytes  # A player's id, or a spectator's hashed key.
    successor: str | None = None  # The name of the spectator who asks, or of the new host.
    heir: int | None = None  # The new host.
    agreed: frozenset[int] = frozenset()
    refused: frozenset[int] = frozenset()
    counting: bool = False  # Enough agree, and the owner's last chance to object is running out.
    result: HandoverResult | None = None


class LastGame(Struct, frozen=True):
    """Who was who in the game from which the host went back to the lobby."""

    game: str
    players: list[str]
    roles: list[str]  # By seat. Empty for a game whose Reveal has no `roles`.


class Barred(Struct, frozen=True):
    """A removed player, whose browser is kept out."""

    id: int
    name: str
    browser: bytes  # Its key, hashed.


class RoomRecord(Struct, omit_defaults=True):
    name: str
    game: str
    manners: str  # A key of MANNERS.
    setup: Setup
    defaults: dict[str, Any] = {}  # The game's `hosted_defaults`, as they were when it was chosen.
    players: list[Player] = []  # In seat order.
    ids: int = 0  # How many have been given out.
    joined: bool = False
    host: int | None = None
    locked: bool = False
    paused: bool = False
    games: int = 0
    keeps_replays: bool = False
    replay: str | None = None
    last_game: LastGame | None = None  # Until the next deal.
    lasted: dict[str, float] = {}  # Seconds that each covert phase last really took.
    removed: tuple[int, ...] = ()  # People who lost their seats in this game against their will.
    known_to_host: tuple[int, ...] = ()  # The people, when the host was last connected.
    host_voters: tuple[int, ...] = ()  # The people, when the host last acted.
    handover: Handover | None = None  # Open, or ended a moment ago.
    transfers: dict[int, Transfer] = {}  # By player.
    admitted: tuple[bytes, ...] = ()  # The hashed keys of those who watched when it was locked.
    deals: int = 0  # Deals and returns to the lobby, ever.
    receipts: dict[int, int] = {}  # By player: the id of the last command that was carried out.
    said: int = 0  # Lines of chat, ever.
    side_wins: dict[str, dict[str, int]] = {}  # By game, and then by the outcome's winner.
    muted: tuple[int, ...] = ()
    left_muted: tuple[bytes, ...] = ()  # The browsers of those who were muted when they left.
    browsers: dict[int, bytes] = {}  # By player: the hashed key of the one that they last came in.
    barred: tuple[Barred, ...] = ()
    screen: bytes = b""  # The hashed key of the shared screen that made the room, and hosts it too.
    shifts: Shifts = ()  # Of the stand-ins in this game.
    # Only in a cluster: for each recent socket, the number of its last message that was handled.
    handled: dict[int, int] = {}

    def full_setup(self) -> Setup:
        return Setup(self.setup.preset, self.defaults | self.setup.changes)


def new_record(name: str, rules: Rules, manners: Manners, setup: Setup) -> RoomRecord:
    defaults = dict(rules.hosted_defaults) if manners.has_host else {}
    return RoomRecord(name, rules.name, manners.name, setup, defaults)
