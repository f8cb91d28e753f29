"""Where a table is, from whatever a person has typed."""

from typing import NamedTuple
from urllib.parse import urlsplit

from game.errors import UserError
from game.table.listening import DEFAULT_PORT
from game.table.room import CODE_LENGTH

EXAMPLE = f"192.168.1.20:{DEFAULT_PORT}/KTRW"


class TableAddress(NamedTuple):
    host: str
    port: int
    code: str
    """It may be empty, if it is yet to be given."""

    @property
    def place(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        return f"{self.place}/{self.code}"


def table_address(typed: str, code: str = "") -> TableAddress:
    """With or without `http://`, the port and the code. Raises `UserError`."""
    words = typed.strip()
    try:
        parts = urlsplit(words if "://" in words else f"http://{words}")
        host, port = parts.hostname or "", parts.port
        host.encode("idna")
    except ValueError:
        host = ""
    if not host or parts.scheme != "http" or " " in host or not host.isprintable():
        raise UserError(f"That is not a table's address. The host's screen shows it, like this: {EXAMPLE}")
    code = (code.strip() or parts.path.strip("/").partition("/")[0]).upper()
    if code and not (len(code) == CODE_LENGTH and code.isascii() and code.isalpha()):
        raise UserError(f"A table's code is {CODE_LENGTH} letters, such as KTRW. The host's screen shows it.")
    return TableAddress(host, port or DEFAULT_PORT, code)
