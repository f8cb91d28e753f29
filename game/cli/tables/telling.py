"""What `host` prints. With --json, words for a person go to standard error."""

import sys
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from game.cli.options import print_json
from game.cli.run import keep_record, print_battle
from game.cli.tables.choosing import Chosen
from game.host.host import Host
from game.table import qr
from game.table.addresses import Address
from game.table.keeping import unfinished_tables
from game.text import counted, printable

_HALVES = {(True, True): " ", (True, False): "▄", (False, True): "▀", (False, False): "█"}
"""By whether the upper and lower squares are dark. The light ones are drawn."""


class Crier:
    """What is said alike of a table and of a class."""

    noun, own_page = "table", "Host's page"

    def __init__(self, json: bool) -> None:
        self._json = json

    def say(self, *lines: str) -> None:
        print("\n".join(map(printable, lines)), file=sys.stderr if self._json else sys.stdout, flush=True)

    def warn(self, words: str) -> None:
        print(printable(words), file=sys.stderr, flush=True)

    def invite(self, title: str, url: str, code: str, host_url: str, resumed: bool) -> None:
        if self._json:
            print_json({"url": url, "code": code, "host_url": host_url, "resumed": resumed})
            sys.stdout.flush()
        else:
            width = len(self.own_page) + 2
            self.say(f"Hosting {title}. Point a phone's camera at this:", "")
            Console(soft_wrap=True).print(*(Text(row, "bright_white on black") for row in qr_rows(url)), sep="\n")
            self.say(
                "",
                f"{'Or open':{width}}{url.removesuffix(f'{code}/')}",
                f"{'and type':{width}}{code}",
                f"{self.own_page:{width}}{host_url}  (keep it to yourself)",
                "",
            )

    def nobody_has_joined(self, port: int, addresses: Sequence[Address], urls: Sequence[str]) -> None:
        """`urls` are those of the `addresses`, of which the first is the one shown."""
        if self._json:
            return
        if addresses[0].reach == "this computer":
            advice = "join a network, and give no --bind"
            self.say(f"Nobody has joined. Only this computer can reach the {self.noun}: {advice}.")
            return
        others = [(url, each) for url, each in zip(urls, addresses, strict=True) if each.reach != "this computer"][1:]
        self.say(
            "Nobody has joined yet. If a phone cannot open the page:",
            "  - Put it on the same Wi-Fi as this computer, and turn off its VPN.",
            "  - Guest, hotel and school networks often keep devices apart. A phone's hotspot does not.",
            f"  - Let Rangeband (or Python) through this computer's firewall, on TCP port {port}.",
            *(f"  - Try {url} ({each.name})." for url, each in others),
        )


class Teller(Crier):
    def __init__(self, chosen: Chosen, json: bool, record: Path | None) -> None:
        super().__init__(json)
        self._chosen, self._record, self._code = chosen, record, ""

    def opened(self, url: str, code: str, host_url: str) -> None:
        host, kept, self._code = self._chosen.host, self._chosen.kept, code
        self.invite(host.scenario.title, url, code, host_url, kept is not None)
        if kept:
            turns = counted(host.history.length, "turn")
            self.say(f"Took up the unfinished table {code} after {turns}, with its seats. `host --new` begins afresh.")
            if f":{kept.port}/" not in url:
                self.say(
                    f"It is no longer on port {kept.port}, so phones must join again. The host's page frees seats."
                )

    def ended(self, host: Host) -> None:
        """An unfinished battle's seed and secret orders stay in its save."""
        if not host.over:
            unwritten = f" {self._record} is not written until it ends." if self._record else ""
            if any(kept.room.code == self._code for kept in unfinished_tables()):
                self.say(f"The table is closed. `host --resume` takes the battle up again.{unwritten}")
            return
        keep_record(host.history, self._record)
        print_battle(host.history, self._json)
        sys.stdout.flush()


def qr_rows(url: str) -> list[str]:
    """Two rows of squares to a line, so that they are square."""
    squares = qr.matrix(url)
    side, blank = [False] * qr.QUIET, [False] * (len(squares) + 2 * qr.QUIET)
    rows = [*[blank] * qr.QUIET, *(side + row + side for row in squares), *[blank] * (qr.QUIET + 1)]
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(_HALVES[halves] for halves in zip(upper, lower, strict=True)) for upper, lower in pairs]
