"""Output that waits in memory because the clients of one address are not reading it."""

from asyncio import WriteTransport

from turncoat.server.ops import metrics

UNNOTICED_BYTES = 4096  # A socket with less than this waiting is not counted.
SOCKET_BYTES = 2**20
ADDRESS_BYTES = 16 * 2**20


class Unread:
    def __init__(self) -> None:
        # By socket, the one that fell behind first coming first: what waited at its last write,
        # and the most that may.
        self.sockets: dict[WriteTransport, tuple[int, int]] = {}
        self.total = 0

    def note(self, transport: WriteTransport) -> None:
        """After a write to a socket that is behind.

        The write that put it behind may be of any size, or a long history could never be sent.
        """
        size = transport.get_write_buffer_size()
        before, most = self.sockets.get(transport, (0, size + SOCKET_BYTES))
        self.sockets[transport] = size, most
        self.total += size - before
        if size > most:
            self._drop(transport)
        while self.total > ADDRESS_BYTES and len(self.sockets) > 1:
            self._drop(next(iter(self.sockets)))

    def forget(self, transport: WriteTransport) -> None:
        """It has caught up, or closed."""
        self.total -= self.sockets.pop(transport, (0, 0))[0]

    def _drop(self, transport: WriteTransport) -> None:
        metrics.refused("not_reading")
        self.forget(transport)
        transport.abort()
