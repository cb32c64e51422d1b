"""Figures for Prometheus. Counting takes a lock, so moves are counted once for a whole commit."""

import socket
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager

import prometheus_client as prometheus
from aiohttp import web
from prometheus_client import Counter, Gauge, Histogram

from turncoat.server import event_loop

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)

SOCKETS = Gauge("turncoat_sockets", "Open sockets, of WebSockets and of HTTP.")
ROOMS = Gauge("turncoat_rooms", "Rooms in memory.")
GAMES = Gauge("turncoat_games", "Games under way in those rooms.")
PLAYERS = Gauge("turncoat_players", "People connected to a seat.")
STALLED = Gauge("turncoat_stalled", "1 while play is paused because nothing can be stored.")
ROOMS_MADE = Counter("turncoat_rooms_made", "Rooms made.", ["manners"])
MOVES = Counter("turncoat_moves", "Moves stored, with those of bots and phases that timed out.")
REFUSALS = Counter("turncoat_refusals", "Clients turned away or cut off.", ["reason"])
FAULTS = Counter("turncoat_faults", "Internal errors. Each is in the log.")
STORE_ERRORS = Counter("turncoat_store_errors", "Attempts at a commit that failed.")
COMMITS = Histogram("turncoat_commit_seconds", "How long commits took.", buckets=SECONDS)
LAG = Histogram("turncoat_lag_seconds", "How late the sweep of each second was.", buckets=SECONDS)


def refused(reason: str) -> None:
    REFUSALS.labels(reason).inc()


@asynccontextmanager
async def serving(
    set_gauges: Callable[[], None], listeners: Iterable[socket.socket]
) -> AsyncIterator[None]:
    """The metrics have a port of their own, since a proxy makes all of the game's port public."""

    async def page(request: web.Request) -> web.Response:
        headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
        set_gauges()
        return web.Response(body=prometheus.generate_latest(), headers=headers)

    prometheus.disable_created_metrics()  # type: ignore[no-untyped-call]
    app = web.Application()
    app.router.add_get("/metrics", page)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    assert runner.server is not None
    async with AsyncExitStack() as stack:
        stack.push_async_callback(runner.cleanup)
        for listener in listeners:
            await stack.enter_async_context(event_loop.accepting(listener, runner.server))
        yield
