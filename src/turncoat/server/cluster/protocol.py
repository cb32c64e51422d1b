"""What nodes say to each other. A visit is one client's socket, known by a random number."""

from msgspec import Struct

from turncoat.server.net.opening import Opening
from turncoat.storage.postgres.lease import Holder

VERSION = 2  # A field that is added at the end, with a default, needs no new one.


class Message(Struct, array_like=True, gc=False):
    pass


class Hello(Message, tag=0):
    version: int
    epoch: int  # Of the lease that the caller means to reach.


class Open(Message, tag=1):
    visit: int
    opening: Opening
    cursor: bytes  # Empty outside any room.
    unhandled: list[bytes]


class Heard(Message, tag=2):
    visit: int
    message: bytes


class Left(Message, tag=3):
    visit: int


class Parcel(Message, tag=4):
    """All that a guest has to say after one commit."""

    visit: int
    frames: bytes
    handled: int  # Messages, since its last parcel.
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
    visit: int
    owner: Holder
    opening: Opening


class Farewell(Message, tag=8):
    """The lease has ended, and its rooms are free."""


class Ousted(Message, tag=9):
    """The lease has ended, which its holder cannot find out if it is cut off from the database."""

    teller: Holder


ToOwner = Hello | Open | Heard | Left | Ousted
ForClient = Parcel | Aside | Close | Referral
ToRelay = ForClient | Farewell
