"""Outgoing WebSocket frames. A server's frames are not masked, so one copy serves every socket."""

from functools import lru_cache

from websockets.protocol import State
from websockets.server import ServerProtocol


@lru_cache(maxsize=2048)
def _header(length: int) -> bytes:
    writer = ServerProtocol(state=State.OPEN)
    writer.send_text(bytes(length))
    return b"".join(writer.data_to_send())[: -length or None]


def frame(text: bytes) -> bytes:
    return _header(len(text)) + text


@lru_cache(maxsize=64)
def close_frame(code: int, reason: str = "") -> bytes:
    writer = ServerProtocol(state=State.OPEN)
    writer.send_close(code, reason)
    return b"".join(writer.data_to_send())


@lru_cache(maxsize=1)
def ping_frame() -> bytes:
    writer = ServerProtocol(state=State.OPEN)
    writer.send_ping(b"")
    return b"".join(writer.data_to_send())
