"""The server from start to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from aiohttp import web

from turncoat.dialects.native.updates import Site
from turncoat.server import logs, metrics, pages
from turncoat.server.door import Door
from turncoat.server.front import Front
from turncoat.server.hall import Hall
from turncoat.server.listeners import BACKLOG, Listeners, listen, listeners
from turncoat.server.outbox import STALL
from turncoat.server.settings import Settings
from turncoat.storage.sqlite import SqliteStore
from turncoat.storage.store import StoreError

log = logging.getLogger(__name__)
PURGE_EVERY = 15 * 60.0

Announce = Callable[[Site, int | None], None]


def serve(settings: Settings, announce: Announce, ports: Listeners | None = None) -> None:
    """Until a signal comes. `announce` is given the server's address and its Mafia port."""
    if sys.platform == "win32":
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(settings, announce, ports))
    else:
        import uvloop

        uvloop.run(_serve(settings, announce, ports))


async def _serve(settings: Settings, announce: Announce, ports: Listeners | None) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    loop.set_exception_handler(logs.unhandled)
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            loop.add_signal_handler(number, stop.set)
    async with serving(settings, ports) as (door, mafia_port):
        gc.freeze()
        gc.set_threshold(20_000)  # Play makes few cycles, so looking for them often is wasted.
        announce(door.home, mafia_port)
        await stop.wait()


@asynccontextmanager
async def serving(
    settings: Settings, ports: Listeners | None = None
) -> AsyncIterator[tuple[Door, int | None]]:
    loop = asyncio.get_running_loop()
    main, mafia = ports or listeners(settings)
    port = settings.metrics_port
    private = listen(settings.metrics_address, port) if port else []
    async with running(settings) as door, AsyncExitStack() as stack:
        for listener in main + mafia:
            front = partial(Front, door, listener in mafia)
            server = await loop.create_server(front, sock=listener, backlog=BACKLOG)
            stack.callback(server.close)
        if private:
            await stack.enter_async_context(metrics.serving(door.hall, private))
        yield door, mafia[0].getsockname()[1] if mafia else None


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Door]:
    async with AsyncExitStack() as stack:
        runner = web.AppRunner(pages.application(), access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        assert runner.server is not None
        door = await open_door(settings, runner.server)
        hall = door.hall
        stack.push_async_callback(hall.store.close)
        stack.callback(hall.thinkers.close)
        # If one of these fails the server stops, rather than seem to serve.
        tasks = await stack.enter_async_context(asyncio.TaskGroup())
        chores = hall.outbox.run(), sweep(door), heed_closures(hall), purge(hall), door.keep_open()
        for chore in chores:
            stack.callback(tasks.create_task(chore).cancel)
        yield door
        await door.close()


async def open_door(settings: Settings, http: Callable[[], asyncio.Protocol]) -> Door:
    if settings.database is None:
        return Door(Hall(SqliteStore(settings.data), settings), http)
    from turncoat.server.cluster.node import Node

    return await Node.join(settings.database, settings, http)


async def sweep(door: Door) -> None:
    while True:
        due = door.hall.loop.time() + 1
        await asyncio.sleep(1)
        late = max(0, door.hall.loop.time() - due)
        metrics.LAG.observe(late)
        if late > STALL:  # The machine stood still, so nobody could play.
            door.hall.hold_clocks(late)
        door.sweep()


async def heed_closures(hall: Hall) -> None:
    while True:
        await asyncio.sleep(1)
        with suppress(StoreError):
            await hall.heed_closures()


async def purge(hall: Hall) -> None:
    while True:
        await asyncio.sleep(PURGE_EVERY)  # First, since a machine may boot with the wrong date.
        try:
            await hall.purge()
        except StoreError as error:
            log.warning("Expired rooms could not be deleted", extra={"why": str(error)})
