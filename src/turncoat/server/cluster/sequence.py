"""Numbers a client's messages, so that none takes effect twice.

A relay sends its unconfirmed messages again to a room's next owner, but the last owner may have
stored their effects and died before it confirmed them. So a room's record, which is stored in the
same commit as those effects, says which message of each client was handled last.
"""

from hashlib import blake2b

from turncoat.rooms.record import RoomRecord
from turncoat.rooms.tokens import new_token
from turncoat.server.cluster.protocol import Open

MOST_VISITS = 64  # In one room's record. A relay needs its entry only until the next commit.


class MessageSequence:
    __slots__ = ("number", "secret", "visit")

    def __init__(self, request: Open) -> None:
        self.visit, self.secret = request.visit, request.secret
        self.number = request.confirmed  # Of the message that is being handled, from 1.

    def is_repeat(self, record: RoomRecord) -> bool:
        return self.number <= record.handled.get(self.visit, 0)

    def note(self, record: RoomRecord) -> None:
        record.handled.pop(self.visit, None)  # The most recent comes last.
        record.handled[self.visit] = self.number
        if len(record.handled) > MOST_VISITS:
            del record.handled[next(iter(record.handled))]

    def token(self) -> str:
        """One that any owner derives for this message, and nobody else can."""
        number = self.number.to_bytes(8)
        return new_token(lambda size: blake2b(number, key=self.secret, digest_size=size).digest())
