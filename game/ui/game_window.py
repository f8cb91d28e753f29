"""The window as this game's screens know it: with settings, progress, sound and the rules reference."""

import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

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

if TYPE_CHECKING:  # the menu starts without it
    from game.table.door import Door
    from game.ui.common.venue import Venue

POINTER_LINGERS, MESSAGE_LINGERS = 3.0, 15.0
"""Seconds, on a screen that hides the pointer, and on one that is unattended."""


class GameWindow(Window[to.Destination]):
    def __init__(self, size: tuple[int, int], routes: Callable[["GameWindow", to.Destination], Screen]) -> None:
        super().__init__("Rangeband", size)
        self._routes, self.speaker = routes, Speaker()
        self.venue: Venue | None = None
        """The table that is open, if one is."""
        self.class_door: Door | None = None
        """The way in to the class that is open, if one is."""
        self.lessons_opened: list[str] = []
        """Since the launch, the latest last, each by its name in the progress."""
        self.files_opened: list[Path] = []
        """The lessons and courses among them that are not stock."""
        self.listens_on: tuple[str | None, int | None] = None, None
        """The address and the port for a table that names none: by default, every adapter and the usual port."""
        self._pointer, self._pointer_moved, self._without_message = self.controls.pointer.copy(), -math.inf, 0.0
        (stored, first_problem), (self.progress, second_problem) = Settings.load(), Progress.load()
        vars(settings).update(vars(stored))
        self.apply_settings()
        self.report(f"{first_problem}\n{second_problem}".strip())

    def screen_for(self, destination: to.Destination) -> Screen:
        screen = self._routes(self, destination)
        if isinstance(destination, to.Lesson) or (isinstance(destination, to.HostedLesson) and not destination.kept):
            self._note_lesson(destination.reference, destination.course)
        return screen

    def _note_lesson(self, reference: str, course: str) -> None:
        from game.lessons.loading import place_of

        place = place_of(reference)
        self.lessons_opened.append(place.key)
        if not place.number and not course:
            self.files_opened.append(Path(place.key))

    def where_to_listen(self, bind: str | None, port: int | None) -> tuple[str | None, int | None]:
        usual_bind, usual_port = self.listens_on
        return bind or usual_bind, usual_port if port is None else port

    def close_venue(self, for_good: bool = False) -> None:
        venue, self.venue = self.venue, None
        if venue:
            venue.close(for_good)

    def quit(self) -> None:
        super().quit()
        self.close_venue()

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

    @property
    def pointer_still_for(self) -> float:
        return self.clock - self._pointer_moved

    def stir_pointer(self) -> None:
        """As if it had just moved."""
        self._pointer, self._pointer_moved = self.controls.pointer.copy(), self.clock

    def frame(self, seconds: float) -> None:
        began = time.monotonic()
        super().frame(seconds)
        if door := self.class_door or (self.venue and self.venue.hosting):
            door.server.gaps.frame_drawn(began)

    def frame_shown(self) -> None:
        self.speaker.wake()
        if self.controls.pointer != self._pointer:
            self.stir_pointer()
        hides = self.screen.hides_pointer and not self.overlay and not self.message
        if (visible := not hides or self.pointer_still_for < POINTER_LINGERS) != pygame.mouse.get_visible():
            pygame.mouse.set_visible(visible)
        if not self.message:
            self._without_message = self.clock
        elif self.screen.unattended and self.clock - max(self._without_message, self._pointer_moved) > MESSAGE_LINGERS:
            self.report("")

    def failed(self, error: Exception) -> str:
        from game.storage.error_log import logged

        return str(error) if isinstance(error, UserError) else logged(error)
