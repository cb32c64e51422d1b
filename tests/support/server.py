"""A real server in a process of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from random import SystemRandom
from urllib.request import ProxyHandler, build_opener

COMMAND = [sys.executable, "-m", "turncoat"]
open_url = build_opener(ProxyHandler({})).open


def free_port() -> int:
    """Below the range that outgoing connections use, so that it stays free over a restart."""
    while True:
        port = SystemRandom().randrange(11_000, 29_000)  # Browsers refuse port 10080.
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Server:
    def __init__(self, folder, *arguments, command=COMMAND):
        self.port, self.mafia_port = free_port(), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data, self.output = folder / "data", folder / f"server-{self.port}.log"
        self.command = [
            *(*command, "serve", "--address", "127.0.0.1", "--port", str(self.port)),
            *("--mafia-port", str(self.mafia_port), "--data", str(self.data)),
            *map(str, arguments),
        ]
        self.process = None

    def start(self):
        with self.output.open("ab") as output:
            self.process = subprocess.Popen(
                self.command, stdout=output, stderr=output, start_new_session=True
            )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                self.get("/healthz")
                return self
            time.sleep(0.03)
        self.kill()
        raise RuntimeError(f"the server did not start:\n{self.log()}")

    def get(self, path):
        with open_url(self.url + path, timeout=30) as reply:
            return reply.read().decode()

    def log(self):
        return self.output.read_text()

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def restart(self):
        self.kill()
        return self.start()

    def stop(self):
        """Ask it to shut down, and return its exit code."""
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
