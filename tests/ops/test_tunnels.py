"""docs/friends-on-a-call.md, behind an nginx that sends the headers of each tunnel."""

import shutil
import socket
import subprocess
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from tests.ops.test_proxy import MAIN, SecureClient, is_listening
from tests.support.inside import eventually
from tests.support.server import Server, free_port
from turncoat.server.http.routes import qr_code

NAME = "tunnel.example.org"
LINK = f"https://{NAME}"
EVERY_TUNNEL = {
    "Host": "$http_host",
    "Upgrade": "$http_upgrade",
    "Connection": "$http_connection",
    "X-Forwarded-Proto": "https",
}
TUNNELS = {
    "tailscale": {
        "X-Forwarded-For": "$remote_addr",
        "X-Forwarded-Host": "$http_host",
        "Tailscale-Funnel-Request": "?1",
    },
    "cloudflare": {
        "X-Forwarded-For": "$proxy_add_x_forwarded_for",
        "CF-Connecting-IP": "$remote_addr",
    },
}


@pytest.fixture(scope="module", params=TUNNELS)
def tunnel(request, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("tunnel"), free_port()
    headers = EVERY_TUNNEL | TUNNELS[request.param]
    sent = "".join(f"proxy_set_header {name} {value};" for name, value in headers.items())
    with Server(folder, "--trusted-proxy", "127.0.0.1", "--public-url", LINK) as server:
        location = f"location / {{ proxy_pass {server.url}; proxy_http_version 1.1; {sent} }}"
        (folder / "site.conf").write_text(f"server {{ listen 127.0.0.1:{port}; {location} }}")
        (folder / "nginx.conf").write_text(MAIN)
        nginx = shutil.which("nginx") or "/usr/sbin/nginx"
        with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
            try:
                eventually(lambda: is_listening(port))
                yield SimpleNamespace(port=port, server=server)
            finally:
                proxy.terminate()


def page(tunnel, source="127.0.0.2", **settings):
    line = socket.create_connection(("127.0.0.1", tunnel.port), source_address=(source, 0))
    return SecureClient(f"ws://{NAME}/play", origin=LINK, sock=line, **settings)


def test_a_room_has_the_tunnels_link_and_keeps_it_over_a_restart(tunnel):
    (host := page(tunnel)).do("create", game="mafia", name="Ada")
    token, room = host.until("seated")["token"], host.until("update")["room"]
    assert (room["link"], room["local_only"]) == (f"{LINK}/r/{room['name']}", False)
    connection = HTTPConnection("127.0.0.1", tunnel.port)
    connection.request("GET", f"/qr/{room['name']}.svg", headers={"Host": NAME})
    assert connection.getresponse().read() == qr_code(room["link"]).plain

    tunnel.server.restart()

    (back := page(tunnel)).do("resume", room=room["name"], token=token)
    assert back.until("update")["room"]["link"] == room["link"]


def test_each_friend_has_limits_of_their_own(tunnel):
    def mistype(source, claimed):
        friend = page(tunnel, source, additional_headers={"X-Forwarded-For": claimed})
        for _ in range(40):
            friend.do("watch", room="NoSuchRoom")
        return [friend.receive()["reason"] for _ in range(40)]

    reasons = [reason for n in range(3) for reason in mistype("127.0.0.3", f"203.0.113.{n}")]

    assert "too_fast" in reasons
    assert "too_fast" not in mistype("127.0.0.4", "127.0.0.3")
