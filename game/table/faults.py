"""Errors of the game's own on a thread that must carry on."""

import sys
import traceback

from game.storage.error_log import logged
from game.text import printable


class Faults:
    """Each is logged once, however often it recurs."""

    def __init__(self) -> None:
        self.seen: dict[object, Exception] = {}
        """By their kind and place."""

    def note(self, error: Exception) -> None:
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        if (key := (type(error), *places[-1:])) not in self.seen:
            self.seen[key] = error
            print(printable(logged(error)), file=sys.stderr)
