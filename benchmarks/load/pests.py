"""Clients that misbehave. The server should hang up on each of them by itself."""

import asyncio
from contextlib import suppress
from random import randbytes

from websockets.frames import Frame, Opcode

from benchmarks.load.loopback import HOST, new_address
from benchmarks.load.shitlerd import command

PATIENCE = 75  # The slowest to be noticed is a socket that answers no ping.
FLOOD = 150  # More than a burst may hold.


def upgrade(path: str, more: str = "") -> bytes:
    return (
        f"GET {path} HTTP/1.1\r\nHost: {HOST}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n{more}\r\n"
    ).encode()


def text(message: bytes) -> bytes:
    return Frame(Opcode.TEXT, message).serialize(mask=True)


def habits(port: int, mafia_port: int) -> dict[str, tuple[int, bytes, bytes]]:
    """By name: the port, what the client opens with, and what it sends once that is answered."""
    play, socket = upgrade("/play"), upgrade("/socket")
    own_room = text(command("create", game="mafia", name="Pest"))
    return {
        "noise": (port, randbytes(300) + b"\r\n\r\n", b""),
        "half a request": (port, play[:40], b""),
        "half a Mafia request": (mafia_port, play[:40], b""),
        "endless headers": (port, play[:-2] + b"X-More: more\r\n" * 4000, b""),
        "missing page": (port, b"GET /nowhere HTTP/1.0\r\n\r\n", b""),
        "room for nobody": (port, b"GET /create HTTP/1.0\r\n\r\n", b""),
        "bad name": (mafia_port, upgrade("/", "Sec-WebSocket-Protocol: Nobody\r\n"), b""),
        "silence": (port, socket, b""),
        "silence in a room": (port, play, own_room),
        "broken frame": (port, play, b"\xff" * 20),
        "long message": (port, socket, text(b"x" * 5000)),
        "not JSON": (port, socket, text(b"{") * FLOOD),
        "wrong room": (port, socket, text(command("join", game="No", name="Pest")) * FLOOD),
        "wrong token": (port, play, text(command("resume", room="No", token="no")) * FLOOD),
        "chat flood": (port, play, own_room + text(command("say", text="a" * 500)) * FLOOD),
    }


async def is_shown_out(port: int, opening: bytes, rest: bytes) -> bool:
    reader, writer = await asyncio.open_connection(HOST, port, local_addr=(new_address(), 0))
    try:
        with suppress(ConnectionError):
            async with asyncio.timeout(PATIENCE):
                writer.write(opening)
                if rest:
                    await reader.readuntil(b"\r\n\r\n")
                    writer.write(rest)
                await reader.read()
    except TimeoutError:
        return False
    finally:
        writer.transport.abort()
    return True
