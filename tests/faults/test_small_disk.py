"""A disk with room for the games, but not for a write-ahead log of the usual length."""

import resource
import subprocess
import sys

import pytest

from tests.faults.tables import see_vote, vote, voting
from tests.support.server import Server

MEGABYTE = 2**20
# Each commit rewrites a snapshot and adds to a history: 40 MB of log in all, for 0.2 MB of data.
COMMITS = """
import asyncio, os, pathlib, shutil, sys
from turncoat.storage.sqlite.store import SqliteStore
from turncoat.storage.store import Write

async def main(folder, crowded_at):
    store = SqliteStore(folder)
    for revision in range(1, 1001):
        if revision == crowded_at:
            (folder / "other").write_bytes(bytes(shutil.disk_usage(folder).free - 300_000))
        write = Write("otter", revision, 1, os.urandom(30_000), bytes(200), False)
        await store.commit([write], [])
    print(len((await store.load("otter")).chunks))

asyncio.run(main(pathlib.Path(sys.argv[1]), int(sys.argv[2])))
"""


def on_a_small_disk(folder, size):
    """The start of a command, which alone sees a filesystem of that size at `folder`."""
    script = f'mount -t tmpfs -o size={size} small "$0" && exec "$@"'
    return ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]


@pytest.mark.parametrize("crowded_at", [0, 300], ids=["from the start", "filled by another"])
def test_commits_go_on_while_the_games_themselves_fit(tmp_path, crowded_at):
    limited = on_a_small_disk(tmp_path, 2 * MEGABYTE)
    if subprocess.run([*limited, "true"]).returncode:  # Containers often forbid mounting.
        limited, crowded_at = ["prlimit", f"--fsize={MEGABYTE}"], 0
    command = [*limited, sys.executable, "-c", COMMITS, tmp_path, str(crowded_at)]

    assert subprocess.check_output(command, text=True).strip() == "1000"


def test_play_goes_on_when_the_log_may_grow_no_longer(tmp_path):
    with Server(tmp_path) as server:
        voter, *_ = voting(server)
        limit = (server.data / "turncoat.sqlite3-wal").stat().st_size
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (limit, limit))

        vote(voter)

        see_vote(voter)
        assert "Play is paused" not in server.log()
