"""A player's browser, worked as a person would work it: by what is on the screen."""

import json
import shutil
import time
from pathlib import Path
from random import Random

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from scripts.web_types import messages

# A name that is not localhost, so that Chromium withholds all that it withholds on a LAN.
HOST = "party.test"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TV = {"viewport": {"width": 1920, "height": 1080}}
PATIENCE = 30
expect.set_options(timeout=PATIENCE * 1000)

CUT_TEXT = Path(__file__).with_name("cut_text.js").read_text("utf-8")


def program(name):
    path = shutil.which(name)
    assert path, f"the browser tests need {name} on PATH"
    return path


def launch_chromium(playwright):
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=program("chromium"), args=[rules])


class Phone:
    def __init__(self, browser, site, name, **device):
        self.site, self.name, self.chance = site, name, Random(name)
        self.context = browser.new_context(**{"reduced_motion": "reduce", **PHONE, **device})
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = self.context.new_page()
        self.touch = device.get("has_touch", True)
        language = device.get("locale", "en").split("-")[0]
        self.words = messages(language)
        self.received, self.state, self.errors = [], {}, []
        self.page.on("websocket", self._listen)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._console)

    def _listen(self, socket):
        """`received` has what any socket was sent, and `state` leaves out the narrator's."""
        narrates = False

        def sent(frame):
            nonlocal narrates
            command = json.loads(frame)
            narrates |= bool(command.get("tv") and command.get("name"))

        def received(frame):
            message = json.loads(frame)
            self.received.append(message)
            if message["type"] == "update" and not narrates:
                self.state = {**({} if message.get("reset") else self.state), **message}

        socket.on("framesent", sent)
        socket.on("framereceived", received)

    def _console(self, message):
        # The browser itself reports each try at a server that a test has stopped.
        if message.type == "error" and not message.text.startswith(("WebSocket", "Failed to load")):
            self.errors.append(message.text)

    def __call__(self, selector):
        return self.page.locator(selector).filter(visible=True)

    def text(self, key, **values):
        return self.words[key].format(**values)

    def tap(self, target):
        (target.tap if self.touch else target.click)()

    def button(self, key, **values):
        within = self("dialog") if self("dialog").count() else self.page
        return within.get_by_role("button", name=self.text(key, **values), exact=True).first

    def press(self, key, **values):
        self.tap(self.button(key, **values))

    def press_for(self, key, target):
        """Press a sheet's button that names its target."""
        name = f"{self.text(key)}: {target}"
        self.tap(self("dialog").get_by_role("button", name=name, exact=True))

    def sees(self, key, **values):
        expect(self("#app").get_by_text(self.text(key, **values)).first).to_be_visible()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"{self.name} waited in vain: {self.state}"
            self.page.wait_for_timeout(15)

    def visit(self, path):
        self.page.goto(self.site + path)
        return self

    def host(self, game, query="", button="home.host"):
        self.visit(f"/{query}")
        self.tap(self(f"input[value={game}]"))
        self("input[name=name]").fill(self.name)
        self.press(button)
        expect(self(".room")).to_be_visible()
        return self.page.url.rpartition("/")[2]

    def join(self, room):
        self.visit(f"/r/{room}")
        self("input[name=name]").fill(self.name)
        self.press("door.join")
        expect(self(".lobby")).to_be_visible()
        return self

    def menu(self, key):
        self.press("menu")
        self.press(key)

    def open_group(self, group):
        self.tap(self(f"[data-group={group}] summary"))

    def read_card(self):
        """Turn over the card that was just dealt, and put it away."""
        self.tap(self(".card-back"))
        role = self(".card-face").get_attribute("data-role")
        self.press("card.hide")
        return role

    @property
    def board(self):
        return self.state["board"]

    @property
    def awaited(self):
        return self.state.get("prompt", {}).get("awaited", False)

    def progress(self):
        return self.board["step"], self.awaited, self.state["secrets"].get("choices")

    def choose(self):
        """Pick something, without confirming it yet. Most ballots say yes, so that games move."""
        expect(self(f"[data-step='{self.board['step']}'] .action.yours")).to_be_visible()
        choices = self(".ballot, .held, .action .choice:not(.small), button.seat")
        if self.board["phase"] == "vote":
            self.tap(choices.nth(int(self.chance.random() < 0.2)))
        elif count := choices.count():
            self.tap(choices.nth(self.chance.randrange(count)))

    def move(self):
        before = self.progress()
        self.choose()
        self.tap(self("#confirm, #carry-on"))
        self.until(lambda: self.progress() != before)

    def check_layout(self):
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert not (cut := self.cut_text()), cut

    def cut_text(self):
        return self.page.evaluate(CUT_TEXT)

    def audit(self):
        """What must hold on every screen."""
        self.check_layout()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
        faults = [
            f"{rule['id']} at {node['target']}: {node['failureSummary']}"
            for rule in found["violations"]
            for node in rule["nodes"]
        ]
        assert not faults, "\n".join(faults)


def play(phones, until=lambda: False, before_move=lambda phone: None):
    """Everyone moves when asked to, to the end of the game or until something holds."""
    first = phones[0]

    def is_finished():
        return first.board["outcome"] is not None or until()

    def is_due(phone):
        """Phones hear of a phase one by one, and `until` may ask any of them about it."""
        steps = {each.board["step"] for each in phones if not each.page.is_closed()}
        return phone.awaited and len(steps) == 1

    while True:
        first.until(lambda: is_finished() or any(map(is_due, phones)))
        for phone in phones:
            step = phone.board["step"]
            if is_finished():
                return
            if is_due(phone):
                before_move(phone)
            if is_due(phone) and phone.board["step"] == step:
                phone.move()
