"""How soon a room's link can be used in Chromium, over a slow line."""

import asyncio
import statistics
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import click
from playwright.sync_api import BrowserContext, sync_playwright

from tests.browser.phone import HOST, PHONE, Phone, launch_chromium
from tests.support.server import Server

ROUND_TRIP = 0.150
BYTES_A_SECOND = 1_600_000 / 8
PACKET = 1460
# Notes when each thing is first painted, in milliseconds since the link was opened.
STOPWATCH = """
window.shown = {};
new MutationObserver(() => {
  for (const [name, selector] of [["field", "input[name=name]"], ["room", ".poster img, .lobby"]])
    if (document.querySelector(selector))
      requestAnimationFrame(() => setTimeout(() => (shown[name] ??= performance.now())));
}).observe(document, { childList: true, subtree: true });
"""


class Direction:
    """One way along the line. All connections share its bandwidth."""

    def __init__(self) -> None:
        self.free_at = 0.0

    async def carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, opens_at: float = 0
    ) -> None:
        loop = asyncio.get_running_loop()
        await asyncio.sleep(opens_at - loop.time())
        with suppress(ConnectionError):
            while packet := await source.read(PACKET):
                self.free_at = max(self.free_at, loop.time()) + len(packet) / BYTES_A_SECOND
                loop.call_at(self.free_at + ROUND_TRIP / 2, sink.write, packet)
                await asyncio.sleep(self.free_at - loop.time())
        await asyncio.sleep(ROUND_TRIP / 2)
        sink.close()


@contextmanager
def slow_line(port: int) -> Iterator[int]:
    """A port that leads to `port`. Unlike DevTools' throttling, it charges for TCP's handshake."""
    loop, up, down = asyncio.new_event_loop(), Direction(), Direction()

    async def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        opens_at = loop.time() + ROUND_TRIP
        replies, requests = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(up.carry(reader, requests, opens_at), down.carry(replies, writer))

    listener = loop.run_until_complete(asyncio.start_server(connected, "127.0.0.1", 0))
    Thread(target=loop.run_forever, daemon=True).start()
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        loop.call_soon_threadsafe(listener.close)


def visit(context: BrowserContext, link: str) -> tuple[float, float]:
    with context.new_page() as page:
        page.add_init_script(STOPWATCH)
        page.goto(link, wait_until="commit")
        while len(shown := page.evaluate("window.shown ?? {}")) < 2:
            assert page.evaluate("performance.now()") < 30_000, "the room did not show"
            page.wait_for_timeout(250)
        page.wait_for_load_state("networkidle")
        return shown["field"] / 1000, shown["room"] / 1000


@click.command(help=__doc__)
@click.option("--runs", default=5, show_default=True)
@click.option("--locale", default="ru", show_default=True, help="Russian is the largest.")
def main(runs: int, locale: str) -> None:
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        slow_line(server.port) as port,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        room = Phone(browser, f"http://{HOST}:{server.port}", "Ada").host("mafia")
        link, times = f"http://{HOST}:{port}/r/{room}", []
        for _ in range(runs):
            with browser.new_context(**PHONE, locale=locale) as context:
                times.append([visit(context, link), visit(context, link)])
    print("| Visit | Name field: median (best) | The room's poster and players |\n|---|---|---|")
    for name, visits in zip(("First", "Second"), zip(*times, strict=True), strict=True):
        columns = zip(*visits, strict=True)
        cells = (f"{statistics.median(each):.2f} s ({min(each):.2f} s)" for each in columns)
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
