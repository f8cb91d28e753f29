"""The window as this game's screens know it: with settings, progress, sound and the rules reference."""

from collections.abc import Callable
from pathlib import Path

from game.errors import UserError
from game.storage.profile import Progress, Settings
from game.ui import destinations as to
from game.ui import keys
from game.ui.kit import input
from game.ui.kit.controls import Zone
from game.ui.kit.input import Actions
from game.ui.kit.screen import Screen
from game.ui.kit.window import Window
from game.ui.preferences import PERCENT, settings
from game.ui.sound.speaker import Speaker


class GameWindow(Window[to.Destination]):
    def __init__(self, size: tuple[int, int], routes: Callable[["GameWindow", to.Destination], Screen]) -> None:
        super().__init__("Rangeband", size)
        self._routes, self.speaker = routes, Speaker()
        (stored, first_problem), (self.progress, second_problem) = Settings.load(), Progress.load()
        vars(settings).update(vars(stored))
        self.apply_settings()
        self.report(f"{first_problem}\n{second_problem}".strip())

    def screen_for(self, destination: to.Destination) -> Screen:
        return self._routes(self, destination)

    def apply_settings(self) -> None:
        self.text_size = settings.scale / PERCENT
        input.bindings.clear()
        input.bindings.update(settings.keys)
        self.speaker.tune()
        self.controls.kept.clear()

    def keep(self, stored: Settings | Progress) -> None:
        try:
            stored.save()
        except UserError as error:
            self.report(f"Your {stored.FORMAT.noun} could not be saved. {error}")

    def open_reference(self) -> None:
        """At whatever the tooltip that is showing is about, under the screen's `ruleset` if it has one."""
        from game.ui.common.reference import Reference

        zone = self.controls.find(self.controls.focus or self.controls.hovered)
        if not isinstance(self.overlay, Reference) and not self.message and not self.typing:
            self.open(Reference(self, getattr(self.screen, "ruleset", None), zone.tip() if zone and zone.tip else None))

    def shortcuts(self) -> Actions:
        return {keys.RULES: self.open_reference}

    def tip_footer(self) -> str:
        return f"{keys.RULES.cap} or right-click: the rules"

    def pressed(self) -> None:
        self.speaker.play("click")

    def right_clicked(self, zone: Zone) -> None:
        if zone.tip:
            self.open_reference()

    def dropped(self, path: Path) -> None:
        self.go(to.DroppedFile(path))

    def frame_shown(self) -> None:
        self.speaker.wake()

    def failed(self, error: Exception) -> str:
        from game.storage.error_log import logged

        return str(error) if isinstance(error, UserError) else logged(error)
