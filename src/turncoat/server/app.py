"""The server from start to stop."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from turncoat.dialects.native.updates import Site
from turncoat.games.catalogue import descriptors
from turncoat.server import event_loop
from turncoat.server.http import routes
from turncoat.server.live.outbox import STALL
from turncoat.server.live.ownership import Ownership
from turncoat.server.live.registry import RoomRegistry
from turncoat.server.net.handshake_protocol import HandshakeProtocol
from turncoat.server.net.listeners import Listeners, listen, listeners
from turncoat.server.net.service import Http, Service
from turncoat.server.ops import logs, metrics
from turncoat.server.settings import Settings
from turncoat.storage.sqlite.store import SqliteStore
from turncoat.storage.store import StoreError

log = logging.getLogger(__name__)
PURGE_EVERY = 15 * 60.0
# Every table waits for a collection, so the young generations are kept small. Play makes few
# cycles, so a full collection can be rare.
GC_THRESHOLDS = 2000, 2, 400

Announce = Callable[[Site, int | None], None]


def serve(settings: Settings, announce: Announce, ports: Listeners | None = None) -> None:
    """Until a signal comes. `announce` is given the server's address and its Mafia port."""
    event_loop.run(_serve(settings, announce, ports))


async def _serve(settings: Settings, announce: Announce, ports: Listeners | None) -> None:
    asyncio.get_running_loop().set_exception_handler(logs.unhandled)
    with event_loop.stop_signal() as stop:
        async with serving(settings, ports) as (service, mafia_port):
            gc.freeze()
            gc.set_threshold(*GC_THRESHOLDS)
            announce(service.home, mafia_port)
            await stop.wait()


@asynccontextmanager
async def serving(
    settings: Settings, ports: Listeners | None = None
) -> AsyncIterator[tuple[Service, int | None]]:
    main, mafia = ports or listeners(settings)
    port = settings.metrics_port
    private = listen(settings.metrics_address, port) if port else []
    async with running(settings) as service, AsyncExitStack() as stack:
        for listener in main + mafia:
            handshake = partial(HandshakeProtocol, service, listener in mafia)
            await stack.enter_async_context(event_loop.accepting(listener, handshake))
        if private:
            await stack.enter_async_context(
                metrics.serving(service.registry.report_metrics, private)
            )
        yield service, mafia[0].getsockname()[1] if mafia else None


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Service]:
    descriptors()  # Now, so that a broken game is reported at once and no table waits for one.
    async with AsyncExitStack() as stack:
        runner = routes.runner(settings.neutral)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        assert runner.server is not None
        service = await open_service(settings, runner.server)
        registry = service.registry
        stack.push_async_callback(registry.store.close)
        registry.last_expiry = await registry.store.last_expiry()
        stack.callback(registry.bot_pool.close)
        stack.callback(registry.charts.close)
        # If one of these fails the server stops, rather than seem to serve.
        tasks = await stack.enter_async_context(asyncio.TaskGroup())
        chores = (
            registry.outbox.run(),
            sweep(service),
            heed_closures(registry),
            purge(registry),
            service.run(),
        )
        for chore in chores:
            stack.callback(tasks.create_task(chore).cancel)
        yield service
        await service.close()


async def open_service(settings: Settings, http: Http) -> Service:
    if settings.database is None:
        return Service(RoomRegistry(SqliteStore(settings.data), settings, Ownership()), http)
    from turncoat.server.cluster.node import Node

    return await Node.join(settings.database, settings, http)


async def sweep(service: Service) -> None:
    while True:
        due = service.registry.loop.time() + 1
        await asyncio.sleep(1)
        late = max(0, service.registry.loop.time() - due)
        metrics.LAG.observe(late)
        if late > STALL:  # The machine stood still, so nobody could play.
            service.registry.hold_clocks(late)
        service.sweep()


async def heed_closures(registry: RoomRegistry) -> None:
    while True:
        await asyncio.sleep(1)
        with suppress(StoreError):
            await registry.heed_closures()


async def purge(registry: RoomRegistry) -> None:
    while True:
        # The wait comes first, as a machine may boot with a date on which everything has expired.
        await asyncio.sleep(PURGE_EVERY)
        try:
            await registry.purge()
        except StoreError as error:
            log.warning("Expired rooms could not be deleted", extra={"why": str(error)})
