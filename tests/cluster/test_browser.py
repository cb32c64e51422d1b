"""Phones in front of deploy/balancer.conf, in a real nginx."""

import re
import shutil
import subprocess
from contextlib import closing, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.party import NAMES, Party, deal
from tests.browser.phone import launch_chromium, play
from tests.support.clients import MafiaLines
from tests.support.inside import eventually
from tests.support.server import free_port, open_url

BALANCER = Path(__file__).parents[2] / "deploy" / "balancer.conf"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def configuration(nodes, site):
    """Only addresses and paths change, and the number of sockets, which few shells allow."""
    text = BALANCER.read_text()
    for number, node in enumerate(nodes, 1):
        text = text.replace(f"172.29.30.1{number}:29305", f"127.0.0.1:{node.port}")
        text = text.replace(f"172.29.30.1{number}:7000", f"127.0.0.1:{node.mafia_port}")
    assert "172.29" not in text
    text = text.replace("listen 29305", f"listen 127.0.0.1:{site.port}")
    text = text.replace("listen 7000", f"listen 127.0.0.1:{site.mafia_port}")
    text = re.sub(r"worker_connections \d+", "worker_connections 500", text)
    paths = "".join(f"{kind}_temp_path .;" for kind in TEMPORARY)
    return "daemon off; master_process off; pid pid;" + text.replace("http {", "http {" + paths)


@pytest.fixture
def site(cluster, tmp_path):
    def answers():
        with suppress(OSError), open_url(f"http://127.0.0.1:{site.port}/healthz"):
            return True

    site = SimpleNamespace(port=free_port(), mafia_port=free_port())
    (tmp_path / "nginx.conf").write_text(configuration(cluster.nodes, site))
    nginx = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as balancer:
        try:
            eventually(answers)
            yield site
        finally:
            balancer.terminate()


def test_phones_play_through_the_loss_of_their_rooms_node(cluster, site):
    with (
        sync_playwright() as playwright,
        launch_chromium(playwright) as chromium,
        closing(Party(chromium, site)) as party,
    ):
        room, phones = party.gather("secret-hitler", phones=3, players=3)
        owner = cluster.owner(room)
        party.server = next(node for node in cluster.nodes if node is not owner)
        party.fill(room, NAMES[3:5], spared=range(3))  # These never reconnect.
        host = phones[0]
        host.until(lambda: len(host.state["room"]["players"]) == 5)
        roles = deal(phones)
        play(phones, until=lambda: host.board["step"] >= 3)

        owner.kill()
        host.until(lambda: cluster.owner(room) not in (owner, None))
        for phone in phones:
            expect(phone.page.locator("[data-status=open]")).to_be_attached()
            expect(phone(".card-back")).to_have_count(0)  # It does not look like a new deal.
        play(phones)

        assert host.board["outcome"]
        assert [phone.state["secrets"]["role"] for phone in phones] == roles
        assert [error for phone in phones for error in phone.errors] == []


def test_mafia_clients_fill_one_table_through_the_balancer(site):
    clients = [MafiaLines(site, name) for name in "abcde"]

    assert len({client.until("#NAMES") for client in clients}) == 1
