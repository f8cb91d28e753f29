"""Dragging a ship, or the end of its Maneuver, by the pointer or the arrows; and the places that are marked."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.dials.places import free_spot, place_reading, point_in, written
from game.dials.setting import Value
from game.lessons.lesson import Control
from game.rules.scenario import Scenario
from game.rules.terms import Station
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import GOLD, MUTED, SPACE, TEXT, Colour, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, pill
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.marks import draw_brackets
from game.ui.stage.map.room import Room, beside, square
from game.ui.stage.map.scene import Scene
from game.ui.stage.plans.places import on_screen

Move = Callable[[str, Value], object]
SNAP, GRAIN, STEPS_A_SPACING = 11, 10, 6
"""Layout units within which a named place takes the ship; map units to which any other is rounded; arrow presses."""
MARK, PIP, LEAST_HANDLE, LABEL_ROW, TALLEST_BUTTON = 8, 3, 26, 20, 32
WIDEST_BUTTON = 110


def named_places(control: Control) -> dict[Station, str]:
    return {point: name for name, value in control.named if (point := point_in(value))}


def place_names(scene: Scene, room: Room, control: Control, girth: float) -> dict[Station, FRect]:
    """Each is named clear of where a ship would be there."""
    boxes = {}
    for point, name in named_places(control).items():
        size, at = room.pill_size([(name, GOLD)], Type.BODY), on_screen(scene, point)
        if box := room.claim(size, [spot for out in (0, Space.WIDE) for spot in beside(at, girth + out, size)]):
            boxes[point] = box
    return boxes


def draw_places(scene: Scene, control: Control, boxes: dict[Station, FRect]) -> None:
    for point in named_places(control):
        at = on_screen(scene, point)
        if box := boxes.get(point):
            nearest = Vector2(FRect(at, (0, 0)).clamp(box).topleft)
            scene.ui.line(at.move_towards(nearest, MARK), nearest, mix(SPACE, GOLD, 0.4))
        icon(scene.ui, "hollow diamond", at, GOLD, MARK)


def draw_place_names(ui: Frame, control: Control, boxes: dict[Station, FRect], taken: Station) -> None:
    for point, box in boxes.items():
        spans = [(named_places(control)[point], TEXT if point == taken else GOLD)]
        pill(ui, spans, box.center, mix(SPACE, GOLD, 0.9 if point == taken else 0.35), Type.BODY)


class Handle:
    def __init__(self, control: Control) -> None:
        self.control, self.used = control, False
        self._grip: Vector2 | None = None
        """From the pointer to the ship, while it is held."""
        self._pending: Callback | None = None

    def follow_pointer(self) -> None:
        """Once a frame, however often the pointer has moved."""
        pending, self._pending = self._pending, None
        if pending:
            pending()

    def invite(self, labels: Labels, scenario: Scenario, girth: float) -> None:
        """Until it has been dragged."""
        if not self.used:
            at = on_screen(labels.scene, place_reading(scenario, self.control.dial))
            labels.place([("Drag me", TEXT)], at - Vector2(0, max(LEAST_HANDLE, girth) + Space.MARGIN), TEXT)

    def offer(self, scene: Scene, scenario: Scenario, girth: float, colour: Colour, move: Move) -> None:
        ui, dial = scene.ui, self.control.dial
        now, reach = place_reading(scenario, dial), max(LEAST_HANDLE, girth)
        at, inside = on_screen(scene, now), scene.arena.inflate(-reach, -reach)
        self._grip = self._grip if ui.controls.holding else None

        def go(to: Vector2, snap: float) -> None:
            to = Vector2(FRect(to, (0, 0)).clamp(inside).topleft)
            near = (each for each in named_places(self.control) if on_screen(scene, each).distance_to(to) < snap)
            wanted = scene.camera.at(to) / GRAIN
            point = next(near, None) or (round(wanted.real) * GRAIN, round(wanted.imag) * GRAIN)
            self.used = True
            if (spot := free_spot(scenario, dial, complex(*point))) != now:
                move(dial, written(spot))

        def drag(pointer: Vector2, moved: Vector2) -> None:
            self._grip = at - (pointer - moved) if self._grip is None else self._grip
            self._pending = partial(go, pointer + self._grip, SNAP)

        def shove(way: tuple[int, int]) -> None:
            stride = scenario.rules.spacing / STEPS_A_SPACING * scene.camera.view.zoom
            go(at + Vector2(way) * stride, stride * 0.6)

        onward = partial(_take_next, self.control, written(now), move)
        lit = ui.zone(f"drag {dial}", Box(*square(at, reach)), onward, click=lambda _: None, drag=drag, shove=shove)
        ui.circle(at, PIP + 1.5, SPACE)  # range is measured from here, and not from the hull
        ui.circle(at, PIP, TEXT)
        if ui.controls.focus != f"drag {dial}":
            draw_brackets(ui, at, Vector2(reach), TEXT if lit or self._grip else colour)


def _take_next(control: Control, now: Value, move: Move) -> None:
    place = control.values.index(now) if now in control.values else -1
    move(control.dial, control.values[(place + 1) % len(control.values)])


def draw_place_buttons(ui: Frame, box: Box, control: Control, scenario: Scenario, colour: Colour, move: Move) -> None:
    """In place of a slider."""
    now, names = written(place_reading(scenario, control.dial)), [name for name, _ in control.named]
    label, row = box.rows(LABEL_ROW, min(TALLEST_BUTTON, box.height - LABEL_ROW - Space.HAIR), gap=Space.HAIR)
    right = ui.label(control.label, label, size_that_fits(ui, [control.label], label.width, Type.LARGE), MUTED)
    hint = label.between(right + Space.GAP, label.right)
    if ui.text_width(words := "or drag it on the map", Type.SMALL) < hint.width:
        ui.label(words, hint, Type.SMALL, MUTED, align="right")
    widths = [min(WIDEST_BUTTON, ui.text_width(name, Type.BODY, "strong")) + Space.WIDE for name in names]
    room = row.width - Space.TIGHT * (len(names) - 1)
    cells = row.columns(*(width * room / sum(widths) for width in widths), gap=Space.TIGHT)
    size = min(
        size_that_fits(ui, [name], cell.width - Space.GAP, Type.BODY, "strong")
        for name, cell in zip(names, cells, strict=True)
    )
    for (name, value), cell in zip(control.named, cells, strict=True):
        press = partial(move, control.dial, value)
        button(ui, f"{control.dial} {name}", cell, name, press, chosen=value == now, colour=colour, size=size)
