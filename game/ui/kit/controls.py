"""What can be pointed at, pressed or focused. Panels declare zones as they draw; input goes to the last frame's."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.kit.canvas import Bounds
from game.ui.kit.layout import Box
from game.ui.kit.painter import Painter

Callback = Callable[[], object]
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
    press: Callback | None = None
    tip: Callable[[], Tip] | None = None
    click: Callable[[Vector2], object] | None = None
    """Like `press`, for the pointer alone, and told where."""
    drag: Callable[[Vector2, Vector2], object] | None = None
    """Told where the pointer is, and how far it has just moved."""
    scroll: Callable[[float], object] | None = None
    nudge: Callable[[int], object] | None = None
    """Told of ← and →, while it has the focus."""
    shove: Callable[[tuple[int, int]], object] | None = None
    """Told of all four arrows, while it has the focus."""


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
                if top.click:
                    top.click(self.pointer)
                elif top.press:
                    top.press()
                return top.press is not None
        return False

    def move_focus(self, step: int) -> None:
        """To the next control, or with -1 to the one before."""
        if stops := [zone.key for zone in self._focusable()]:
            place = stops.index(self.focus) if self.focus in stops else min(0, -step)
            self.focus = stops[(place + step) % len(stops)]

    def steer(self, arrow: tuple[int, int]) -> None:
        """An arrow moves the focus to the nearest button that way."""
        buttons, focused = [zone for zone in self.zones if zone.press], self.find(self.focus)
        if not focused:
            self.focus = buttons[0].key if buttons else None
            return
        if focused.shove:
            focused.shove(arrow)
            return
        if focused.nudge and arrow[0]:
            focused.nudge(arrow[0])
            return
        way, centre = Vector2(arrow), Vector2(focused.rect.center)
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

    def __init__(self, surface: Surface, controls: Controls, clock: float = 0, text_size: float = 1) -> None:
        super().__init__(surface, text_size)
        self.controls, self.clock = controls, clock
        controls.hovered = next((zone.key for zone in controls.under_pointer() if zone.press or zone.tip), None)
        self.topmost = next((zone.key for zone in controls.under_pointer()), None)
        """The zone that the pointer is on, of any kind."""
        self.stand_ins = 0
        """How many pictures in this frame are not ready yet. A panel that shows one is not kept."""
        controls.zones = []

    def zone(
        self,
        key: str,
        box: Bounds,
        press: Callback | None = None,
        tip: Callable[[], Tip] | None = None,
        click: Callable[[Vector2], object] | None = None,
        drag: Callable[[Vector2, Vector2], object] | None = None,
        scroll: Callable[[float], object] | None = None,
        nudge: Callable[[int], object] | None = None,
        shove: Callable[[tuple[int, int]], object] | None = None,
    ) -> bool:
        """Declare a zone. Says whether the pointer or the focus is on it."""
        self.controls.zones.append(Zone(key, FRect(box), press, tip, click, drag, scroll, nudge, shove))
        return key in (self.controls.hovered, self.controls.focus)

    @contextmanager
    def enlarged(self, times: float, box: Box) -> Iterator[Box]:
        """Zones lie where they are drawn. A click or a drag is still told of the pointer in the usual units."""
        first = len(self.controls.zones)
        with super().enlarged(times, box) as inside:
            yield inside
        zones = self.controls.zones
        zones[first:] = [replace(zone, rect=FRect([each * times for each in zone.rect])) for zone in zones[first:]]

    def keep(self, name: str, box: Bounds, state: object, draw: Callback) -> None:
        """Draw what fills `box` or, while `state` and the highlighted zone stay the same, copy it from last time."""
        controls, area = self.controls, self.area(box).clip(self.surface.get_rect())
        last, first = controls.kept.get(name), len(controls.zones)
        state = state, self.sides, self.factions
        steady = last is not None and last.key == (state, area, self.scale, self._lit(last.zones))
        whole = area.size == self.surface.size
        if last and steady and last.filled:
            if whole:
                self.paste(last.pixels)
            else:
                self.surface.blit(last.pixels, area)
            controls.zones += last.zones
            return
        stand_ins = self.stand_ins
        draw()
        pixels = last.pixels if last and last.pixels.size == area.size else Surface(area.size, 0, self.surface)
        filled = (steady or not whole) and stand_ins == self.stand_ins  # a whole sky is too much to copy while it moves
        if filled:
            pixels.blit(self.surface, (0, 0), area)
        zones = controls.zones[first:]
        controls.kept[name] = Kept((state, area, self.scale, self._lit(zones)), zones, pixels, filled)

    def _lit(self, zones: list[Zone]) -> list[str]:
        wanted = self.controls.hovered, self.controls.focus
        return [zone.key for zone in zones if zone.key in wanted] if any(wanted) else []

    def cover(self, box: Bounds) -> None:
        """Keep the pointer from whatever lies under an opaque panel."""
        self.zone(f"cover {box}", box, click=lambda _: None, scroll=lambda _: None)

    def set_aside(self, box: Bounds) -> None:
        """A panel is about to open here: what it will hide is out of the keyboard's reach as well as the pointer's."""
        hidden = FRect(box)
        self.controls.zones = [
            each for each in self.controls.zones if not (each.press and hidden.colliderect(each.rect))
        ]
        self.cover(box)

    def modal(self, shade: float = 0.62) -> None:
        """Put all that has been drawn out of reach."""
        self.controls.zones = []
        self.shade(shade)
