"""Running the command or the window, and turning each way that it can end into a message and an exit code."""

import gc
import sys

from game.cli.interrupts import INTERRUPTED, was_interrupted
from game.cli.streams import guarded_streams
from game.errors import UserError
from game.storage.files import ReaderGoneError
from game.storage.inputs import forget_inputs
from game.text import printable

OWN_ERROR, MISTAKE = 1, 2
READER_GONE = 141
"""As a shell reports any program that a closed pipe has stopped."""


def run_program() -> None:
    gc.set_threshold(50_000)  # a big turn makes that many events, and no cycles to collect among them
    forget_inputs()
    with guarded_streams():
        try:
            _start()
        except Exception as error:
            sys.exit(_reported(error))


def _start() -> None:
    try:
        if sys.argv[1:]:
            from game.cli.app import app

            app(prog_name="rangeband")
        else:
            from game.ui.launch import run_window

            run_window()
    finally:
        sys.stdout.flush()


def _reported(error: Exception) -> int:
    """Say what there is to say, and give the exit code."""
    if was_interrupted():
        return INTERRUPTED
    if isinstance(error, ReaderGoneError):
        return READER_GONE
    if isinstance(error, UserError):
        print(printable(str(error)), file=sys.stderr)
        return MISTAKE
    from game.storage.error_log import logged

    print(printable(logged(error)), file=sys.stderr)
    return OWN_ERROR
