"""An error that is the game's fault, not the user's."""

import platform
import traceback
from datetime import datetime

from game.errors import UserError
from game.storage.files import replacing
from game.storage.folders import home, unused


def logged(error: Exception) -> str:
    """Write it to a log, and say where. If no log can be written, the message has it all."""
    details = f"{platform.platform()}, Python {platform.python_version()}\n{''.join(traceback.format_exception(error))}"
    words = f"Rangeband met an error of its own ({type(error).__name__}). Your saves are as they were."
    try:
        with replacing(path := unused(home() / "logs", f"error-{datetime.now():%Y%m%d-%H%M%S}", ".log")) as file:
            file.write(details.encode(errors="backslashreplace"))
    except UserError:
        return f"{words}\n{details}"
    return f"{words} The details are in {path}"
