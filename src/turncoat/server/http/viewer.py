"""What `turncoat view` serves: the browser client, and a file's games as its replays."""

import asyncio

from aiohttp import web
from msgspec import json

from turncoat.bots.suspicion import chart_of
from turncoat.games.recording import Recording
from turncoat.server.http import replays, routes, static
from turncoat.server.http.middleware import DOCUMENT_HEADERS, HEADERS, Handler
from turncoat.server.http.negotiation import serve
from turncoat.server.http.recording_index import RecordingIndex
from turncoat.server.live.accounts import Account

HOST = "127.0.0.1"


class NoWaiting:
    """With no table to hold up, an account's next turn comes at once."""

    turn = 0

    async def flushed(self) -> None:
        self.turn += 1


@web.middleware
async def this_machine_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    # Another site can point its own name at this address, and would then be allowed to read.
    if request.host.lower().partition(":")[0] not in (HOST, "localhost"):
        raise web.HTTPForbidden(text=f"Open this page at {HOST} or localhost.")
    response = await handler(request)
    response.headers.update(HEADERS | DOCUMENT_HEADERS)
    return response


def viewer(name: str, index: RecordingIndex) -> web.Application:
    listing = static.asset(".json", json.encode({"name": name, "games": index.games}), level=1)

    def recording(request: web.Request) -> bytes:
        if (number := int(request.match_info["number"])) not in index.places:
            raise web.HTTPNotFound(text="The file has no such game.")
        return index.recording(number)

    async def home(request: web.Request) -> web.Response:
        return web.Response(status=302, headers={"Location": "/recordings"})

    async def games(request: web.Request) -> web.Response:
        return serve(request, listing)

    async def playback(request: web.Request) -> web.Response:
        stored, account = recording(request), Account(HOST, NoWaiting())
        names = index.games[int(request.match_info["number"]) - 1].players
        body = await replays.playback(stored, account, limited=False, names=names)
        return serve(request, static.asset(".json", body, level=1))

    async def download(request: web.Request) -> web.Response:
        return serve(request, static.asset(".json", recording(request), level=1))

    async def suspicion(request: web.Request) -> web.Response:
        chart = await asyncio.to_thread(chart_of, json.decode(recording(request), type=Recording))
        if chart is None:
            raise web.HTTPNoContent
        return serve(request, static.asset(".json", json.encode(chart), level=1))

    game = "/api/replays/{number:[0-9]{1,9}}"
    app = web.Application(middlewares=[this_machine_only])
    app.add_routes(
        [
            web.get("/", home),
            web.get("/recordings", routes.page),
            web.get("/replay/{number}", routes.page),
            web.get("/static/{version}/{name:.+}", routes.static_file),
            web.get("/api/games", routes.games),
            web.get("/api/recordings", games),
            web.get(game, playback),
            web.get(f"{game}.json", download),
            web.get(f"{game}/suspicion", suspicion),
        ]
    )
    return app
