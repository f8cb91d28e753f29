"""Opening the table's port."""

import errno
import socket
from typing import Protocol

from game.errors import UserError

EVERY_ADAPTER = "0.0.0.0"
DEFAULT_PORT = 8040
NEXT_PORTS = 10
"""How many are tried, counting up from one that was only preferred, before the system is asked for any."""
_IN_USE = {errno.EADDRINUSE, 10048}


class PortInUseError(UserError):
    pass


class Berth(Protocol):
    """Where a table or a class was."""

    bind: str
    port: int
    port_chosen: bool
    closed: bool


def was_cut_off_at(kept: Berth, port: int | None) -> bool:
    """With no `port`, wherever it would be if none were asked for."""
    return not kept.closed and (
        kept.port == DEFAULT_PORT or not kept.port_chosen if port is None else kept.port == port
    )


def listener_for(kept: Berth | None, bind: str | None, port: int | None) -> socket.socket:
    """One that is taken up again is where its phones expect it, unless it is told to be elsewhere."""
    if kept is None:
        return listen(bind, port)
    return listen(bind or kept.bind, port or None, kept.port)


def listen(bind: str | None = None, port: int | None = None, preferred: int = DEFAULT_PORT) -> socket.socket:
    """With no `port`, the `preferred` one or else a free one. Raises `UserError`."""
    bind = bind or EVERY_ADAPTER
    if port is not None:
        return _listen(bind, port)
    for each in range(preferred, min(preferred + NEXT_PORTS, 2**16)):
        try:
            return _listen(bind, each)
        except PortInUseError:
            continue
    return _listen(bind, 0)


def _listen(bind: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    try:
        return socket.create_server((bind, port), family=family)
    except PermissionError:
        raise PortInUseError(f"This user may not open port {port}. Choose another, such as {DEFAULT_PORT}.") from None
    except OSError as error:
        if error.errno in _IN_USE:
            raise PortInUseError(
                f"Port {port} is in use, perhaps by another table or class. Choose another, or 0 for any that is free."
            ) from None
        raise UserError(f"Nothing can be hosted at {bind}: it is not an address of this computer.") from None
