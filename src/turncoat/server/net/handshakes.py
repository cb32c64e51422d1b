"""From an upgrade request to a session of the right dialect."""

import re
from collections.abc import Sequence
from http import HTTPStatus
from typing import TYPE_CHECKING, cast

from websockets.exceptions import WebSocketException
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol
from websockets.streams import StreamReader
from websockets.typing import Subprotocol

from turncoat.dialects.mafia_lines.session import NAME, MafiaSession, Seating
from turncoat.dialects.native.session import NativeSession
from turncoat.dialects.shitlerd.session import ShitlerdSession
from turncoat.rooms.deadlines import DAY
from turncoat.rooms.refusal import Refused
from turncoat.server.live.driver import SessionDriver
from turncoat.server.net import origins
from turncoat.storage.store import StoreError

if TYPE_CHECKING:
    from turncoat.server.net.handshake_protocol import HandshakeProtocol

NAME_RULE = "A name is 1 to 24 letters, digits or _.- and is neither Nobody nor __proto__."
REFUSALS = {
    "bad_name": (HTTPStatus.BAD_REQUEST, NAME_RULE),
    "name_taken": (HTTPStatus.CONFLICT, "Someone at this table has that name."),
    "too_fast": (HTTPStatus.TOO_MANY_REQUESTS, "Too many failed joins. Wait a minute."),
    "too_many_rooms": (HTTPStatus.TOO_MANY_REQUESTS, "This address has too many rooms open."),
}
FULL = (HTTPStatus.SERVICE_UNAVAILABLE, "The server cannot take more players now.")


def rejection(status: HTTPStatus, text: str) -> bytes:
    return JUDGE.reject(status, f"{text}\n").serialize()


def header(request: Request, name: str) -> str:
    return ", ".join(request.headers.get_all(name))


def echo(_: ServerProtocol, offered: Sequence[Subprotocol]) -> Subprotocol | None:
    return offered[0] if offered else None


# These only judge requests, so one serves for all.
JUDGE, MAFIA_JUDGE = ServerProtocol(), ServerProtocol(select_subprotocol=echo)


def parse(head: bytes) -> Request | None:
    reader = StreamReader()
    reader.feed_data(head)
    try:
        next(Request.parse(reader.read_line))
    except StopIteration as parsed:
        return cast("Request", parsed.value)
    except (EOFError, ValueError, NotImplementedError, WebSocketException):
        pass
    return None


def upgrade(handshake: "HandshakeProtocol", head: bytes) -> None:
    connections, settings = handshake.connections, handshake.connections.registry.settings
    if (request := parse(head)) is None:
        return handshake.refuse(rejection(HTTPStatus.BAD_REQUEST, "That is not a valid request."))
    if not handshake.identify(request.headers.get_all("X-Forwarded-For")):
        return None
    origin = header(request, "Origin")
    if origin and not origins.may_connect(
        settings, origin, header(request, "Host"), handshake.mafia
    ):
        return handshake.refuse(rejection(HTTPStatus.FORBIDDEN, "This origin is not allowed."))
    name = header(request, "Sec-WebSocket-Protocol") if handshake.mafia else ""
    if handshake.mafia and header(request, "Upgrade") and not NAME.fullmatch(name):
        return handshake.refuse(rejection(*REFUSALS["bad_name"]))
    response = (MAFIA_JUDGE if handshake.mafia else JUDGE).accept(request)
    if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
        return handshake.refuse(response.serialize())

    connection = handshake.become_websocket()
    if handshake.mafia:
        connection.session = MafiaSession(connection)
        return connections.seat(connection, name, header(request, "Cookie"), response)
    if request.path.startswith("/play"):
        connection.session = NativeSession(
            connection, origins.site(settings, origin or None, connections.home)
        )
    else:
        connection.session = ShitlerdSession(connection)
    return connection.deliver(response.serialize())


async def arrive(connection: SessionDriver, name: str, cookies: str, response: Response) -> None:
    """The reply waits for the seat to be stored, since its cookie is the key to that seat."""
    settings, cookie = connection.registry.settings, f"turncoat-{name}"
    ticket = re.search(rf"(?:^|[;,] *){re.escape(cookie)}=([\w.-]+)", cookies)
    size = Seating(settings.mafia_players, settings.mafia_bots)
    assert isinstance(connection.session, MafiaSession)
    try:
        kept = await connection.session.arrive(name, ticket[1] if ticket else "", size)
    except (Refused, StoreError) as refusal:
        connection.deliver(rejection(*REFUSALS.get(str(refusal), FULL)))
        connection.hang_up()
        raise
    response.headers["Set-Cookie"] = f"{cookie}={kept}; HttpOnly; SameSite=Lax; Max-Age={7 * DAY}"
    lines = connection.held
    connection.retract()
    connection.send(response.serialize() + lines)
