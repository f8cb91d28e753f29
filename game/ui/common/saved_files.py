"""Saying where a file has been saved, and having the system open it."""

import webbrowser
from functools import partial
from pathlib import Path
from threading import Thread

from game.text import printable
from game.ui.kit.controls import Callback
from game.ui.kit.dialog import Dialog
from game.ui.kit.navigator import Overlays

ASKED_FOR = "If nothing opens, this computer has no program set for it. Go to that folder yourself."


def open_in_system(path: Path) -> None:
    """On a thread, as some systems answer only when the browser closes. Others never say whether it opened."""
    Thread(target=webbrowser.open, args=(path.absolute().as_uri(),), name="opening", daemon=True).start()


def tell_saved(window: Overlays, *paths: Path, note: str = "") -> None:
    """They share a folder. The first that is a page is offered to the browser."""

    def open_it(path: Path) -> None:
        open_in_system(path)
        tell_saved(window, *paths, note=ASKED_FOR)

    pages = [("Open the page", partial(open_it, each)) for each in paths if each.suffix == ".html"]
    folder = "Open the folder", partial(open_it, paths[0].parent)
    options: list[tuple[str, Callback]] = [("Close", window.close), *pages[:1], folder]
    lines = [*(each.name for each in paths), f"in {paths[0].parent}", note]
    window.open(Dialog("Saved", printable("\n".join(filter(None, lines))), options))
