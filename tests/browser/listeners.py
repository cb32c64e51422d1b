"""Browsers whose speech and sound a test can hear."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.phone import Phone
from tests.support.memory import ROOM, Venue

DELIVER = """async (frames) => {
  for (const [n, texts] of frames.entries())
    for (const data of texts) await sockets[n].onmessage?.({ data });
}"""


def give_voice(phone, script=""):
    sources = [Path(__file__).with_name(name) for name in ("stand_ins.js", "speech.js")]
    stand_ins = "".join(path.read_text("utf-8") for path in sources)
    phone.page.add_init_script(f"{stand_ins}device.refusing = false; {script}")
    return phone


def said(phone):
    return phone.page.evaluate("speech.said.map(({text}) => text)")


def is_night_heard(phone):
    return {0: False, 1: True}[phone.page.evaluate("device.loops.size")]


class Evening:
    """A room in memory, and browsers whose clocks move only with its own."""

    def __init__(self, party, names, game="mafia", preset="village", seed=0, **changes):
        self.party, self.venue, self.listeners = party, Venue(seed), []
        self.peers = [self.venue.native() for _ in names]
        setup = {"preset": preset, "changes": changes}
        assert self.peers[0].do("create", game=game, name=names[0], setup=setup) is None
        for peer, name in zip(self.peers[1:], names[1:], strict=True):
            assert peer.do("join", room=ROOM, name=name) is None

    def listen(self, seat=None, script="", **device):
        """A TV, or the phone of a seat, with its narrator on and its greeting over."""
        listener = Listener(self, seat, script, **device)
        self.listeners.append(listener)
        if seat is not None:
            self.peers[seat] = listener.peers[0]
        return listener

    def wait(self, seconds):
        """Every browser hears the news, and then the time passes."""
        for listener in self.listeners:
            listener.relay()
            listener.page.clock.run_for(int(seconds * 1000))
        self.venue.wait(seconds)

    def host(self, command, **fields):
        assert self.peers[0].do(command, **fields) is None

    @property
    def board(self):
        return self.peers[0].board

    def move(self):
        assert next(peer for peer in self.peers if peer.prompt["awaited"]).act() is None

    def play_to(self, phase):
        """In no time at all, with each phase told to the browsers."""
        while self.board["phase"] != phase:
            step = self.board["step"]
            while self.board["step"] == step:
                self.move()
            self.wait(0)


class Listener(Phone):
    def __init__(self, evening, seat, script, **device):
        super().__init__(evening.party.browser, evening.party.site, "Ada", **device)
        evening.party.phones.append(self)
        self.venue, self.peers = evening.venue, []
        if seat is not None:
            token = json.dumps(evening.peers[seat].token)
            script += f"localStorage['turncoat.seat.{ROOM.lower()}'] = {token!r};"
        give_voice(self, script)
        self.page.add_init_script(path=Path(__file__).with_name("relayed_socket.js"))
        self.page.clock.install(time=0)
        self.visit(f"/{'tv' if seat is None else 'r'}/{ROOM}")
        self.until(lambda: self.relay() or self("[data-stage]").count())
        if seat is not None:
            self.press("menu")
        self.press("narrator.on")
        self.until(lambda: self.relay() or self(".caption").count())
        expect(self(".caption")).to_have_text(self.text("narrator.hello"))
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 2)
        self.page.clock.run_for(20_000)
        self.began = self.page.evaluate("performance.now()")

    def relay(self):
        """Each of the page's sockets has a real session of its own."""
        sent = self.page.evaluate("sockets.map(({sent}) => sent.splice(0))")
        self.peers += [self.venue.native() for _ in sent[len(self.peers) :]]
        for peer, texts in zip(self.peers, sent, strict=True):
            for text in texts:
                peer.write(text)
        self.page.evaluate(DELIVER, [peer.lines() for peer in self.peers])

    def hear(self):
        """What was spoken since it was last asked, after the greeting, with the second it began."""
        lines = self.page.evaluate("speech.said.splice(0)")
        timed = [(line["text"], round(line["at"] - self.began) / 1000) for line in lines]
        return [(text, second) for text, second in timed if second >= 0]

    def lines(self):
        return [text for text, _ in self.hear()]
