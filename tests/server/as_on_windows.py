"""The server on the paths that it takes on Windows, with a loop that fails as Windows' does."""

import asyncio
from itertools import cycle

from turncoat.cli.main import main
from turncoat.server import event_loop

Loop = asyncio.SelectorEventLoop
sock_accept, resets = Loop.sock_accept, cycle([True, False])


def unusable(*_, **__):
    raise NotImplementedError


async def accept_after_a_reset(loop, listener):
    if next(resets):
        error = OSError(22, "The specified network name is no longer available")
        error.winerror = 64
        # That loop also has a task of its own wait for each accept, which nobody else awaits.
        loop.call_exception_handler({"message": "never retrieved", "exception": error})
        raise error
    return await sock_accept(loop, listener)


if __name__ == "__main__":
    event_loop.WINDOWS = True
    Loop.add_signal_handler = Loop.create_server = unusable
    Loop.sock_accept = accept_after_a_reset
    main()
