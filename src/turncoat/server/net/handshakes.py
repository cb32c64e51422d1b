"""The opening handshake of a WebSocket (RFC 6455, 4.2): reading the request, and the replies.

`websockets` can do this too, but it refuses a header over 8 KiB, which a browser's cookies can
exceed, and its handshakes took a tenth of a busy server's time.
"""

import re
from base64 import b64encode
from hashlib import sha1
from http import HTTPStatus

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser

from turncoat.server.net import limits

Objection = tuple[HTTPStatus, str]

GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
KEY = re.compile(r"[A-Za-z0-9+/]{22}==")  # Sixteen bytes.
ADVICE = {  # Headers that tell a client what to try instead.
    HTTPStatus.METHOD_NOT_ALLOWED: "Allow: GET\r\n",
    HTTPStatus.UPGRADE_REQUIRED: "Upgrade: websocket\r\n",
    HTTPStatus.BAD_REQUEST: "Sec-WebSocket-Version: 13\r\n",
}

NAME_RULE = "A name is 1 to 24 letters, digits or _.- and is neither Nobody nor __proto__."
REFUSALS = {
    "bad_name": (HTTPStatus.BAD_REQUEST, NAME_RULE),
    "name_taken": (HTTPStatus.CONFLICT, "Someone at this table has that name."),
    "try_later": (HTTPStatus.SERVICE_UNAVAILABLE, "Your table cannot be read now. Try later."),
    "too_fast": (HTTPStatus.TOO_MANY_REQUESTS, "Too many failed joins. Wait a minute."),
    "too_many_rooms": (HTTPStatus.TOO_MANY_REQUESTS, "This address has too many rooms open."),
}
FULL = (HTTPStatus.SERVICE_UNAVAILABLE, "The server cannot take more players now.")
CROWDED = (HTTPStatus.TOO_MANY_REQUESTS, "This address has too many connections.")
INVALID = (HTTPStatus.BAD_REQUEST, "That is not a valid request.")


class UpgradeRequest:
    """The `on_` methods are called by the parser."""

    def __init__(self) -> None:
        self.target = b""
        self.headers: dict[bytes, bytes] = {}

    def on_url(self, target: bytes) -> None:
        self.target += target

    def on_header(self, name: bytes, value: bytes) -> None:
        name = name.lower()
        self.headers[name] = self.headers[name] + b", " + value if name in self.headers else value

    def header(self, name: bytes) -> str:
        return self.headers.get(name, b"").strip().decode("latin-1")

    def read(self, head: bytes) -> Objection | None:
        """Take in a whole head, and say why it is not a request for a WebSocket."""
        parser = HttpRequestParser(self)
        try:
            parser.feed_data(head)
        except HttpParserUpgrade:
            upgrade = self.header(b"upgrade").lower()
        except HttpParserError:
            return INVALID
        else:
            upgrade = ""
        if parser.get_method() != b"GET":
            return HTTPStatus.METHOD_NOT_ALLOWED, "Use GET."
        has_body = self.header(b"content-length").strip("0") or self.header(b"transfer-encoding")
        if has_body or parser.get_http_version() != "1.1":
            return INVALID
        if upgrade != "websocket":
            return HTTPStatus.UPGRADE_REQUIRED, "This address is for WebSockets."
        if self.header(b"sec-websocket-version") != "13":
            return HTTPStatus.BAD_REQUEST, "Use version 13 of the WebSocket protocol."
        return None if KEY.fullmatch(self.header(b"sec-websocket-key")) else INVALID


def excess(head: bytes) -> Objection | None:
    """Why the head of a request, which may be unfinished, is past the limits."""
    if len(head) <= limits.HEAD_BYTES and head.rstrip().count(b"\n") <= limits.HEADER_LINES:
        return None
    if b"\n" not in head[: limits.HEAD_BYTES]:
        return HTTPStatus.REQUEST_URI_TOO_LONG, "The address is too long."
    return HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "The request is too long."


def acceptance(key: str, more_headers: str = "") -> bytes:
    proof = b64encode(sha1(f"{key}{GUID}".encode(), usedforsecurity=False).digest()).decode()
    return (
        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Accept: {proof}\r\n{more_headers}\r\n"
    ).encode()


def rejection(status: HTTPStatus, text: str) -> bytes:
    body = f"{text}\n".encode()
    return (
        f"HTTP/1.1 {status.value} {status.phrase}\r\nConnection: close\r\n{ADVICE.get(status, '')}"
        f"Content-Type: text/plain; charset=utf-8\r\nContent-Length: {len(body)}\r\n\r\n"
    ).encode() + body
