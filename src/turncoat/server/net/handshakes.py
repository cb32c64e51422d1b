"""Judge a request for a WebSocket, and word the HTTP replies to it."""

import re
from collections.abc import Sequence
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

from turncoat.server.net import limits

# RFC 9112, sections 3 and 5.
REQUEST_LINE = re.compile(r"GET ([!-~]+) HTTP/1\.1")
HEADER_LINE = re.compile(r"([-!#$%&'*+.^`|~\w]+):([\t -~\x80-\xff]*)", re.ASCII)
NAME_RULE = "A name is 1 to 24 letters, digits or _.- and is neither Nobody nor __proto__."
REFUSALS = {
    "bad_name": (HTTPStatus.BAD_REQUEST, NAME_RULE),
    "name_taken": (HTTPStatus.CONFLICT, "Someone at this table has that name."),
    "too_fast": (HTTPStatus.TOO_MANY_REQUESTS, "Too many failed joins. Wait a minute."),
    "too_many_rooms": (HTTPStatus.TOO_MANY_REQUESTS, "This address has too many rooms open."),
}
FULL = (HTTPStatus.SERVICE_UNAVAILABLE, "The server cannot take more players now.")
CROWDED = (HTTPStatus.TOO_MANY_REQUESTS, "This address has too many connections.")


def echo(_: ServerProtocol, offered: Sequence[Subprotocol]) -> Subprotocol | None:
    """On the Mafia port the subprotocol is the player's name, and browsers want it back."""
    return offered[0] if offered else None


def reader(mafia: bool) -> ServerProtocol:
    return ServerProtocol(select_subprotocol=echo if mafia else None)


def excess(head: bytes) -> tuple[HTTPStatus, str] | None:
    """Why the head of a request, which may be unfinished, is past the limits."""
    if len(head) <= limits.HEAD_BYTES and head.rstrip().count(b"\n") <= limits.HEADER_LINES:
        return None
    if b"\n" not in head[: limits.HEAD_BYTES]:
        return HTTPStatus.REQUEST_URI_TOO_LONG, "The address is too long."
    return HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "The request is too long."


def parse(head: bytes) -> Request | None:
    """The parser of `websockets` refuses a line over 8 KiB, which a browser's cookies can exceed,
    and only a variable in the environment of the whole process would change that."""
    first, *lines = head.decode("latin-1").split("\r\n")
    fields = [field for line in lines if (field := HEADER_LINE.fullmatch(line))]
    if len(fields) < len(lines) or not (target := REQUEST_LINE.fullmatch(first)):
        return None
    headers = Headers([(field[1], field[2].strip(" \t")) for field in fields])
    has_body = "Transfer-Encoding" in headers or set(headers.get_all("Content-Length")) - {"0"}
    return None if has_body else Request(target[1], headers)


def header(request: Request, name: str) -> str:
    return ", ".join(request.headers.get_all(name))


def written(response: Response, protocol: ServerProtocol | None = None) -> bytes:
    protocol = protocol or ServerProtocol()
    protocol.send_response(response)
    return b"".join(protocol.data_to_send())


def rejection(status: HTTPStatus, text: str) -> bytes:
    protocol = ServerProtocol()
    response = protocol.reject(status, f"{text}\n")
    if status == HTTPStatus.METHOD_NOT_ALLOWED:
        response.headers["Allow"] = "GET"
    return written(response, protocol)
