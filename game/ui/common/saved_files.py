"""Saying where a file has been saved, and having the system open it."""

import webbrowser
from functools import partial
from pathlib import Path
from threading import Thread

from game.text import printable
from game.ui.kit.controls import Callback
from game.ui.kit.dialog import Dialog
from game.ui.kit.navigator import Overlays


def open_in_system(window: Overlays, path: Path) -> None:
    """On a thread, as some systems answer only when the browser closes."""

    def open_it() -> None:
        if not webbrowser.open(path.absolute().as_uri()):
            window.report(f"No program on this computer opened it. Find it yourself at {path.absolute()}")

    Thread(target=open_it, name="opening", daemon=True).start()


def tell_saved(window: Overlays, *paths: Path) -> None:
    """They share a folder. The first that is a page is offered to the browser."""
    pages = [("Open the page", partial(open_in_system, window, each)) for each in paths if each.suffix == ".html"]
    folder = "Open the folder", partial(open_in_system, window, paths[0].parent)
    options: list[tuple[str, Callback]] = [("Close", window.close), *pages[:1], folder]
    window.open(
        Dialog("Saved", printable("\n".join([*(each.name for each in paths), f"in {paths[0].parent}"])), options)
    )
