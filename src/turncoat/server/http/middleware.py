"""What holds for every HTTP request: the limits on its address, refusals and security headers."""

from collections.abc import Awaitable, Callable
from typing import cast

from aiohttp import web

from turncoat.rooms.refusal import Refused
from turncoat.server.net import origins
from turncoat.server.net.handshake_protocol import HandshakeProtocol
from turncoat.server.net.handshakes import CROWDED, FULL, REFUSALS
from turncoat.server.ops import metrics
from turncoat.storage.store import StoreError

HEADERS = {"Server": "turncoat", "X-Content-Type-Options": "nosniff"}
DOCUMENT_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}
# A browser holds these to the policies of the page that loads them, so they need none of their own.
SUBRESOURCES = ("text/javascript", "text/css", "font/woff2")
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def handshake(request: web.Request) -> HandshakeProtocol:
    """The request's socket, which knows its client's address and the server that it reached."""
    if request.transport is None:  # The client has gone.
        raise web.HTTPBadRequest
    return cast("HandshakeProtocol", request.transport.get_protocol())


@web.middleware
async def every_request(request: web.Request, handler: Handler) -> web.StreamResponse:
    socket = handshake(request)
    try:
        if not socket.identify(request.headers.getall("X-Forwarded-For", [])):
            raise web.HTTPTooManyRequests(text=CROWDED[1])
        response = await handler(request)
    except (Refused, StoreError) as refusal:
        metrics.refused(refusal.reason if isinstance(refusal, Refused) else "store_away")
        status, text = REFUSALS.get(str(refusal), FULL)
        response = web.Response(status=status, text=text)
    except web.HTTPException as error:
        response = web.Response(status=error.status, text=error.text, headers=error.headers)
    response.headers.update(HEADERS)
    if response.content_type not in SUBRESOURCES:
        response.headers.update(DOCUMENT_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    origin = request.headers.get("Origin")
    if origin and origins.is_allowed(socket.service.settings, origin):
        response.headers["Access-Control-Allow-Origin"] = origin
    # Also on a reply without that header, or a cache would give it to a page that is allowed.
    response.headers["Vary"] = ", ".join([*response.headers.getall("Vary", []), "Origin"])
    # Only a socket's first request can become a WebSocket, so a proxy must not use this one again.
    response.force_close()
    return response
