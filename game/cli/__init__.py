"""The command line, one file a command. Each imports what is slow only when it runs."""

import io
import sys

from game.errors import UserError
from game.text import printable


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        if sys.argv[1:]:
            from game.cli.app import app

            app(prog_name="rangeband")
        else:
            from game.ui.launch import open_menu

            open_menu()
    except UserError as error:
        print(printable(str(error)), file=sys.stderr)
        sys.exit(2)
