"""Play a little of each game in Chromium, and save the pictures in docs/images.

Run it from the project's folder: python -m scripts.screenshots
"""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.party import Party, deal
from tests.browser.phone import LAPTOP, TV, Phone, launch_chromium, play
from tests.support.server import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
TALL_PHONE = {"viewport": {"width": 390, "height": 760}, "device_scale_factor": 1.5}
WEREWOLF = "?game=mafia&preset=balanced&theme=werewolf&reveal=role"


def save(phone: Phone, name: str) -> None:
    phone.page.wait_for_timeout(300)
    phone.page.evaluate("scrollTo(0, 0)")
    phone.page.screenshot(path=IMAGES / f"{name}.png")


def reach(party: Party, game: str, players: int, query: str, wanted, **device):
    """Deal games until one comes to the wanted moment with the host to move."""
    room, [host] = party.gather(game, 1, players, query, **device)
    deal([host])
    while True:
        play([host], until=lambda: host.awaited and wanted(host.board))
        if host.board["outcome"] is None:
            host.choose()
            host(".scene").evaluate("scene => scene.scrollTo(0, 0)")
            return room, host
        host.press("ending.again")
        host.read_card()


def in_session(board) -> bool:
    return board["phase"] == "president_discard" and min(board["liberal"], board["fascist"]) > 0


def late_vote(board) -> bool:
    return board["phase"] == "vote" and board["round"] > 4 and board["liberal"] > 0


def second(phase: str):
    return lambda board: board["phase"] == phase and board["day"] == 2


def talk_and_suspicion(party: Party) -> None:
    _, host = reach(party, "secret-hitler", 7, "", late_vote, **TALL_PHONE)
    for extra, key in zip(party.extras[::-1], ("suspect", "trust", "ask_hand"), strict=False):
        extra.send("say", phrase={"key": f"hitler.{key}", "seats": [2]})
    host.tap(host(".dock button").last)
    save(host, "phrases")
    host.press("close")
    play([host])
    host(".suspicion").evaluate("chart => chart.scrollIntoView()")
    save(host, "suspicion")


def front_page_and_neutral_theme(party: Party) -> None:
    visitor = party.phone(**TALL_PHONE).visit("/")
    visitor.sees("home.tagline")
    save(visitor, "front-page")

    _, host = reach(party, "secret-hitler", 5, "?game=owls-and-foxes", in_session, **TALL_PHONE)
    save(host, "owls-and-foxes")


def take_pictures(party: Party) -> None:
    talk_and_suspicion(party)
    front_page_and_neutral_theme(party)

    _, host = reach(party, "secret-hitler", 6, "", in_session, **TALL_PHONE)
    save(host, "secret-hitler")

    _, host = reach(party, "secret-hitler", 8, "", late_vote, **LAPTOP)
    party.extras[-2].send("say", text="I was handed two fascist policies, honestly.")
    party.extras[-4].send("say", text="That is what you said last time.")
    save(host, "laptop")

    _, host = reach(party, "mafia", 10, "", second("night"), **TALL_PHONE)
    save(host, "mafia-night")
    host.press("card")
    save(host, "role-card")

    room, _ = reach(party, "mafia", 12, WEREWOLF, second("open_ballot"))
    tv = party.phone("TV", **TV, device_scale_factor=2 / 3).visit(f"/tv/{room}")
    tv.sees("mafia.phase.open_ballot")
    save(tv, "tv")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
        closing(Party(browser, server)) as party,
    ):
        take_pictures(party)
