"""deploy/nginx.conf in a real nginx, in front of a server with the systemd unit's settings."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from threading import get_ident
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.clients import PATIENCE, Client, MafiaLines
from tests.support.inside import eventually
from tests.support.server import COMMAND, Server, free_port
from turncoat.client.connection import ServerConnection
from turncoat.client.websocket import WebSocket
from turncoat.server.http.routes import qr_code

DEPLOY = Path(__file__).parents[2] / "deploy"
NAME = "games.example.org"
MAIN = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
    scgi_temp_path .; access_log off; include site.conf;
}
"""


def configure(folder, ports):
    """Only the ports and the certificate's folder change, and it listens on loopback alone."""
    site = (DEPLOY / "nginx.conf").read_text().replace(f"/etc/letsencrypt/live/{NAME}/", "")
    site = re.sub(r"listen \[::\].*", "", site).replace("listen ", "listen 127.0.0.1:")
    site = re.sub(r"(?<=127\.0\.0\.1:)\d+", lambda port: str(ports[int(port[0])]), site)
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(MAIN)
    certify = f"""openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem
        -subj /CN={NAME} -addext subjectAltName=DNS:{NAME},IP:127.0.0.1"""
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxy")
    settings = re.findall(r"^Environment=(.*)", (DEPLOY / "turncoat.service").read_text(), re.M)
    unit = dict(setting.split("=") for setting in settings)
    with Server(folder, "--mafia-players", 4, command=["env", *settings, *COMMAND]) as server:
        site = SimpleNamespace(plain=free_port(), port=free_port(), mafia_port=free_port())
        public = {80: site.plain, 443: site.port, 7000: site.mafia_port}
        private = {29305: server.port, int(unit["TURNCOAT_MAFIA_PORT"]): server.mafia_port}
        configure(folder, public | private)
        site.server, site.origin = server, f"https://{NAME}:{site.port}"
        site.certificate = folder / "fullchain.pem"
        site.tls = ssl.create_default_context(cafile=site.certificate)
        nginx = shutil.which("nginx") or "/usr/sbin/nginx"
        with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
            try:
                eventually(lambda: is_listening(site.mafia_port))
                yield site
            finally:
                proxy.terminate()


def get(site, path):
    connection = HTTPSConnection("127.0.0.1", site.port, context=site.tls)
    connection.request("GET", path, headers={"Host": f"{NAME}:{site.port}"})
    return connection.getresponse()


class SecureClient(Client):
    """Not on `websockets.sync`, whose TLS handshake can hang: see `turncoat.client.websocket`."""

    def __init__(self, url, **settings):
        self.socket = WebSocket(url, proxy=None, max_queue=None, open_timeout=PATIENCE, **settings)


def page(site, path="/play", source="127.0.0.1", **settings):
    line = socket.create_connection(("127.0.0.1", site.port), source_address=(source, 0))
    settings = {"origin": site.origin, "sock": line, "ssl": site.tls} | settings
    return SecureClient(f"wss://{NAME}:{site.port}{path}", **settings)


def test_pages_come_over_tls_and_plain_http_leads_there(site):
    assert get(site, "/healthz").read() == b"ok"
    assert "default-src 'self'" in get(site, "/r/AnyRoom").headers["Content-Security-Policy"]
    assert get(site, "/metrics").status == 404

    (plain := HTTPConnection("127.0.0.1", site.plain)).request(
        "GET", "/r/A", headers={"Host": NAME}
    )
    assert plain.getresponse().headers["Location"] == f"https://{NAME}/r/A"


def test_a_rooms_link_and_its_qr_code_have_the_public_address(site):
    (host := page(site)).do("create", game="mafia", name="Ada")

    room = host.until("update")["room"]

    assert (room["link"], room["local_only"]) == (f"{site.origin}/r/{room['name']}", False)
    assert get(site, f"/qr/{room['name']}.svg").read() == qr_code(room["link"]).plain


def test_a_page_from_elsewhere_is_still_refused(site):
    with pytest.raises(InvalidStatus, match="403"):
        page(site, origin="https://elsewhere.test")


def test_the_python_client_uses_tls_from_one_thread_only(site, monkeypatch):
    (host := page(site)).do("create", game="mafia", name="Ada")
    link = f"https://127.0.0.1:{site.port}/r/{host.until('update')['room']['name']}"
    threads = set()

    def watched(method):
        return lambda *arguments: threads.add(get_ident()) or method(*arguments)

    for kind in (ssl.SSLSocket, ssl.SSLObject):
        for name in ("do_handshake", "read", "write"):
            monkeypatch.setattr(kind, name, watched(getattr(kind, name)))
    monkeypatch.setenv("SSL_CERT_FILE", str(site.certificate))

    with closing(ServerConnection(link, "script", None, PATIENCE)) as connection:
        assert connection.token

    assert len(threads) == 1


def test_a_shitlerd_table_deals_and_outlives_a_restart_behind_the_proxy(site):
    name = get(site, "/create?bots=4").read().decode()
    (player := page(site, "/socket")).do("join", game=name, name="ada")
    token = player.receive()["authtoken"]
    player.do("start")
    role = player.until("start")["role"]

    assert site.server.stop() == 0
    assert player.close_code() == 1012
    site.server.start()

    (back := page(site, "/socket")).do("join", game=name, name="ada", authtoken=token)
    assert back.receive()["role"] == role


def test_the_mafia_port_keeps_its_names_and_cookies(site):
    first, *_others = [MafiaLines(site, f"seat{number}") for number in range(4)]

    assert first.socket.subprotocol == "seat0"
    assert first.until("#TYPE") == MafiaLines(site, "seat0", first.cookie).until("#TYPE")


def test_limits_count_each_visitors_own_address_whatever_they_claim(site):
    def guess(source, claimed):
        guesser = page(site, source=source, additional_headers={"X-Forwarded-For": claimed})
        for _ in range(40):
            guesser.do("watch", room="NoSuchRoom")
        return [guesser.receive()["reason"] for _ in range(40)]

    reasons = [reason for n in range(3) for reason in guess("127.0.0.2", f"203.0.113.{n}")]

    assert "too_fast" in reasons
    assert "too_fast" not in guess("127.0.0.3", "127.0.0.2")
