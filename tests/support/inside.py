"""A real server on a thread of the test's process, whose clock moves only when the test says."""

import asyncio
import threading
import time
from contextlib import AsyncExitStack
from unittest.mock import patch

import uvloop

from tests.support.clients import PATIENCE
from tests.support.server import Server
from turncoat.cli.serve import serve
from turncoat.server import app


class Loop(uvloop.Loop):
    now = 1000.0

    def time(self):
        return self.now


class Inside(Server):
    def start(self):
        arguments = self.command[self.command.index("serve") + 1 :]
        with patch.object(app, "serve") as read, patch("turncoat.server.ops.logs.configure"):
            serve.main(arguments, standalone_mode=False)
        self.loop, self.stopping, ready = Loop(), asyncio.Event(), threading.Event()
        running = self._serve(read.call_args.args[0], ready)
        self.thread = threading.Thread(target=self.loop.run_until_complete, args=[running])
        self.thread.start()
        assert ready.wait(PATIENCE)
        return self

    async def _serve(self, settings, ready):
        self.errors = []
        self.loop.set_exception_handler(lambda _, context: self.errors.append(context))
        async with AsyncExitStack() as stack:
            with patch.object(app, "sweep", lambda _: asyncio.sleep(0)):
                self.service, _ = await stack.enter_async_context(app.serving(settings))
            self.registry, self.connections = self.service.registry, self.service.connections
            ready.set()
            await self.stopping.wait()
        for visitor in list(self.connections.sockets):
            visitor.transport.abort()
        await asyncio.sleep(0)

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE)

    def call(self, function, *arguments):
        async def calling():
            return function(*arguments)

        return self.run(calling())

    def wait(self, seconds):
        """Let that much time pass, with a sweep for each second."""

        async def passing():
            for _ in range(seconds):
                self.loop.now += 1
                self.service.sweep()
                await asyncio.sleep(0)

        self.run(passing())

    def settle(self):
        self.run(self.registry.outbox.flushed())

    def kill(self):
        self.loop.call_soon_threadsafe(self.stopping.set)
        self.thread.join()
        self.loop.close()
        assert not self.errors, self.errors


def eventually(holds):
    deadline = time.monotonic() + PATIENCE
    while not (result := holds()):
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.01)
    return result
