"""Connections to PostgreSQL: what a URL may say, and what happens when no answer comes."""

import asyncio
import re
import shutil
import signal
import socket
import subprocess
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from tests.support.postgres import ACCOUNT, Postgres
from tests.support.server import free_port
from turncoat.storage.postgres.connection import PgConnection
from turncoat.storage.store import StoreError

BACKENDS = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'turncoat'"
ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


async def value(url, statement="SELECT 1"):
    with closing(PgConnection(url)) as connection:
        return (await connection.rows(statement))[0][0]


@pytest.fixture(scope="module")
def own():
    """A server of these tests' own, with TLS. The role `secure` has to give a password."""
    with Postgres() as server:
        data = server.folder / "data"
        command = ["openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048"]
        command += ["-subj", "/CN=localhost", "-keyout", "server.key", "-out", "server.crt"]
        subprocess.run(command, cwd=data, check=True, capture_output=True)
        if ACCOUNT:
            shutil.chown(data / "server.key", ACCOUNT["user"])
        rules = data / "pg_hba.conf"
        rules.write_text(f"host all secure all scram-sha-256\n{rules.read_text()}")
        server.sql(server.url(), "CREATE ROLE secure LOGIN PASSWORD 'pw'; CREATE TABLE t (n int)")
        server.sql(server.url(), "GRANT ALL ON t TO secure")
        server.crash()
        server.settings.append("ssl=on")
        server.start()
        server.secure = f"postgresql://secure:pw@localhost:{server.port}/postgres"
        yield server


@pytest.fixture(params=["a locked table", "an absent standby"])
async def blocked(request, own):
    """No insert into the table `t` is answered."""
    if request.param == "a locked table":
        with closing(PgConnection(f"{own.url()}?application_name=other")) as other:
            async with other.held() as db:
                await db.execute("BEGIN; LOCK public.t", prepare=False)
            yield
    else:
        change = "ALTER SYSTEM SET synchronous_standby_names = '{}'; SELECT pg_reload_conf();"
        own.sql(own.url(), change.format("absent") + "SELECT pg_sleep(1)")
        yield
        own.sql(own.url(), change.format(""))


async def test_statements_that_time_out_leave_no_connections_behind(own, blocked):
    with closing(PgConnection(own.secure)) as connection:
        for _ in range(8):
            with pytest.raises(StoreError, match="does not answer"):
                await connection.rows("INSERT INTO public.t VALUES (1)", patience=0.1)

        assert int(own.sql(own.url(), BACKENDS)) <= 2  # The one before may still be exiting.


async def test_a_frozen_database_is_given_up_on_and_then_used_again(own):
    with closing(PgConnection(own.url())) as connection:
        [(pid,)] = await connection.rows("SELECT pg_backend_pid()")
        (backend := psutil.Process(pid)).send_signal(signal.SIGSTOP)
        try:
            with pytest.raises(StoreError, match="does not answer"):
                await asyncio.wait_for(connection.rows("SELECT 1", patience=0.1), 4)
            assert await connection.rows("SELECT 1") == [(1,)]
        finally:
            backend.send_signal(signal.SIGCONT)


@pytest.mark.parametrize(
    "query",
    [
        "connect_timeout=10",
        "channel_binding=require&sslmode=require",
        "keepalives=1&keepalives_idle=30&tcp_user_timeout=9000",
        "target_session_attrs=read-write&options=-c%20work_mem%3D8MB",
    ],
)
async def test_a_url_may_have_libpqs_parameters(own, query):
    assert await value(f"{own.secure}?{query}", ENCRYPTED)


async def test_the_systems_certificates_decide_who_is_trusted(own, monkeypatch):
    url = f"{own.secure}?sslrootcert=system"
    monkeypatch.setenv("SSL_CERT_DIR", str(own.folder))
    monkeypatch.setenv("SSL_CERT_FILE", "/dev/null")
    with pytest.raises(StoreError, match="certificate verify failed"):
        await value(url)

    monkeypatch.setenv("SSL_CERT_FILE", str(own.folder / "data" / "server.crt"))

    assert await value(url, ENCRYPTED)


async def test_a_later_host_is_used_when_others_are_down_silent_or_read_only(own, postgres):
    own.sql(own.url(), "CREATE DATABASE twin")
    own.sql(own.url(), "ALTER DATABASE twin SET default_transaction_read_only = on")
    postgres.sql(postgres.url(), "CREATE DATABASE twin")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        ports = free_port(), silent.getsockname()[1], own.port, postgres.port
        hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
        url = f"postgresql://turncoat@{hosts}/twin?connect_timeout=2"

        assert await value(url, "SELECT inet_server_port()") == postgres.port


@pytest.mark.parametrize("password", ["x@hunter2", "hunter2/x", "hunter2%zz", "x/?hunter2=1"])
async def test_a_password_that_breaks_the_url_is_not_quoted(password):
    with pytest.raises(StoreError, match="not a valid URL") as raised:
        await value(f"postgresql://me:{password}@127.0.0.1:{free_port()}/games")

    assert "hunter2" not in str(raised.value)


def test_the_systemd_unit_gives_the_driver_a_home_that_it_may_read():
    unit = (Path(__file__).parents[2] / "deploy" / "turncoat.service").read_text()
    [state] = re.findall(r"(?m)^StateDirectory=(.*)", unit)

    assert f"Environment=HOME=/var/lib/{state}" in unit.splitlines()
