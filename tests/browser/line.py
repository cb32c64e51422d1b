"""A phone's way to the server, which a test can slow down, cut or leave silently dead."""

import socket
import time
from contextlib import suppress
from threading import Thread


class Line:
    def __init__(self, server_port):
        self.server_port, self.delay = server_port, 0
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.sockets, self.websockets, self.deaf = [], [], set()
        Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self.listener.accept()
                server = socket.create_connection(("127.0.0.1", self.server_port))
                self.sockets += [phone, server]
                for ends in ((phone, server), (server, phone)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(2**16):
                if data.startswith(b"GET /play"):
                    self.websockets.append({"commands": source, "answers": sink})
                time.sleep(self.delay)
                if source not in self.deaf:
                    sink.sendall(data)
        hang_up(source, sink)

    def lose(self, what):
        """The open WebSockets lose all `commands` or `answers` from now on. New ones work."""
        self.deaf |= {ends[what] for ends in self.websockets}

    def cut(self):
        hang_up(*(ends["commands"] for ends in self.websockets))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        hang_up(self.listener, *self.sockets)
        for each in (self.listener, *self.sockets):
            each.close()


def hang_up(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
