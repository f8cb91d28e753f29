"""The stack of screens, with the overlay and the message that may lie over the top one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from game.text import printable
from game.ui.kit.controls import Callback, Controls
from game.ui.kit.dialog import Dialog
from game.ui.kit.screen import Overlay, Screen

D = TypeVar("D")
_LEAVING = "Leave without saving?", "Stay", "Leave anyway"


class Overlays:
    """All that a picker or a prompt needs of the navigator."""

    def __init__(self) -> None:
        self.controls = Controls()
        self.overlay: Overlay | None = None
        self.message = ""

    def open(self, overlay: Overlay | None) -> None:
        if self.overlay:
            self.overlay.leave()
        self.overlay, self.controls.focus, self.controls.zones = overlay, None, []

    def close(self) -> None:
        self.open(None)

    def tell(self, title: str, words: str) -> None:
        self.open(Dialog(title, printable(words), [("Close", self.close)]))

    def report(self, message: str) -> None:
        """Show a problem that the person can mend, over whatever is up."""
        self.message, self.controls.focus, self.controls.zones = printable(message), None, []


class Navigator(Overlays, ABC, Generic[D]):
    """One feature reaches another by naming a destination, of type `D`, and never imports it."""

    def __init__(self) -> None:
        super().__init__()
        self.screens: list[Screen] = []

    @abstractmethod
    def screen_for(self, destination: D) -> Screen: ...

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def go(self, destination: D) -> None:
        self._push(self.screen_for(destination), destination)

    def go_instead(self, destination: D) -> None:
        """The top screen makes way for the destination's."""
        screen = self.screen_for(destination)
        self.screens.pop().leave()
        self._push(screen, destination)

    def _push(self, screen: Screen, destination: D) -> None:
        self.close()
        screen.reached_by = destination
        self.screens.append(screen)
        self.controls.forget()

    def back(self) -> None:
        self.close()
        self.screens.pop().leave()
        self.controls.forget()
        if self.screens:
            self.screen.resume()

    def quit(self) -> None:
        self.close()
        while self.screens:
            self.screens.pop().leave()

    def ask_back(self) -> None:
        self._unless_unsaved(self.screens[-1:], self.back)

    def ask_quit(self) -> None:
        self._unless_unsaved(self.screens, self.quit)

    def ask_discard(self, go: Callback) -> None:
        """Before the top screen's work is set aside for other work."""
        self._unless_unsaved(self.screens[-1:], go, ("Discard your changes?", "Keep them", "Discard them"))

    def _unless_unsaved(
        self, screens: Sequence[Screen], go: Callback, wording: tuple[str, str, str] = _LEAVING
    ) -> None:
        def anyway() -> None:
            self.close()
            go()

        title, no, yes = wording
        if losses := " ".join(filter(None, (screen.unsaved() for screen in screens))):
            self.open(Dialog(title, losses, [(no, self.close), (yes, anyway)]))
        else:
            go()
