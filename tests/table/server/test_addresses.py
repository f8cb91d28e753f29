import socket

import ifaddr
import pytest

from game.cli.tables.telling import qr_rows
from game.errors import UserError
from game.table import qr
from game.table.addresses import addresses
from game.table.listening import listen
from tests.table.lines import LOOPBACK

BEST_FIRST = [
    ("Intel(R) Wi-Fi 6", "192.168.1.20", "network"),
    ("eth0", "10.1.2.3", "network"),
    ("eth1", "130.88.1.1", "public"),
    ("utun3", "10.8.0.2", "vpn"),
    ("eth2", "100.101.1.1", "vpn"),
    ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", "virtual"),
    ("docker0", "172.17.0.1", "virtual"),
    ("en5", "169.254.3.4", "unconfigured"),
    ("lo", LOOPBACK, "this computer"),
]


def test_a_local_networks_address_comes_first_and_loopback_last(monkeypatch):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 0), 64, name), ifaddr.IP(ip, 24, name)])
        for name, ip, _ in reversed(BEST_FIRST)
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert [(each.name, each.ip, each.reach) for each in addresses()] == BEST_FIRST
    assert addresses("0.0.0.0") == addresses()
    assert addresses("10.1.2.3") == [("10.1.2.3", "eth0", "network")]
    adapters.clear()
    assert [each.ip for each in addresses()] == [LOOPBACK]


def test_a_port_that_was_only_preferred_gives_way_to_a_free_one():
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with listen(LOOPBACK, None, preferred=port) as other:
            assert other.getsockname()[1] != port
        with pytest.raises(UserError, match=f"Port {port} is in use"):
            listen(LOOPBACK, port)


def test_the_terminal_shows_the_qr_code_dark_on_light_with_its_margin():
    url = "http://192.168.1.20:8040/KTRW/"
    squares, drawn = qr.matrix(url), [[char not in lit for char in row] for row in qr_rows(url) for lit in ("▀█", "▄█")]
    assert squares[0][:8] == [True] * 7 + [False]
    inside = slice(qr.QUIET, qr.QUIET + len(squares))
    assert [row[inside] for row in drawn[inside]] == squares
    assert sum(map(sum, drawn)) == sum(map(sum, squares))
