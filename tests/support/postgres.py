"""A real PostgreSQL server in a temporary folder."""

import os
import shutil
import signal
import subprocess
import time
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from tests.support.server import free_port

PATH = os.pathsep.join([os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))])
# PostgreSQL refuses to run as root.
ACCOUNT = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}


def program(name):
    found = shutil.which(name, path=PATH)
    assert found, f"the tests need PostgreSQL's {name} on PATH"
    return found


class Postgres:
    def __init__(self, *settings):
        self.folder, self.port, self.numbers = Path(mkdtemp("-postgres")), free_port(), count()
        self.settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", *settings]

    def url(self, database="postgres"):
        return f"postgresql://turncoat@127.0.0.1:{self.port}/{database}"

    def sql(self, url, script):
        command = [program("psql"), "-XAtq", "--set", "ON_ERROR_STOP=1", url]
        done = subprocess.run(command, input=script, text=True, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def new_database(self):
        """The URL of an empty one."""
        name = f"games{next(self.numbers)}"
        self.sql(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        command = [program("postgres"), "-D", self.folder / "data", "-p", str(self.port)]
        command += [f"--{setting}" for setting in self.settings]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(command, cwd="/", stdout=log, stderr=log, **ACCOUNT)
        deadline = time.monotonic() + 60
        while subprocess.call([program("pg_isready"), "--quiet", "--dbname", self.url()]):
            running = self.process.poll() is None and time.monotonic() < deadline
            assert running, (self.folder / "log").read_text()
            time.sleep(0.05)

    def crash(self):
        """With no checkpoint, so that the next start recovers from the write-ahead log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def __enter__(self):
        if ACCOUNT:
            shutil.chown(self.folder, ACCOUNT["user"])
        command = [program("initdb"), "-D", self.folder / "data", "-U", "turncoat", "-A", "trust"]
        command += ["--no-sync", "--no-locale", "--encoding=UTF8"]
        subprocess.run(command, cwd="/", check=True, stdout=subprocess.DEVNULL, **ACCOUNT)
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)
