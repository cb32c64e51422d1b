import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.clients import Native
from tests.support.commands import turncoat
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("backup")) as server:
        yield server


def test_a_backup_made_while_serving_restores_a_game_under_way(server, tmp_path):
    host = Native(server)
    host.ask("create", game="secret-hitler", name="Ada", bots=4)
    host.ask("start")
    host.ask("pause", paused=True)
    (tmp_path / "data").mkdir()
    file = tmp_path / "data" / "turncoat.sqlite3"

    with ThreadPoolExecutor() as threads:
        writing = threads.map(server.get, ["/create"] * 100)
        assert turncoat("backup", file, "--data", server.data).exit_code == 0
        assert len(set(writing)) == 100

    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    with Server(tmp_path) as restored:
        back = Native(restored)
        assert back.ask("resume", room=host.room["name"], token=host.token) is None
        assert (back.board, back.secrets, back.log) == (host.board, host.secrets, host.log)


def test_a_folder_gets_one_dated_file_whatever_its_name(server, tmp_path):
    (folder := tmp_path / "it's 100%? #1").mkdir()

    result = turncoat("backup", folder, "--data", server.data)

    (file,) = folder.iterdir()
    assert result.stdout == f"{file}\n"
    assert file.match("turncoat-????????-??????.sqlite3")


def test_a_backup_never_replaces_a_file(server):
    result = turncoat("backup", server.data / "turncoat.sqlite3", "--data", server.data)

    assert result.exit_code == 1
    assert "already exists" in result.stderr


def test_a_backup_that_fails_says_why_and_leaves_nothing(server, tmp_path):
    result = turncoat("backup", tmp_path / "absent" / "games", "--data", server.data)
    assert result.exit_code == 1
    assert "No such file or directory" in result.stderr

    (tmp_path / "turncoat.sqlite3").write_text("not a database, but long enough to be read")
    result = turncoat("backup", tmp_path / "games", "--data", tmp_path)
    assert "file is not a database" in result.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["turncoat.sqlite3"]
