"""A player who taps twice, presses Back, reloads and leaves drafts, on a bad line.

It notes what it meant by each move and message, from what its screen showed at the time.
"""

from itertools import count
from random import Random

from playwright.sync_api import expect

from tests.browser.line import Line
from tests.browser.phone import HOST

LAG = 0.15  # Seconds each way, when the line is slow.


def on_a_line(party, name="Ada", **device):
    """A phone, and its own line to the server."""
    line = party.sockets.enter_context(Line(party.server.port))
    phone = party.phone(name, **device)
    phone.site = f"http://{HOST}:{line.port}"
    return phone, line


def shuffled_forever(chance, things):
    """Each comes once before any comes again, so even a short game meets most."""
    while True:
        yield from chance.sample(things, len(things))


class Clumsy:
    def __init__(self, party, seed):
        self.phone, self.line = on_a_line(party)
        self.page, self.chance = self.phone.page, Random(seed)
        self.moves, self.messages, self.roles = [], [], set()
        self.drafts, self.numbers = {}, count()
        troubles = [self.lag, self.lose_it, self.lose_its_answer, self.reload_meanwhile]
        self.troubles = shuffled_forever(self.chance, [*troubles, lambda send: send()])
        fidgets = [self.go_back, self.reload, self.look_at_card]
        self.fidgets = shuffled_forever(self.chance, fidgets)

    def host(self, query):
        self.phone.visit(f"/{query}")
        self.phone("input[name=name]").fill(self.phone.name)
        self.line.delay = LAG
        self.phone.button("home.host").dblclick()
        self.phone("input[name=name]").evaluate_all("all => all[0]?.form.requestSubmit()")
        expect(self.phone("[data-stage=lobby]")).to_be_visible()
        self.line.delay = 0
        return self.phone.state["room"]["name"]

    def start(self):
        self.phone.button("lobby.start").dblclick()
        self.roles.add(self.phone.read_card())
        self.page.add_locator_handler(
            self.phone(".card-back"), lambda: self.roles.add(self.phone.read_card())
        )

    # What may befall a command.

    def lag(self, send):
        self.line.delay = LAG
        send()

    def lose_it(self, send):
        self.line.lose("commands")
        send()
        self.line.cut()

    def lose_its_answer(self, send):
        self.line.lose("answers")
        send()
        self.line.cut()

    def reload_meanwhile(self, send):
        self.line.lose(self.chance.choice(["commands", "answers"]))
        send()
        self.reload()

    def send(self, button, has_arrived):
        button.click(trial=True)
        next(self.troubles)(button.dblclick)
        self.phone.until(has_arrived)
        self.line.delay = 0
        expect(self.page.get_by_text(self.phone.text("sending"))).to_have_count(0)
        expect(self.phone(".toast")).to_have_count(0, timeout=1000)

    # What it does between moves.

    def reload(self):
        self.page.reload()
        expect(self.phone("[data-step]")).to_be_visible()

    def go_back(self):
        self.page.go_back()
        if "/r/" not in self.page.url:
            expect(self.phone("input[name=name]")).to_be_visible()
            self.page.go_forward()
        expect(self.phone("[data-step]")).to_be_visible()

    def look_at_card(self):
        self.phone("#card").dblclick()
        self.roles.add(self.phone(".card-face").get_attribute("data-role"))
        self.phone.button("card.hide").dblclick()

    def talk(self):
        """Send the draft that was left for whoever is listening now, or else leave one."""
        phone = self.phone
        for channel in phone.state["prompt"]["channels"]:
            if channel == "table":
                phone.tap(self.page.get_by_role("button", name=phone.text("chat")).first)
            else:
                phone.press("chat.private")
            box = phone("dialog").get_by_placeholder(phone.text(f"chat.to.{channel}"))
            expect(box).to_have_value(draft := self.drafts.pop(channel, ""))
            if draft:
                self.messages.append((channel, draft))
                self.send(phone.button("chat.send"), lambda: self.messages[-1] in self.said())
            else:
                self.drafts[channel] = f"for the {channel}, {next(self.numbers)}"
                box.fill(self.drafts[channel])
            if phone("dialog").count():
                phone.button("close").dblclick()

    def said(self):
        """Its own lines, as the server has told them since this page last caught up."""
        lines = []
        for message in self.phone.received:
            lines = [*([] if message.get("reset") else lines), *message.get("chat", [])]
        own = [said["speech"] for said in lines if said["name"] == self.phone.name]
        return [(speech.get("channel", "table"), speech["text"]) for speech in own]

    # Its moves.

    def choose(self):
        """Pick a move on the screen, and return what the player would take it to be."""
        phone, moves = self.phone, self.phone.state["prompt"]["moves"]
        expect(
            phone(f"[data-step='{phone.board['step']}'] :is(#confirm, #carry-on)")
        ).to_be_visible()
        if phone("#carry-on").count():
            return moves[0]
        if "target" not in moves[0]:
            # Ballots say yes, so that the game moves.
            index = 0 if phone.board["phase"] == "vote" else self.chance.randrange(len(moves))
            phone(".action .choice:not(.small)").nth(index).dblclick()
            return moves[index]
        for action in phone.state["secrets"].get("tonight", ()):
            if self.page.get_by_text(phone.text(f"mafia.ask.{action}")).count():
                moves = [move for move in moves if move["action"] == action]
        move = self.chance.choice([move for move in moves if move["target"] is not None])
        phone(f"[data-seat='{move['target']}'] button").dblclick()
        expect(phone("#confirm")).to_contain_text(
            phone.state["room"]["players"][move["target"]]["name"]
        )
        return move

    def move(self):
        before = self.phone.progress()
        self.moves.append(self.choose())
        self.send(self.phone("#confirm, #carry-on"), lambda: self.phone.progress() != before)

    def play(self):
        phone = self.phone
        for turn in count():
            phone.until(lambda: phone.awaited or phone.board["outcome"])
            if phone.board["outcome"]:
                return
            if turn % 3 == 0 or phone.board["phase"] == "night":
                self.talk()
            if turn % 3 == 1:
                next(self.fidgets)()
            self.move()
