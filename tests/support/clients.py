"""Small clients of the three dialects, over real sockets."""

import json
import socket

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.memory import take_in

PATIENCE = 20


class Client:
    def __init__(self, url, **settings):
        opening = connect(url, proxy=None, max_queue=None, open_timeout=PATIENCE, **settings)
        self.socket = opening.__enter__()  # It stays open until the test or the server ends it.

    def do(self, type, /, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def receive(self):
        return json.loads(self.socket.recv(PATIENCE))

    def until(self, type):
        """Skip to the next message of this type."""
        while (message := self.receive()).get("type") != type:
            pass
        return message

    def close_code(self):
        """Read to the end, and return the code that the server closed with."""
        try:
            while True:
                self.socket.recv(PATIENCE)
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code


class Shitlerd(Client):
    def __init__(self, server, **settings):
        super().__init__(f"ws://127.0.0.1:{server.port}/socket", **settings)

    def join(self, game, name, token=""):
        self.do("join", game=game, name=name, authtoken=token)
        reply = self.receive()
        self.name, self.token = name, reply.get("authtoken")
        return reply


class Native(Client):
    """Its attributes are the parts of the updates that it has read."""

    room = you = board = secrets = prompt = timer = reveal = token = player = gone = None

    def __init__(self, server, host=None, **settings):
        """With a `host`, it acts as a page that was opened under that name."""
        if host:
            settings["origin"] = f"http://{host}:{server.port}"
            settings["sock"] = socket.create_connection(("127.0.0.1", server.port))
        super().__init__(f"ws://{host or '127.0.0.1'}:{server.port}/play", **settings)
        self.log, self.chat = [], []

    def receive(self):
        take_in(self, message := super().receive())
        return message

    def ask(self, type, /, **fields):
        """Send, read all that follows from it, and return why it was refused, if it was."""
        self.do(type, **fields)
        self.do("ping")
        reason = None
        while (message := self.receive())["type"] != "pong":
            reason = message["reason"] if message["type"] == "refusal" else reason
        return reason

    def wait_for(self, holds):
        while not holds(self):
            self.receive()


class MafiaLines(Client):
    def __init__(self, server, name, cookie=None, **settings):
        headers = {"Cookie": cookie} if cookie else {}
        url = f"ws://127.0.0.1:{server.mafia_port}/"
        super().__init__(url, subprotocols=[name], additional_headers=headers, **settings)
        self.name = name
        self.cookie = self.socket.response.headers["Set-Cookie"].partition(";")[0]

    def receive(self):
        return self.socket.recv(PATIENCE)

    def until(self, tag):
        while not (line := self.receive()).startswith(tag):
            pass
        return line


def shitlerd_table(server, players=5):
    """A table made by /create, with everyone seated."""
    game = server.get("/create")
    clients = [Shitlerd(server) for _ in range(players)]
    for seat, client in enumerate(clients):
        assert client.join(game, f"seat{seat}")["success"]
    return game, clients
