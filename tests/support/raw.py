"""A client that is a bare socket: cheap enough for thousands, and free to break any rule."""

import json
import socket
from contextlib import suppress

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN
from websockets.uri import parse_uri

from tests.support.clients import PATIENCE

DIALECTS = ("shitlerd", "native", "mafia")
PATHS = {"shitlerd": "/socket", "native": "/play", "mafia": "/"}
UPGRADE = {
    "Host": "127.0.0.1",
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec-WebSocket-Version": "13",
}


def frame(data, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def message(type, /, **fields):
    return frame(json.dumps({"type": type, **fields}).encode())


def request(path, headers):
    lines = [f"GET {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode(errors="surrogateescape")


def handshake(dialect, name="ada", headers=None):
    named = {"Sec-WebSocket-Protocol": name} if dialect == "mafia" else {}
    return request(PATHS[dialect], UPGRADE | named | (headers or {}))


class Raw:
    def __init__(self, server, dialect="native", source="127.0.0.1"):
        self.dialect, port = dialect, server.mafia_port if dialect == "mafia" else server.port
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE, (source, 0))
        self.wire = ClientProtocol(parse_uri("ws://games.test"), state=OPEN, max_size=None)
        self.send, self.close = self.socket.sendall, self.socket.close
        self.frames = []

    def __del__(self):
        with suppress(AttributeError):
            self.close()

    def status(self):
        """Read the head of the reply."""
        read = b""
        while b"\r\n\r\n" not in read:
            more = self.socket.recv(4096)
            assert more, "it closed without a reply"
            read += more
        self.head, _, self.rest = read.partition(b"\r\n\r\n")
        if (status := int(self.head.split()[1])) == 101 and self.rest:
            self.wire.receive_data(self.rest)
        return status

    def body(self):
        return (self.rest + self.drain()).decode().strip()

    def drain(self):
        """All that comes until the server closes."""
        read = b""
        with suppress(ConnectionResetError):
            while more := self.socket.recv(2**16):
                read += more
        return read

    def get(self, path, headers=None):
        self.send(request(path, {"Host": "127.0.0.1"} | (headers or {})))
        return self.status()

    def upgrade(self, name="ada", headers=None):
        self.send(handshake(self.dialect, name, headers))
        return self.status()

    def next_frame(self):
        while not self.frames:
            self.frames = self.wire.events_received()
            if not self.frames:
                more = self.socket.recv(2**16)
                assert more, "it hung up"
                self.wire.receive_data(more)
        return self.frames.pop(0)

    def receive(self):
        while (found := self.next_frame()).opcode is Opcode.PING:
            pass
        assert found.opcode is Opcode.TEXT, self.wire.close_rcvd
        return json.loads(found.data)

    def until(self, type):
        while (found := self.receive()).get("type") != type:
            pass
        return found

    def ask(self, type, /, **fields):
        self.send(message(type, **fields))
        return self.receive()

    def is_served(self):
        """Whether a ping is answered before any close."""
        self.send(frame(b"?", Opcode.PING))
        while (found := self.next_frame()).opcode not in (Opcode.PONG, Opcode.CLOSE):
            pass
        return found.opcode is Opcode.PONG

    def closing(self):
        """Read to the server's close, and return its code and reason."""
        while self.next_frame().opcode is not Opcode.CLOSE:
            pass
        return self.wire.close_rcvd.code, self.wire.close_rcvd.reason


def opened(server, dialect="native", name="ada", headers=None, source="127.0.0.1"):
    raw = Raw(server, dialect, source)
    assert raw.upgrade(name, headers) == 101
    return raw
