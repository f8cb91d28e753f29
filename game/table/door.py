"""Where phones come in, to a table or to a class: the server, and the addresses that people are shown."""

import socket
from collections.abc import Mapping
from typing import Any

from game.table.addresses import Address, addresses
from game.table.listening import DEFAULT_PORT
from game.table.server.served import CONSOLE, Served

OUT_OF_REACH = {
    "this computer": "Only this computer can reach this address.",
    "unconfigured": "This computer has not joined a network.",
    "virtual": "Phones may not reach this virtual network.",
    "vpn": "This is a VPN's address, which phones may not reach.",
    "public": "This address is public. Lock the room once all are in.",
}


class Door:
    def __init__(
        self,
        served: Served[Any],
        listener: socket.socket,
        pictures: Mapping[str, bytes] | None,
        port_chosen: bool,
        former_port: int | None = None,
        page: str = CONSOLE,
    ) -> None:
        """`former_port` is where it was before it was taken up again. `page` is the one that the phones open."""
        from game.table.server.running import Server

        self._served, self.port_chosen, self.resumed = served, port_chosen, former_port is not None
        self.server = Server(served, port=listener, pictures=pictures, page=page)
        self.moved = self.resumed and former_port != self.server.port
        """Whether its phones will look for it at a port that it no longer has."""
        self.addresses = addresses(self.server.bind)
        self.address = self.addresses[0]

    @property
    def address(self) -> Address:
        """The one of `addresses` that people are shown."""
        return self._address

    @address.setter
    def address(self, address: Address) -> None:
        self._address = address
        self._served.url = self.url

    def next_address(self) -> None:
        self.address = self.addresses[(self.addresses.index(self.address) + 1) % len(self.addresses)]

    @property
    def code(self) -> str:
        return self._served.code

    @property
    def url(self) -> str:
        return self.server.url_at(self.address.ip)

    @property
    def host_url(self) -> str:
        return self.server.host_url_at(self.address.ip)

    @property
    def typed_address(self) -> str:
        return self.url.split("/")[2]

    @property
    def network(self) -> str:
        return self.address.name or self.address.ip

    @property
    def notice(self) -> str:
        """What the host should know about the address."""
        port = self.server.port
        if self.moved:
            return f"The {self._served.noun} has moved to port {port}, so phones must scan again."
        if port != DEFAULT_PORT and not self.port_chosen and not self.resumed:
            return f"Port {DEFAULT_PORT} is in use, so this {self._served.noun} is on {port}."
        return OUT_OF_REACH.get(self.address.reach, "")
