"""What can be pointed at, pressed or focused. Panels declare zones as they draw; input goes to the last frame's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.art.canvas import Box
from game.ui.painter import Painter

Action = Callable[[], object]
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_DRAG_BEGINS = 5


@dataclass(frozen=True)
class Tip:
    """A tooltip: a title, the working as rows of (what, how much), and a note."""

    title: str
    rows: Sequence[tuple[str, str]] = ()
    note: str = ""


@dataclass
class Zone:
    key: str
    rect: FRect
    press: Action | None = None
    tip: Callable[[], Tip] | None = None
    click: Callable[[Vector2], object] | None = None
    """Like `press`, for the pointer alone, and told where."""
    drag: Callable[[Vector2, Vector2], object] | None = None
    """Told where the pointer is, and how far it has just moved."""
    scroll: Callable[[float], object] | None = None
    nudge: Callable[[int], object] | None = None
    """Told of ← and →, while it has the focus."""


@dataclass
class Kept:
    """A part of the last frame that may serve again."""

    key: object
    zones: list[Zone]
    pixels: Surface
    filled: bool


class Controls:
    def __init__(self) -> None:
        self.zones: list[Zone] = []
        self.kept: dict[str, Kept] = {}
        self.pointer = Vector2(-1, -1)
        self.focus: str | None = None
        self.hovered: str | None = None
        self._held: tuple[str, Vector2] | None = None
        self._dragging = False

    def forget(self) -> None:
        """The screen has changed."""
        self.focus, self.zones, self.kept, self._held = None, [], {}, None

    @property
    def holding(self) -> bool:
        return self._held is not None

    def find(self, key: str | None) -> Zone | None:
        return next((zone for zone in self.zones if zone.key == key), None)

    def under_pointer(self) -> list[Zone]:
        """Topmost first."""
        return [zone for zone in reversed(self.zones) if zone.rect.collidepoint(self.pointer)]

    def point(self, event: pygame.Event, scale: float) -> bool:
        """Says whether a button was pressed."""
        if event.type == pygame.MOUSEWHEEL:
            if scroll := next((zone.scroll for zone in self.under_pointer() if zone.scroll), None):
                scroll(event.y)
            return False
        before, self.pointer = self.pointer, Vector2(event.pos) / scale
        top = next((zone for zone in self.under_pointer() if zone.press or zone.click or zone.drag), None)
        held = self.find(self._held[0]) if self._held else None
        if event.type == pygame.MOUSEMOTION:
            if held and held.drag and self._held:
                self._dragging |= self.pointer.distance_to(self._held[1]) > _DRAG_BEGINS
                if self._dragging:
                    held.drag(self.pointer, self.pointer - before)
        elif event.button != pygame.BUTTON_LEFT:
            return False
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self.focus, self._dragging, self._held = None, False, (top.key, self.pointer) if top else None
        else:
            self._held = None
            if top and top is held and not self._dragging:
                top.click(self.pointer) if top.click else top.press() if top.press else None
                return top.press is not None
        return False

    def operate(self, event: pygame.Event) -> bool:
        """Tab moves the focus, and Enter or Space presses what has it. Says whether the key was one of those."""
        stops = [zone.key for zone in self._focusable()]
        if event.key == pygame.K_TAB and stops:
            back = bool(event.mod & pygame.KMOD_SHIFT)
            place = stops.index(self.focus) if self.focus in stops else 0 if back else -1
            self.focus = stops[(place + (-1 if back else 1)) % len(stops)]
            return True
        focused = self.find(self.focus)
        if focused and focused.press and event.key in (*ENTER, pygame.K_SPACE):
            focused.press()
            return True
        return False

    def steer(self, key: int) -> None:
        """An arrow moves the focus to the nearest button that way."""
        buttons, focused = [zone for zone in self.zones if zone.press], self.find(self.focus)
        if not focused:
            self.focus = buttons[0].key if buttons else None
            return
        if focused.nudge and ARROWS[key][0]:
            focused.nudge(ARROWS[key][0])
            return
        way, centre = Vector2(ARROWS[key]), Vector2(focused.rect.center)
        offsets = {zone.key: zone.rect.center - centre for zone in buttons}
        costs = {key: to.dot(way) + 3 * abs(to.cross(way)) for key, to in offsets.items() if to.dot(way) > 4}
        self.focus = min(costs, key=costs.__getitem__, default=self.focus)

    def _focusable(self) -> list[Zone]:
        """Buttons first, then the numbers that only explain themselves."""
        return [zone for zone in self.zones if zone.press] + [
            zone for zone in self.zones if zone.tip and not zone.press
        ]


class Frame(Painter):
    """One frame being drawn, and the zones that it declares."""

    def __init__(self, surface: Surface, controls: Controls, clock: float = 0) -> None:
        super().__init__(surface)
        self.controls, self.clock = controls, clock
        controls.hovered = next((zone.key for zone in controls.under_pointer() if zone.press or zone.tip), None)
        controls.zones = []

    def zone(
        self,
        key: str,
        box: Box,
        press: Action | None = None,
        tip: Callable[[], Tip] | None = None,
        click: Callable[[Vector2], object] | None = None,
        drag: Callable[[Vector2, Vector2], object] | None = None,
        scroll: Callable[[float], object] | None = None,
        nudge: Callable[[int], object] | None = None,
    ) -> bool:
        """Declare a zone. Says whether the pointer or the focus is on it."""
        self.controls.zones.append(Zone(key, FRect(box), press, tip, click, drag, scroll, nudge))
        return key in (self.controls.hovered, self.controls.focus)

    def keep(self, name: str, box: Box, state: object, draw: Action) -> None:
        """Draw what fills `box` or, while `state` and the highlighted zone stay the same, copy it from last time."""
        controls, area = self.controls, self.area(box).clip(self.surface.get_rect())
        last, first = controls.kept.get(name), len(controls.zones)
        steady = last is not None and last.key == (state, area, self.scale, self._lit(last.zones))
        whole = area.size == self.surface.size
        if last and steady and last.filled:
            self.paste(last.pixels) if whole else self.surface.blit(last.pixels, area)
            controls.zones += last.zones
            return
        draw()
        pixels = last.pixels if last and last.pixels.size == area.size else Surface(area.size, 0, self.surface)
        filled = steady or not whole  # a whole sky is too much to copy while it moves
        if filled:
            pixels.blit(self.surface, (0, 0), area)
        zones = controls.zones[first:]
        controls.kept[name] = Kept((state, area, self.scale, self._lit(zones)), zones, pixels, filled)

    def _lit(self, zones: list[Zone]) -> list[str]:
        wanted = self.controls.hovered, self.controls.focus
        return [zone.key for zone in zones if zone.key in wanted] if any(wanted) else []

    def cover(self, box: Box) -> None:
        """Keep the pointer from whatever lies under an opaque panel."""
        self.zone(f"cover {box}", box, click=lambda _: None, scroll=lambda _: None)

    def modal(self, shade: float = 0.62) -> None:
        """Put all that has been drawn out of reach."""
        self.controls.zones = []
        self.shade(shade)
