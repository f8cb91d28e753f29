"""The bar under the map: what is picked out, and the controls that change it."""

import math
from collections.abc import Callable
from functools import partial

from game.report.objectives import goal
from game.report.terrain import effects, kind_name
from game.rules.objectives import Objective
from game.rules.opening import ground_of
from game.rules.ranges import band_between
from game.rules.zones import Zone
from game.skirmish import editing, landmarks
from game.skirmish.landmarks import Mark
from game.text import spaced
from game.ui import keys
from game.ui.fleet_setup.hand import Hand
from game.ui.fleet_setup.map_keys import REMOVE
from game.ui.fleet_setup.setup import Setup
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.picker import Picker
from game.ui.kit.theme import MUTED, TEXT, Colour
from game.ui.kit.widgets import BARE_STEPPER, STEP_BUTTON, button, keycap_width, says, stepper

Control = tuple[float, Callable[[Box], object]]
"""Its width, and what draws it."""


class Inspector:
    def __init__(self, setup: Setup, hand: Hand) -> None:
        self.setup, self.hand, self.scenario = setup, hand, setup.scenario

    def draw(self, ui: Frame, box: Box) -> None:
        ui.panel(box, cut=Space.GAP)
        ui.cover(box)
        mark, turn = self.setup.mark, self.setup.pick_next
        title, colour, facts = self._of_landmark(ui, mark) if mark else self._of_squadron(ui)
        controls = self._controls(ui, mark) if mark and self.setup.free else []
        turner = BARE_STEPPER
        inside = box.inset(Space.GAP, Space.TIGHT + 1)
        arrows, words, *cells = inside.columns(turner, FILL, *(width for width, _ in controls), gap=Space.GAP)
        stepper(ui, "picked", arrows, turn, arrows=True)
        after = ui.label(title.upper(), words, Type.CONTROL, colour, "heading") + Space.GUTTER
        if after + ui.text_width(facts) < words.right:
            after = ui.label(facts, words.between(after, words.right)) + Space.WIDE
        if not mark and after + ui.text_width(self._hint()) < words.right:
            ui.label(self._hint(), words, colour=MUTED, align="right")
        for cell, (_, draw) in zip(cells, controls, strict=True):
            draw(cell)

    def _hint(self) -> str:
        moving = "Drag it, or Shift+arrows · " * self.setup.may_change(self.setup.selected)
        return f"{moving}{keys.NEXT_SQUADRON.cap} picks the next"

    def _of_squadron(self, ui: Frame) -> tuple[str, Colour, str]:
        scenario, where = self.scenario, self.setup.selected
        at, ground = editing.stations(scenario), ground_of(scenario)
        name, here = scenario.squadron_names[list(at).index(where)], at[where]
        there = at[editing.nearest_enemy(scenario, where)]
        band, between = band_between(scenario.rules, here, there), sorted(ground.kinds_between(here, there))
        way = f" · {'no line of fire' if ground.blocks(here, there) else 'through ' + ', '.join(map(spaced, between))}"
        apart = f"Nearest enemy {math.dist(here, there):,.0f} · {spaced(band).title()}"
        return name, ui.sides[where[0]], apart + way * bool(between)

    def _of_landmark(self, ui: Frame, mark: Mark) -> tuple[str, Colour, str]:
        now = landmarks.landmark(self.scenario, mark)
        if isinstance(now, Zone):
            return kind_name(now.kind), TEXT, " · ".join(effects(self.scenario.rules, now.kind))
        return now.kind, ui.sides[mark.side or 0], goal(now)

    def _controls(self, ui: Frame, mark: Mark) -> list[Control]:
        now, hand = landmarks.landmark(self.scenario, mark), self.hand
        controls = self._objective_controls(ui, mark, now) if isinstance(now, Objective) else []
        if now.at:
            controls.append(_stepper(ui, "radius", f"radius {now.radius:,}", hand.grow))
            tip = says("Twin", "Puts its like on the other half of the field, so that the map stays fair.")
            twin = partial(button, ui, "twin", words="Twin", press=partial(hand.twin, mark), tip=tip)
            controls.append((_width(ui, "Twin"), twin))
        remove = partial(button, ui, "remove mark", words="Remove", press=hand.remove, hotkey=REMOVE)
        return [*controls, (_width(ui, "Remove") + keycap_width(ui, REMOVE) + Space.TIGHT, remove)]

    def _objective_controls(self, ui: Frame, mark: Mark, now: Objective) -> list[Control]:
        controls: list[Control] = []
        if now.squadron or now.kind == "reach":
            choose = partial(self._ask_squadron, mark, now)
            words = "With whom" if now.kind == "reach" else "Which squadron"
            controls.append((_width(ui, words), partial(button, ui, "which squadron", words=words, press=choose)))
        for field in ("turns", "at_least"):
            if number := getattr(now, field):
                words = f"{spaced(field)} {number}"
                controls.append(_stepper(ui, spaced(field), words, partial(self.hand.count, mark, field)))
        return controls

    def _ask_squadron(self, mark: Mark, now: Objective) -> None:
        def take(name: str) -> None:
            self.hand.change(mark, squadron=name, at_least=min(1, now.at_least))

        options = {"": "Any squadron"} if now.kind == "reach" else {}
        options |= {name: name for name in landmarks.nameable(self.scenario, mark.side or 0, now)}
        self.setup.window.open(Picker(self.setup.window, "Which squadron", options, now.squadron, take))


def _width(ui: Frame, words: str) -> float:
    return ui.text_width(words, face="strong") + Space.WIDE + Space.HAIR


def _stepper(ui: Frame, key: str, words: str, change: Callable[[int], object]) -> Control:
    """It is as wide for any number, so that its buttons stay under the pointer."""

    def draw(box: Box) -> None:
        ui.label(words, stepper(ui, key, box, change), face="strong", align="centre")

    widest = f"{key} {'00,000' if key == 'radius' else '000'}"
    return ui.text_width(widest, face="strong") + 2 * STEP_BUTTON + Space.GAP, draw
