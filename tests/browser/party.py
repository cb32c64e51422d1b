"""A server and all who are connected to it."""

from contextlib import ExitStack

from websockets.sync.client import connect

from tests.browser.extras import Extra
from tests.browser.phone import HOST, Phone

NAMES = ["Ada", "Ben", "Chloé", "Dmitri", "Esra", "Femi", "Greta", "Hiro", "Inés", "Jonas"]
NAMES += ["Kofi", "Lena", "Mei", "Noor", "Otto", "Priya", "Quinn", "Rosa", "Sven", "Tariq"]


class Party:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.site = f"http://{HOST}:{server.port}"
        self.phones, self.extras, self.sockets = [], [], ExitStack()

    def phone(self, name="Ada", **device):
        self.phones.append(Phone(self.browser, self.site, name, **device))
        return self.phones[-1]

    def fill(self, room, names, spared=(0,)):
        for name in names:
            socket = connect(f"ws://127.0.0.1:{self.server.port}/play", proxy=None)
            self.extras.append(Extra(self.sockets.enter_context(socket), room, name, spared))

    def gather(self, game, phones, players, query="", names=NAMES, **device):
        """A lobby with the first few players on phones. The first of them hosts."""
        host = self.phone(names[0], **device)
        room = host.host(game, query)
        guests = [self.phone(name, **device).join(room) for name in names[1:phones]]
        self.fill(room, names[phones:players], spared=range(phones))
        host.until(lambda: len(host.state["room"]["players"]) == players)
        return room, [host, *guests]

    def close(self):
        self.sockets.close()
        for phone in self.phones:
            phone.context.close()


def deal(phones):
    """Start the game, and return the roles that the cards show."""
    phones[0].press("lobby.start")
    return [phone.read_card() for phone in phones]
