"""Stock Firefox over WebDriver BiDi, since Playwright needs a build of its own."""

import json
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.browser.phone import PATIENCE, program
from tests.support.server import free_port


class Firefox:
    def __init__(self, socket):
        self.socket, self.ids, self.errors = socket, count(), []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.tab = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv(PATIENCE * 2)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def visit(self, url):
        viewport = {"width": 360, "height": 640}
        self.call("browsingContext.setViewport", context=self.tab, viewport=viewport)
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, script):
        target = {"context": self.tab}
        result = self.call("script.evaluate", expression=script, target=target, awaitPromise=True)
        return result["result"]

    def has(self, selector):
        return self.evaluate(f"!!document.querySelector({selector!r})")["value"]

    def wait_for(self, selector):
        deadline = time.monotonic() + PATIENCE
        while not self.has(selector):
            assert time.monotonic() < deadline, f"no {selector}; errors: {self.errors}"
            time.sleep(0.03)

    def click(self, selector):
        self.wait_for(selector)
        self.wait_for("body:not([style*=pointer-events])")  # The page takes taps again.
        # An animation that a redraw cancels rejects its promise, and is over all the same.
        self.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
        find = f"document.querySelector({selector!r})"
        node = self.evaluate(f"{find}.scrollIntoView({{block: 'center'}}), {find}")
        origin = {"type": "element", "element": {"sharedId": node["sharedId"]}}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        press = [{"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")]
        self._perform("pointer", [move, *press])

    def type(self, text):
        keys = [{"type": f"key{way}", "value": key} for key in text for way in ("Down", "Up")]
        self._perform("key", keys)

    def _perform(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self.call("input.performActions", context=self.tab, actions=[source])


@contextmanager
def launch_firefox(profile):
    port = free_port()
    profile.mkdir()
    # With no names resolved, Firefox cannot call home.
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')
    command = [program("firefox-esr"), "--headless", "--no-remote", "--profile", profile]
    with subprocess.Popen(
        [*command, f"--remote-debugging-port={port}"], stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            assert any("BiDi listening" in line for line in process.stderr), "Firefox did not start"
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
