"""How soon a newcomer, and a player who returns to a game, can use a link over a slow line."""

import asyncio
import json
import statistics
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import click
from playwright.sync_api import Browser, BrowserContext, sync_playwright

from tests.browser.phone import HOST, PHONE, Phone, launch_chromium
from tests.support.server import Server

ROUND_TRIP = 0.150
BYTES_A_SECOND = 1_600_000 / 8
PACKET = 1460
# Notes when each thing is first painted, in milliseconds since the link was opened.
STOPWATCH = """
window.shown = {};
const SIGNS = {
  field: () => document.querySelector("input[name=name]"),
  players: () => document.querySelector(".pitch .player"),
  poster: () => document.querySelector("img.picture")?.naturalWidth,
  table: () => document.querySelector(".table .seat"),
};
function look() {
  for (const [name, isThere] of Object.entries(SIGNS))
    if (isThere())
      requestAnimationFrame(() => setTimeout(() => (shown[name] ??= performance.now())));
}
new MutationObserver(look).observe(document, { childList: true, subtree: true });
document.addEventListener("load", look, { capture: true });
"""
COLUMNS = {
    "field": "The name field can be used",
    "players": "The players show",
    "poster": "The poster shows",
    "table": "A returning player's table shows",
}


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


def visit(context: BrowserContext, link: str, *awaited: str) -> dict[str, float]:
    with context.new_page() as page:
        page.add_init_script(STOPWATCH)
        page.goto(link, wait_until="commit")
        while set(awaited) - (shown := page.evaluate("window.shown ?? {}")).keys():
            assert page.evaluate("performance.now()") < 30_000, "the room did not show"
            page.wait_for_timeout(250)
        page.wait_for_load_state("networkidle")
        return {name: shown[name] / 1000 for name in awaited}


def seat_in_a_game(browser: Browser, site: str) -> tuple[str, dict[str, str]]:
    """A running game's room, and all that its one person's browser has stored."""
    player = Phone(browser, site, "Ben")
    room = player.host("mafia", button="home.bots")
    player.read_card()
    stored = player.page.evaluate("({ ...localStorage })")
    player.context.close()
    return room, stored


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
        near, far = f"http://{HOST}:{server.port}", f"http://{HOST}:{port}"
        lobby = Phone(browser, near, "Ada").host("mafia")
        game, stored = seat_in_a_game(browser, near)
        times: dict[str, list[dict[str, float]]] = {"First": [], "Second": []}
        for _ in range(runs):
            with (
                browser.new_context(**PHONE, locale=locale) as newcomer,
                browser.new_context(**PHONE, locale=locale) as player,
            ):
                player.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
                for visits in times.values():
                    shown = visit(newcomer, f"{far}/r/{lobby}", "field", "players", "poster")
                    visits.append(shown | visit(player, f"{far}/r/{game}", "table"))
    print("Medians, and in brackets the best. A first visit has an empty cache.\n")
    print(f"| Visit | {' | '.join(COLUMNS.values())} |\n|---{'|---' * len(COLUMNS)}|")
    for name, visits in times.items():
        columns = ([shown[column] for shown in visits] for column in COLUMNS)
        cells = (f"{statistics.median(each):.2f} s ({min(each):.2f} s)" for each in columns)
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
