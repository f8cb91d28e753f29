"""Tables and progress bars, with users' text kept as text."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from game.cli.interrupts import begin_work
from game.cli.streams import check_standard_output
from game.lab.batch import Tally


def scored(tally: Tally, side: int) -> tuple[str, str]:
    """A side's score, and its 95% interval."""
    return f"{tally.score(side):.1%}", "{:.1%}–{:.1%}".format(*tally.interval(side))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], wrap: bool = True) -> None:
    """Unless it may `wrap`, a table is as wide as it needs to be, whatever the terminal's width."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    Console(width=None if wrap else 10_000).print(table)


@contextmanager
def progress_bar(label: str, live: bool = True) -> Iterator[Callable[[float], None]]:
    """A bar on standard error, if that is a terminal. Tell it the share that is done.

    Unless `live`, it is redrawn only when told, and takes no time from what is being measured.
    """
    check_standard_output()
    begin_work()
    console = Console(stderr=True)
    with Progress(console=console, transient=True, auto_refresh=live, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=1)
        try:
            yield lambda share: bar.update(task, completed=share, refresh=not live)
        except KeyboardInterrupt:
            console.print(f"Stopped, {bar.tasks[0].completed:.0%} of the way through.", highlight=False)
            raise
