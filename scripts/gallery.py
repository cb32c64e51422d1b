"""Take a picture of every phase and result at every size, and lay them out on contact sheets.

Run it from the project's folder: python -m scripts.gallery FOLDER
"""

from base64 import b64encode
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import sync_playwright

from scripts import bundle
from tests.browser import party as people
from tests.browser.phone import launch_chromium
from tests.browser.scenes import NAMES, SIZES, TABLES, Screen, scenes
from tests.support.server import Server

SHEET_WIDTH = 2000
COLUMNS = {"small": 6, "tall": 5, "side": 3, "tv": 3}


def picture(screen: Screen, scene) -> bytes:
    screen.show(scene)
    if (seats := screen("button.seat")).count() and not scene.result:
        seats.first.dispatch_event("click")
    return screen.page.screenshot(animations="disabled", type="jpeg", quality=85)


def contact_sheet(browser, pictures: dict[str, bytes], columns: int, path: Path) -> None:
    cells = "".join(
        f"<div>{name}<img width=100% src='data:image/jpeg;base64,{b64encode(data).decode()}'></div>"
        for name, data in pictures.items()
    )
    grid = f"display: grid; grid-template-columns: repeat({columns}, 1fr); gap: 8px"
    with closing(browser.new_page(viewport={"width": SHEET_WIDTH, "height": 100})) as page:
        page.set_content(f"<body style='{grid}'>{cells}")
        page.screenshot(path=path, full_page=True)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--game", "games", multiple=True, type=click.Choice(TABLES), default=list(TABLES))
@click.option("--size", "sizes", multiple=True, type=click.Choice(SIZES), default=list(SIZES))
@click.option("--language", default="en")
@click.option("--only", default="", help="Only the scenes whose names hold this.")
@click.option("--short-names", is_flag=True)
def main(folder, games, sizes, language, only, short_names) -> None:
    bundle.refresh()
    folder.mkdir(parents=True, exist_ok=True)
    names = tuple(people.NAMES if short_names else NAMES)
    with (
        TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
        closing(people.Party(browser, server)) as party,
    ):
        for game, size in ((game, size) for game in games for size in sizes):
            screen = Screen(party, size == "tv", locale=language, reduced_motion="no-preference")
            screen.resize(size)
            wanted = {name: scene for name, scene in scenes(game, names).items() if only in name}
            pictures = {name: picture(screen, scene) for name, scene in wanted.items()}
            screen.context.close()
            for name, data in pictures.items():
                (folder / f"{game}-{size}-{name}.jpg").write_bytes(data)
            contact_sheet(browser, pictures, COLUMNS[size], folder / f"{game}-{size}.png")
            click.echo("\n".join([str(folder / f"{game}-{size}.png"), *screen.errors]))


if __name__ == "__main__":
    main()
