"""Saving a design or a scenario under its name, asking before anything else of that name is replaced."""

from collections.abc import Callable
from pathlib import Path

from game.content.writing import own_path, write_content
from game.rules.design import Design
from game.rules.scenario import Scenario
from game.text import printable
from game.ui.kit.dialog import Dialog
from game.ui.kit.navigator import Overlays


def save_own(window: Overlays, content: Design | Scenario, known: Path | None, saved: Callable[[Path], object]) -> None:
    """`known` is the file that it was last saved to or opened from."""
    path = own_path(content)

    def write() -> None:
        write_content(content, path)
        saved(path)
        window.tell("Saved", f"It now goes by the name {path.stem}, here, in files and in commands. It is in {path}")

    if path.exists() and path != known:
        window.open(
            Dialog(
                "Replace it?",
                printable(f"You have already saved something of this name, in {path}"),
                [("Keep that one", window.close), ("Replace it", write)],
            )
        )
    else:
        write()
