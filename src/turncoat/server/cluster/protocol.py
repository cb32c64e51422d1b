"""What nodes say to each other. A visit is one client's socket, known by a random number."""

from msgspec import Struct

from turncoat.server.net.opening import Opening
from turncoat.storage.postgres.lease import Holder

VERSION = 2  # A field that is added at the end, with a default, needs no new one.


class Message(Struct, array_like=True, gc=False):
    pass


class Hello(Message, tag=0):
    version: int
    epoch: int  # Of the lease that the dialling node means to reach.


class Open(Message, tag=1):
    """Start a session for a client, or carry on one that ran at another owner."""

    visit: int
    opening: Opening
    cursor: bytes  # Empty outside any room.
    unhandled: list[bytes]  # The client's messages that no owner has confirmed.
    confirmed: int  # How many came before those.
    secret: bytes  # Random. The tokens of the seats that this client takes derive from it.


class Heard(Message, tag=2):
    visit: int
    message: bytes


class Left(Message, tag=3):
    visit: int


class Parcel(Message, tag=4):
    """All that a session has for its relay after one commit."""

    visit: int
    frames: bytes
    handled: int  # How many of the client's messages this confirms.
    cursor: bytes


class Aside(Message, tag=5):
    """Frames that say nothing of a room, and so need not wait for the store."""

    visit: int
    frames: bytes


class Close(Message, tag=6):
    visit: int
    code: int | None  # None to end with no frame.
    reason: str


class Referral(Message, tag=7):
    """The room belongs to another node, so open the visit there."""

    visit: int
    owner: Holder
    opening: Opening


class Farewell(Message, tag=8):
    """The sender is shutting down: its lease has ended, and its rooms are free."""


class Ousted(Message, tag=9):
    """The receiver's lease has ended. If it has lost the database, it has no other way to know."""

    teller: Holder


class Arriving(Message, tag=10):
    """A client of the Mafia port is about to be seated, and these cookies will open its seat.

    Its first message names no room, so without them a new owner would seat it a second time.
    """

    visit: int
    cookies: str


ToOwner = Hello | Open | Heard | Left | Ousted
ForClient = Parcel | Aside | Close | Referral | Arriving
ToRelay = ForClient | Farewell
