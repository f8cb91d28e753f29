"""The command line, one file a command. Each imports what is slow only when it runs."""

import gc
import io
import sys

from game.errors import UserError
from game.text import printable


def main() -> None:
    gc.set_threshold(50_000)  # a big turn makes that many events, and no cycles to collect among them
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        if sys.argv[1:]:
            from game.cli.app import app

            app(prog_name="rangeband")
        else:
            from game.ui.launch import run_window

            run_window()
    except UserError as error:
        print(printable(str(error)), file=sys.stderr)
        sys.exit(2)
    except Exception as error:
        from game.storage.error_log import logged

        print(printable(logged(error)), file=sys.stderr)
        sys.exit(1)
