"""The addresses at which a phone might reach this computer."""

import re
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import Literal, NamedTuple, get_args

import ifaddr

Reach = Literal["network", "public", "vpn", "virtual", "unconfigured", "this computer"]
_BEST_FIRST: tuple[Reach, ...] = get_args(Reach)
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_SHARED_BY_VPNS = IPv4Network("100.64.0.0/10")
_VPN = re.compile(r"^(u?tun|tap|wg|ppp|zt|ipsec)|vpn|tailscale|wireguard|wintun|zerotier|hamachi|nordlynx|anyconnect")
_VIRTUAL = re.compile(r"^(docker|br-|veth|virbr|lx[cd]br|cni|podman|flannel|vmnet|vbox)|hyper-v|vmware|virtualbox|wsl")


class Address(NamedTuple):
    ip: str
    name: str
    """The adapter's."""
    reach: Reach
    """Phones on the same Wi-Fi can reach a "network" one."""


def addresses(bind: str | None = None) -> list[Address]:
    """Best first, and never none. A server bound to one address has only that."""
    found = {
        each.ip: Address(each.ip, adapter.nice_name, _reach(each.ip, adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }
    if bind and not ip_address(bind).is_unspecified:
        return [found.get(bind) or Address(bind, "", _reach(bind, ""))]
    if bind == "::":
        return [Address("::1", "", "this computer")]
    return sorted(found.values(), key=_rank) or [Address("127.0.0.1", "", "this computer")]


def _reach(text: str, adapter: str) -> Reach:
    ip = ip_address(text)
    if ip.is_loopback:
        return "this computer"
    if ip.is_link_local:
        return "unconfigured"
    if _VPN.search(adapter.lower()) or ip in _SHARED_BY_VPNS:
        return "vpn"
    if _VIRTUAL.search(adapter.lower()):
        return "virtual"
    return "network" if ip.is_private else "public"


def _rank(address: Address) -> tuple[int, list[bool]]:
    return _BEST_FIRST.index(address.reach), [IPv4Address(address.ip) not in each for each in _HOME_NETWORKS]
