"""One connection between two nodes. It carries the messages of all their clients, in batches."""

import asyncio
from collections.abc import Sequence
from typing import Generic, TypeVar, cast

from msgspec import msgpack

from turncoat.server.cluster.protocol import Message

M = TypeVar("M", bound=Message)
HEADER = 4  # Bytes that give the length of a batch.
MOST_UNSENT = 256 * 2**20
DEAD_AFTER = 5  # Sweeps of silence. Each end sends a batch in every sweep, even an empty one.
encode = msgpack.Encoder().encode


def packed(messages: Sequence[Message]) -> bytes:
    body = encode(messages)
    return len(body).to_bytes(HEADER) + body


class NodeLink(asyncio.Protocol, Generic[M]):
    decoder: msgpack.Decoder[list[M]]

    def __init__(self) -> None:
        self.transport: asyncio.Transport | None = None
        self.unread = bytearray()
        self.posted: list[Message] = []
        self.silence = 0

    def hear(self, message: M) -> None:
        raise NotImplementedError

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self.transport.set_write_buffer_limits(MOST_UNSENT)

    def data_received(self, data: bytes) -> None:
        self.silence = 0
        unread = self.unread
        unread += data
        while len(unread) >= (end := HEADER + int.from_bytes(unread[:HEADER])):
            batch = self.decoder.decode(unread[HEADER:end])
            del unread[:end]
            for message in batch:
                if self.transport is not None:
                    self.hear(message)

    def post(self, message: Message) -> None:
        if not self.posted:
            asyncio.get_running_loop().call_soon(self.flush)
        self.posted.append(message)

    def flush(self) -> None:
        posted, self.posted = self.posted, []
        self.write(packed(posted))

    def write(self, batches: bytes) -> None:
        if self.transport is not None and not self.transport.is_closing():
            self.transport.write(batches)

    def sweep(self) -> None:
        self.silence += 1
        if self.silence > DEAD_AFTER:
            self.abort()
        else:
            self.flush()

    def pause_writing(self) -> None:
        self.abort()

    def end_with(self, last: Message) -> None:
        self.write(packed([last]))
        if self.transport is not None:
            self.transport.close()
            self.transport = None

    def abort(self) -> None:
        if self.transport is not None:
            self.transport.abort()
            self.transport = None

    def connection_lost(self, exc: Exception | None) -> None:
        self.transport = None
