"""Several nodes on the same ports, each started again if it ends."""

import asyncio
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait

from msgspec.structs import replace

from turncoat.server import app
from turncoat.server.event_loop import BACKLOG
from turncoat.server.net import origins
from turncoat.server.net.listeners import Listeners, listen, listeners
from turncoat.server.settings import CannotServe, Settings
from turncoat.storage.postgres.store import PostgresStore
from turncoat.storage.store import StoreError

log = logging.getLogger(__name__)
PAUSE = (
    1.0  # Seconds between two starts of one worker, so that one that cannot start does not spin.
)
LAST_CHANCE = 10.0  # Seconds that a worker has to shut down before it is killed.


def spread(sockets: list[socket.socket], count: int) -> list[list[socket.socket]]:
    """The listeners of each worker. Linux deals connections evenly among separate sockets on one
    port, but not among processes that share a socket, so there each worker gets its own."""
    if sys.platform != "linux":
        return [sockets] * count
    places = [(opened.getsockname(), opened.family) for opened in sockets]
    for opened in sockets:
        opened.close()
    return [
        [
            socket.create_server(place, family=family, backlog=BACKLOG, reuse_port=True)
            for place, family in places
        ]
        for _ in range(count)
    ]


def own_ports(settings: Settings, number: int) -> Settings:
    """A worker must be reachable by itself for metrics and for other nodes, so it adds its number
    to those ports. They are tried here, so that a taken one stops the start with one message."""
    (host, port), metrics = settings.node_address, settings.metrics_port
    if max(port, metrics or 0) + number > 65535:
        raise CannotServe("each worker needs a port of its own, and 65535 is the last")
    own = replace(
        settings,
        node_address=(host, port and port + number),
        metrics_port=metrics and metrics + number,
    )
    trial = listen(*own.node_address)
    trial += listen(own.metrics_address, own.metrics_port) if own.metrics_port else []
    for opened in trial:
        opened.close()
    return own


def work(settings: Settings, ports: Listeners, configure_logs: Callable[[], None]) -> None:
    configure_logs()
    threading.Thread(target=stop_with_parent, daemon=True).start()
    try:
        app.serve(settings, lambda *_: None, ports)
    except (CannotServe, StoreError) as error:
        log.error("A worker cannot start", extra={"why": str(error)})
        sys.exit(1)


def stop_with_parent() -> None:
    """A supervisor that is killed cannot stop its workers, which would then keep the ports."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


class NodeProcess:
    """The supervisor keeps a worker's listeners open, so a client that connects while the worker
    restarts waits in the backlog and is not refused."""

    def __init__(self, *arguments: object) -> None:
        self.arguments = arguments
        self.start()

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.process = context.Process(target=work, args=self.arguments)
        self.process.start()
        self.started = time.monotonic()

    def revive(self) -> None:
        if (code := self.process.exitcode) is not None:
            log.warning("A worker ended, and starts again", extra={"code": code})
            time.sleep(max(0, self.started + PAUSE - time.monotonic()))
            self.process.close()
            self.start()


def supervise(
    settings: Settings, count: int, configure_logs: Callable[[], None], announce: app.Announce
) -> None:
    """Run workers until a signal comes. The ports and the database are tried first, as a fault in
    them would otherwise make every worker fail and start again without end."""
    assert settings.database is not None
    main, mafia = listeners(settings)
    mafia_port = mafia[0].getsockname()[1] if mafia else None
    all_settings = [own_ports(settings, number) for number in range(count)]
    all_ports = zip(spread(main, count), spread(mafia, count), strict=True)
    asyncio.run(PostgresStore.open(settings.database))
    workers: list[NodeProcess] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            for own, ports in zip(all_settings, all_ports, strict=True):
                workers.append(NodeProcess(own, ports, configure_logs))
            announce(origins.home(settings), mafia_port)
            while True:
                wait([worker.process.sentinel for worker in workers])
                for worker in workers:
                    worker.revive()
    finally:
        stop()


def stop() -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    processes, deadline = multiprocessing.active_children(), time.monotonic() + LAST_CHANCE
    for process in processes:
        process.terminate()
    for process in processes:
        process.join(max(0, deadline - time.monotonic()))
        process.kill()
