"""Which address `--lan` shows. The interfaces are made up, and nothing listens."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from tests.support.commands import turncoat
from turncoat.server import app
from turncoat.server.net import lan, origins
from turncoat.server.net.lan import Interface
from turncoat.server.ops import logs

MAC = "3c:22:fb:00:00:01"
WIFI = Interface("wlp2s0", "10.0.0.7", MAC)
DOCKER = Interface("docker0", "172.17.0.1", MAC)
VPN = Interface("tun0", "10.8.0.2")


@pytest.fixture
def machine(monkeypatch):
    def has(*interfaces, down=()):
        entries = {
            each.name: [
                SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
                SimpleNamespace(family=socket.AF_INET, address=each.address),
                *[SimpleNamespace(family=psutil.AF_LINK, address=each.hardware)]
                * bool(each.hardware),
            ]
            for each in (Interface("lo", "127.0.0.1", "00:00:00:00:00:00"), *interfaces)
        }
        states = {name: SimpleNamespace(isup=name not in down) for name in entries}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    monkeypatch.setattr(app, "serve", lambda settings, tell: tell(origins.home(settings), None))
    monkeypatch.setattr(logs, "configure", lambda *_: None)
    return has


@pytest.mark.parametrize(
    ("likely", "other"),
    [
        (WIFI, VPN),
        (WIFI, DOCKER),
        (WIFI, Interface("br-1f2e3d4c5b6a", "192.168.16.1", MAC)),
        (WIFI, Interface("office", "192.168.99.2")),
        (Interface("wlan0", "10.42.0.1", MAC), Interface("eth0", "192.168.1.5", MAC)),
        (Interface("en0", "172.20.10.2", MAC), Interface("utun4", "192.168.99.2")),
        (Interface("en0", "10.0.0.7", MAC), Interface("bridge100", "192.168.64.1", MAC)),
        (Interface("bridge100", "192.168.2.1", MAC), Interface("en0", "192.168.1.5", MAC)),
        (Interface("Local Area Connection* 2", "192.168.137.1", MAC), WIFI),
        (Interface("Ethernet", "10.0.0.7", MAC), Interface("vEthernet (WSL)", "172.24.0.1", MAC)),
        (Interface("Ethernet", "10.0.0.7", MAC), Interface("Wi-Fi", "169.254.3.4", MAC)),
        (
            Interface("Ethernet", "10.0.0.7", MAC),
            Interface("Ethernet 2", "192.168.56.1", "0A-00-27-00-00-0B"),
        ),
        (Interface("eth0", "100.70.0.9", MAC), DOCKER),
    ],
    ids=lambda interface: interface.name,
)
def test_the_network_that_phones_are_likely_on_comes_first(machine, likely, other):
    machine(other, likely)

    assert lan.interfaces() == [likely, other]


def test_an_interface_that_is_down_is_left_out(machine):
    machine(WIFI, DOCKER, down=[WIFI.name])

    assert lan.interfaces() == [DOCKER]


def test_the_real_interfaces_are_listed_without_opening_a_socket(monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(socket, "socket")
        found = lan.interfaces()

    assert {each.name for each in found} <= set(psutil.net_if_addrs()) - {"lo"}


def test_the_host_is_shown_the_likely_address_and_how_to_choose_another(machine):
    machine(DOCKER, VPN, WIFI)

    lines = turncoat("serve", "--lan").output.splitlines()

    assert lines[0] == "Turncoat is serving at http://10.0.0.7:29305"
    assert [line.split() for line in lines[-2:]] == [
        ["--lan-address", "172.17.0.1", "#", "docker0"],
        ["--lan-address", "10.8.0.2", "#", "tun0"],
    ]


@pytest.mark.parametrize("choice", ["10.8.0.2", " TUN0 "])
def test_the_host_can_choose_by_address_or_by_name(machine, choice):
    machine(VPN, WIFI)

    assert "at http://10.8.0.2:29305" in turncoat("serve", "--lan-address", choice).output


def test_a_choice_that_the_machine_lacks_is_answered_with_those_that_it_has(machine):
    machine(WIFI)

    ended = turncoat("serve", "--lan-address", "10.0.0.8")

    assert (ended.exit_code, "It has 10.0.0.7 (wlp2s0)" in ended.output) == (1, True)


def test_a_machine_without_a_network_says_so(machine):
    machine()

    assert "on no network" in turncoat("serve", "--lan").output
