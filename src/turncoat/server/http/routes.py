"""Plain HTTP: the browser client, `/create`, QR codes and replays."""

import asyncio
import io
from functools import lru_cache

import segno
from aiohttp import web

from turncoat.dialects import shitlerd
from turncoat.games import secret_hitler
from turncoat.games.replay import BadRecording
from turncoat.rooms import seating
from turncoat.rooms.manners import CREATED
from turncoat.server.http import replays, static
from turncoat.server.http.middleware import every_request, handshake
from turncoat.server.http.negotiation import serve
from turncoat.server.live import calendar, quotas
from turncoat.server.live.accounts import Account
from turncoat.server.live.charts import Busy
from turncoat.server.net import limits, origins
from turncoat.server.net.handshake_protocol import HandshakeProtocol
from turncoat.storage.store import Replay, Store, StoreError

FOREVER = "public, max-age=31536000, immutable"
QR_WORK = 5000  # Rough microseconds, as an account is charged.
ONLY_NEUTRAL = web.AppKey("only_neutral", bool)  # `turncoat view` leaves it unset.
routes = web.RouteTableDef()


def drawing(request: web.Request, cost: int = 1) -> HandshakeProtocol:
    """Charge the client's address for a reply that takes milliseconds of CPU time to make."""
    socket = handshake(request)
    registry = socket.service.registry
    if not registry.quotas.may_draw(socket.address, registry.loop.time(), cost):
        raise web.HTTPTooManyRequests(text="Too many requests. Wait a few seconds.")
    return socket


def account_of(request: web.Request) -> Account:
    account = handshake(request).account
    assert account is not None  # The middleware has refused a socket without one.
    return account


@routes.get("/")
@routes.get("/{screen:r|tv|replay}/{name:.+}")
async def page(request: web.Request) -> web.Response:
    return serve(request, static.file("index.html", request.app.get(ONLY_NEUTRAL, False)))


@routes.get("/static/{version}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    if (name := request.match_info["name"]) not in static.files():
        raise web.HTTPNotFound
    current = request.match_info["version"] == static.version()
    # Chunks keep their names from build to build but not their exports, so a page of another
    # version must fail to get one. It then reloads.
    if not current and name.startswith(("lazy-", "shared-")):
        raise web.HTTPNotFound
    return serve(request, static.file(name), FOREVER if current else "no-store")


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    if handshake(request).service.registry.outbox.is_stalled():
        raise web.HTTPServiceUnavailable(text="The store is away.")
    return web.Response(text="ok")


@routes.get("/create", allow_head=False)
async def create(request: web.Request) -> web.Response:
    socket, rules = handshake(request), secret_hitler.RULES
    registry, bots = socket.service.registry, request.query.get("bots", "0").strip()
    if bots not in map(str, range(rules.players[-1])):
        raise web.HTTPBadRequest(text=f"bots must be from 0 to {rules.players[-1] - 1}.")
    table = await registry.create_room(rules, CREATED, shitlerd.SETUP, socket.address)
    for _ in range(int(bots)):
        seating.add_bot(table.room)
    await registry.outbox.flushed()
    if not registry.holds(table):
        raise StoreError("the room was not stored")
    return web.Response(text=table.room.record.name)


@routes.get("/api/games")
async def games(request: web.Request) -> web.Response:
    return serve(request, static.game_list(request.app.get(ONLY_NEUTRAL, False)))


@routes.get("/api/languages")
async def languages(request: web.Request) -> web.Response:
    return web.json_response(static.languages())


@lru_cache(maxsize=64)
def qr_code(link: str) -> static.Asset:
    drawn = io.BytesIO()
    segno.make(link, micro=False).save(drawn, kind="svg", light="#fff", omitsize=True)
    return static.asset(".svg", drawn.getvalue())


@routes.get("/qr/{room:[A-Za-z0-9]{1,64}}.svg")
async def qr(request: web.Request) -> web.Response:
    service, account = drawing(request).service, account_of(request)
    await account.wait_for_turn()
    account.work += QR_WORK
    # A chain of proxies lists one scheme for each hop, and the browser's comes first.
    secure = request.headers.get("X-Forwarded-Proto", "").lower().startswith("https")
    scheme = "https" if secure else "http"
    site = origins.site(service.registry.settings, f"{scheme}://{request.host[:260]}", service.home)
    return serve(request, qr_code(site.link(request.match_info["room"])), "no-store")


@routes.get(r"/api/replays/{id:[A-Za-z0-9_-]+}{download:(\.json)?}")
async def replay(request: web.Request) -> web.Response:
    store, account = drawing(request).service.registry.store, account_of(request)
    async with account.errand():
        return await replay_in_turn(request, store, account)


@routes.get("/api/replays/{id:[A-Za-z0-9_-]+}/suspicion")
async def suspicion(request: web.Request) -> web.Response:
    registry, account = drawing(request).service.registry, account_of(request)
    async with account.errand():
        stored = await stored_replay(request, registry.store)
        account.work += len(stored.recording) // replays.BYTES_PER_WORK
    if len(stored.recording) > replays.LONGEST_RECORDING:
        raise web.HTTPNoContent
    try:
        chart = await registry.charts.of(stored.id, stored.recording, account.address)
    except Busy:
        raise web.HTTPTooManyRequests(text="Too many requests. Wait a few seconds.") from None
    if not chart:
        raise web.HTTPNoContent
    return serve(request, await asyncio.to_thread(static.asset, ".json", chart, level=1))


async def stored_replay(request: web.Request, store: Store) -> Replay:
    stored = await store.replay(request.match_info["id"])
    if stored is None or stored.expires <= calendar.earliest():
        raise web.HTTPNotFound(text="There is no such replay, or it has expired.")
    drawing(request, len(stored.recording) // quotas.DRAWING_BYTES)
    return stored


async def replay_in_turn(request: web.Request, store: Store, account: Account) -> web.Response:
    stored = await stored_replay(request, store)
    download, recording = request.match_info["download"], stored.recording
    try:
        body = recording + b"\n" if download else await replays.playback(recording, account)
    except replays.TooLong:
        text = "This game is too long to show. Download it."
        raise web.HTTPUnprocessableEntity(text=text) from None
    except BadRecording:  # Its game was a plug-in that has since been removed or changed.
        raise web.HTTPNotFound(text="This server can no longer show this game.") from None
    # Compressing and hashing release Python's lock, so in a thread they hold up no table.
    response = serve(request, await asyncio.to_thread(static.asset, ".json", body, level=1))
    if download:
        name = f"turncoat-{stored.id}.json"
        response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


def runner(only_neutral: bool) -> web.AppRunner:
    app = web.Application(middlewares=[every_request])
    app[ONLY_NEUTRAL] = only_neutral
    app.add_routes(routes)
    # `HandshakeProtocol` has limited the head, so aiohttp's own limits must let all of it through.
    # Each byte that was not UTF-8 has become three.
    roomy = 3 * limits.HEAD_BYTES
    return web.AppRunner(
        app,
        access_log=None,
        shutdown_timeout=0.1,
        max_line_size=roomy,
        max_field_size=roomy,
        max_headers=roomy,
    )
