"""A server in a process of its own, held to one core, and what it uses."""

import os
import re
import shlex
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Self

import psutil

from benchmarks.load.loopback import HOST
from tests.support.server import free_port

TURNCOAT = (
    f"{shlex.quote(sys.executable)} -m turncoat serve"
    " --address {host} --port {port} --mafia-port {mafia_port} --data {data}"
)
START_SECONDS = 60
FAULT = re.compile(r"\b(error|critical|traceback)\b", re.IGNORECASE)


class Cpu(NamedTuple):
    user: float
    kernel: float


class Server:
    """`command` may name {host}, {port}, {mafia_port} and {data}."""

    def __init__(self, command: str = TURNCOAT, cores: Sequence[int] = ()) -> None:
        self.folder = TemporaryDirectory(prefix="turncoat-benchmark-")
        self.data, self.log = Path(self.folder.name, "data"), Path(self.folder.name, "log")
        self.port, self.mafia_port = free_port(), free_port()
        places = {"host": HOST, "port": self.port, "mafia_port": self.mafia_port, "data": self.data}
        self.command = [word.format(**places) for word in shlex.split(command)]
        if cores:
            self.command[:0] = ["taskset", "--cpu-list", ",".join(map(str, cores))]

    def start(self) -> None:
        """Return once its port takes connections, which it may not yet answer."""
        defaults = {k: v for k, v in os.environ.items() if not k.startswith("TURNCOAT_")}
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, env=defaults, process_group=0
            )
        end = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < end:
            with suppress(OSError), socket.create_connection((HOST, self.port)):
                return
            time.sleep(0.005)
        self.kill()
        raise ChildProcessError(f"{shlex.join(self.command)} did not start\n{self.log.read_text()}")

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        self.kill()
        if error is not None:
            error.add_note(f"The server's last output:\n{self.log.read_text()[-2000:]}")
        self.folder.cleanup()

    def _processes(self) -> list[psutil.Process]:
        first = psutil.Process(self.process.pid)
        return [first, *first.children(recursive=True)]

    def cpu(self) -> Cpu:
        """Seconds so far."""
        times = [process.cpu_times() for process in self._processes()]
        return Cpu(sum(t.user for t in times), sum(t.system for t in times))

    def memory(self, children: bool = True) -> int:
        """Resident bytes. Turncoat's children are the processes in which bots think."""
        processes = self._processes()
        return sum(process.memory_info().rss for process in processes[: None if children else 1])

    def faults(self) -> list[str]:
        return [line for line in self.log.read_text().splitlines() if FAULT.search(line)]
