"""From an upgrade request to a session of the right dialect."""

import re
from collections.abc import Sequence
from http import HTTPStatus
from typing import TYPE_CHECKING

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

from turncoat.dialects.mafia_lines.session import MafiaSession, Seating
from turncoat.dialects.native.session import NativeSession
from turncoat.dialects.shitlerd.session import ShitlerdSession
from turncoat.rooms.deadlines import DAY
from turncoat.rooms.refusal import Refused
from turncoat.server import origins
from turncoat.server.caller import Caller
from turncoat.storage.store import StoreError

if TYPE_CHECKING:
    from turncoat.server.front import Front

NAME_RULE = "A name is 1 to 24 letters, digits or _.- and is neither Nobody nor __proto__."
REFUSALS = {
    "bad_name": (HTTPStatus.BAD_REQUEST, NAME_RULE),
    "name_taken": (HTTPStatus.CONFLICT, "Someone at this table has that name."),
    "too_fast": (HTTPStatus.TOO_MANY_REQUESTS, "Too many failed joins. Wait a minute."),
    "too_many_rooms": (HTTPStatus.TOO_MANY_REQUESTS, "This address has too many rooms open."),
}
FULL = (HTTPStatus.SERVICE_UNAVAILABLE, "The server cannot take more players now.")


def rejection(status: HTTPStatus, text: str) -> bytes:
    return ServerProtocol().reject(status, f"{text}\n").serialize()


def header(request: Request, name: str) -> str | None:
    return ", ".join(request.headers.get_all(name)) or None


def echo(_: ServerProtocol, offered: Sequence[Subprotocol]) -> Subprotocol | None:
    return offered[0] if offered else None


def upgrade(front: "Front", head: bytes) -> None:
    door, settings = front.door, front.door.hall.settings
    handshake = ServerProtocol(select_subprotocol=echo if front.mafia else None)
    handshake.receive_data(head)
    events = handshake.events_received()
    handshake.parser.close()
    if not events or not isinstance(request := events[0], Request):
        return front.refuse(rejection(HTTPStatus.BAD_REQUEST, "That is not a valid request."))
    if not front.identify(request.headers.get_all("X-Forwarded-For")):
        return None
    origin, host = header(request, "Origin"), header(request, "Host") or ""
    if not origins.may_connect(settings, origin, host, any_port=front.mafia):
        return front.refuse(rejection(HTTPStatus.FORBIDDEN, "This origin is not allowed."))
    name = header(request, "Sec-WebSocket-Protocol") or ""
    response = handshake.accept(request)
    if front.mafia and header(request, "Upgrade") and name != (handshake.subprotocol or ","):
        return front.refuse(rejection(*REFUSALS["bad_name"]))
    if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
        return front.refuse(response.serialize())

    connection = front.become_websocket()
    if front.mafia:
        connection.session = MafiaSession(connection)
        return door.seat(connection, name, header(request, "Cookie") or "", response)
    if request.path.startswith("/play"):
        connection.session = NativeSession(connection, origins.site(settings, origin, door.home))
    else:
        connection.session = ShitlerdSession(connection)
    return connection.deliver(response.serialize())


async def arrive(connection: Caller, name: str, cookies: str, response: Response) -> None:
    """The reply waits for the seat to be stored, since its cookie is the key to that seat."""
    settings, cookie = connection.hall.settings, f"turncoat-{name}"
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
