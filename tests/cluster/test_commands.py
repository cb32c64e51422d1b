"""Workers, moving up from SQLite, and what is said when a cluster cannot start."""

import json
import subprocess
import sys
import time

import psutil
import pytest

from tests.cluster.cluster import Node
from tests.support.clients import Native, Shitlerd, shitlerd_table
from tests.support.commands import turncoat
from tests.support.server import COMMAND, Server, free_port


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def workers(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


def test_workers_share_a_port_and_one_that_dies_starts_again(postgres, database, tmp_path):
    def leases():
        return postgres.sql(database, "SELECT epoch FROM turncoat.leases ORDER BY 1").split()

    with Server(tmp_path, "--database", database, "--workers", 2) as server:
        wait_until(lambda: leases() == ["1", "2"])
        games = [server.get("/create") for _ in range(30)]
        assert postgres.sql(database, "SELECT count(DISTINCT epoch) FROM turncoat.rooms") == "2"

        workers(server)[0].kill()

        assert all(Shitlerd(server).join(game, "ada")["success"] for game in games)
        wait_until(lambda: leases() in (["1", "3"], ["2", "3"]))
        assert server.stop() == 0
        assert leases() == []


def test_workers_drain_if_their_parent_is_killed(postgres, database, tmp_path):
    with Server(tmp_path, "--database", database, "--workers", 1) as server:
        server.process.kill()

        wait_until(lambda: postgres.sql(database, "TABLE turncoat.leases") == "")


def game_with_a_vote_open(server):
    game, clients = shitlerd_table(server)
    clients[0].do("start")
    opening = clients[0].until("president")
    president = next(client for client in clients if client.name == opening["name"])
    nominee = next(client for client in clients if client is not president)
    president.do("pickchancellor", name=nominee.name)
    return game, clients, clients[0].until("startvote")


def votes_on(server, game, clients, vote):
    returned = [Shitlerd(server) for _ in clients]
    for old, new in zip(clients, returned, strict=True):
        assert new.join(game, old.name, old.token)["started"]
        assert new.until("startvote") == vote
        new.do("vote", vote="ja")
    return returned[0].until("presidentdiscard")["name"] == vote["president"]


def replay_of_a_game(server):
    host = Native(server)
    host.ask("create", game="secret-hitler", name="Ada", bots=4)
    host.ask("start")
    while not host.room["replay"]:
        host.ask("move_on", step=host.board["step"])
    return f"/api/replays/{host.room['replay']}.json"


def test_a_game_under_way_moves_up_to_a_cluster_and_back_through_a_backup(database, tmp_path):
    with Server(tmp_path) as small:
        game = game_with_a_vote_open(small)
        recording = small.get(replay := replay_of_a_game(small))
        copy = "copy", "--data", small.data, "--database", database
        assert "another Turncoat server is using" in turncoat(*copy).output

    assert turncoat(*copy).output == "Rooms copied: 2. Replays copied: 1.\n"
    (restored := tmp_path / "restored" / "data").mkdir(parents=True)
    assert turncoat("backup", restored / "turncoat.sqlite3", "--database", database).exit_code == 0

    for server in (Node(tmp_path, database), Server(restored.parent)):
        with server:
            assert votes_on(server, *game)
            assert server.get(replay) == recording
    assert "left as they are: 3" in turncoat(*copy).output
    listed = turncoat("rooms", "--json", "--database", database).output.splitlines()
    assert [json.loads(line)["stage"] for line in listed] == ["playing", "over"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--workers", "2"], "--workers needs --database"),
        (["--database", "mysql://me:hunter2@127.0.0.1/x"], "must start with postgresql://"),
        (["--database", "postgresql://me:hunter2@127.0.0.1:port/x"], "not a valid URL"),
        (["--database", "{url}nowhere"], "does not exist"),
        (["--database", "{url}nowhere", "--workers", "2"], "does not exist"),
        (["--database", "postgresql://me:hunter2@127.0.0.1:{free}/x"], "cannot use the database"),
        (["--database", "{url}", "--node-address", "0.0.0.0"], "that the other nodes can reach"),
        (["--database", "{url}", "--node-address", "127.0.0.1:{taken}"], "cannot listen on"),
    ],
)
def test_a_node_that_cannot_start_says_why_without_the_password(postgres, arguments, complaint):
    places = {"url": postgres.url(), "free": free_port(), "taken": postgres.port}
    command = [*COMMAND, "serve", "--port", str(free_port()), "--mafia-port", "0"]
    command += [argument.format(**places) for argument in arguments]

    done = subprocess.run(command, capture_output=True, text=True, timeout=60)

    assert done.returncode
    assert complaint in done.stderr.splitlines()[-1]
    assert "hunter2" not in done.stderr


def test_rooms_says_so_if_the_database_holds_no_games(database):
    assert (
        "no games are stored in that database" in turncoat("rooms", "--database", database).output
    )


def test_one_process_imports_nothing_of_the_cluster():
    script = "import sys, turncoat.cli.main, turncoat.server.app; print(*sys.modules)"

    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()

    assert not [name for name in modules if "cluster" in name or "postgres" in name]
