"""Judge a request for a WebSocket, and word the HTTP replies to it."""

from collections.abc import Sequence
from http import HTTPStatus

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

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


def parse(protocol: ServerProtocol, head: bytes) -> Request | None:
    protocol.receive_data(head)
    return next((event for event in protocol.events_received() if isinstance(event, Request)), None)


def header(request: Request, name: str) -> str:
    return ", ".join(request.headers.get_all(name))


def written(response: Response, protocol: ServerProtocol | None = None) -> bytes:
    protocol = protocol or ServerProtocol()
    protocol.send_response(response)
    return b"".join(protocol.data_to_send())


def rejection(status: HTTPStatus, text: str) -> bytes:
    protocol = ServerProtocol()
    return written(protocol.reject(status, f"{text}\n"), protocol)
