"""Choosing the next jump."""

import math
from functools import partial

from pygame import FRect, Vector2

from game.campaign.choices import Choice, Jump
from game.campaign.pursuit import course_to, front, jumps_to
from game.campaign.run import Run
from game.campaign.scouting import Scouting, scouted
from game.runs.live import LiveRun
from game.text import counted
from game.ui.campaign.mending import draw_mending, mending_actions
from game.ui.campaign.page import Page
from game.ui.campaign.parts.ships import BADLY_HURT, draw_own_ship, hull_share
from game.ui.campaign.parts.strip import draw_strip, strip_box
from game.ui.campaign.sector import header, labels
from game.ui.campaign.sector.chart import Chart
from game.ui.campaign.sector.dossier import draw_dossier
from game.ui.campaign.sector.drawing import draw_lanes, draw_place
from game.ui.campaign.sector.footer import draw_footer
from game.ui.campaign.sector.front import draw_front
from game.ui.campaign.sector.layout import areas_of, draw_sky
from game.ui.campaign.sector.marks import RADII, marks_of
from game.ui.campaign.sector.teaching import map_hints
from game.ui.effects.light import glow, streak
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, DOWN, LEFT, RIGHT, UP, Actions
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Height
from game.ui.kit.painter import CUT
from game.ui.kit.theme import PLAYER, SPACE, WHITE, dim, mix
from game.ui.kit.widgets import pill, primary_button

DWELL = 0.5
"""Seconds for which a place is looked at before a jump there is thought likely."""
JUMP_SECONDS, SHIP, DRIFT, WAKE = 0.7, 58, 1.5, 22
FIRST_OFFERED = {"safe": -1, "detours": 1}
"""Of the next places, the lowest by this is chosen at first."""
VERBS = {"dock": "Jump and dock", "gate": "Take the gate"}


class SectorPage(Page):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        self._charted: Run = self.run
        self.marks = marks_of(self.run)
        self.chosen = min(self._in_order(1), key=lambda each: FIRST_OFFERED.get(self.run.places[each].way, 0))
        self._clicked: int | None = None
        self._pointer_at_key: Vector2 | None = window.controls.pointer.copy()
        """A pointer that has not moved since then is not pointing at anything."""
        self._jumping: float | None = None
        self._dwelt = self.chosen, 0.0
        self._known: dict[int, Scouting] = {}
        self._labels: tuple[object, list[tuple[labels.Label, FRect]]] = None, []

    def _in_order(self, jumps: int) -> list[int]:
        """The places so many jumps away, from the top."""
        found = [each for each, count in jumps_to(self.run).items() if count == jumps]
        return sorted(found, key=lambda each: self.run.places[each].y)

    @property
    def shown(self) -> int:
        """The place that has the focus or the pointer, or else the one that was chosen."""
        controls = self.window.controls
        key = controls.focus or (controls.hovered if controls.pointer != self._pointer_at_key else None)
        pointed = (each.place.id for each in self.marks if key == f"place {each.place.id}")
        return self.chosen if self._jumping is not None else next(pointed, self.chosen)

    def actions(self) -> Actions:
        if self._jumping is not None:
            return {CONFIRM: self._arrive}
        steps = {UP: partial(self._step, -1), DOWN: partial(self._step, 1)}
        mending = mending_actions(self) if self._is_unfit_for(self.shown) else {}
        return {CONFIRM: self._go, LEFT: self._nearer, RIGHT: self._farther, **steps, **mending}

    def _scouted(self, place: int) -> Scouting:
        if place not in self._known:
            self._known[place] = scouted(self.run, self.run.places[place])
        return self._known[place]

    def _is_unfit_for(self, place: int) -> bool:
        """Whether the next jump would take a badly hurt flagship into a battle there."""
        run = self.run
        if place not in run.here.onward or hull_share(run, run.flagship) >= BADLY_HURT:
            return False
        fight = self._scouted(place).fight
        return fight is not None and fight.kind != "landing"

    def _look_at(self, place: int) -> None:
        if place != self.shown:
            self.window.speaker.play("card")
        self.chosen, self._clicked, self._pointer_at_key = place, None, self.window.controls.pointer.copy()

    def _step(self, way: int) -> None:
        row = self._in_order(jumps_to(self.run)[self.shown])
        self._look_at(row[(row.index(self.shown) + way) % len(row)])

    def _farther(self) -> None:
        places, place = self.run.places, self.run.places[self.shown]
        self._look_at(min(place.onward, key=lambda each: abs(places[each].y - place.y), default=place.id))

    def _nearer(self) -> None:
        self._look_at(course_to(self.run, self.shown)[1:][-2:][0])

    def _press(self, place: int) -> None:
        """A first click chooses a place, and a second jumps there."""
        if self._clicked == place or self.window.controls.focus:
            self._go()
        else:
            self.chosen = self._clicked = place

    def _go(self) -> None:
        """For a place that is farther off, it only chooses the first jump of the way there."""
        place, self.window.controls.focus = self.shown, None
        self._look_at(course_to(self.run, place)[1])
        if self.chosen == place:
            self._jumping = 0
            self.window.speaker.play("jump_out")

    def likely_choice(self) -> Choice | None:
        place, seconds = self._dwelt
        if self._jumping is not None:
            return Jump(self.chosen)
        return Jump(place) if seconds >= DWELL and place in self.run.here.onward else None

    def update(self, seconds: float) -> None:
        self._dwelt = self.shown, self._dwelt[1] + seconds if self.shown == self._dwelt[0] else 0
        if self._jumping is not None:
            self._jumping += seconds / JUMP_SECONDS
            if self._jumping >= 1:
                self._arrive()

    def _arrive(self) -> None:
        self._jumping = None
        self.choose(Jump(self.chosen))

    def draw(self, ui: Frame) -> None:
        run = self.run
        if run is not self._charted:
            self._charted, self.marks, self._known = run, marks_of(run), {}
        (top, chart, foot, panel), shown = areas_of(ui, run), self.shown
        ui.keep("map", ui.whole, (run, shown, self._jumping), partial(self._draw_map, ui, chart, top, shown))
        if self.unseen:
            return
        self._draw_fleet(ui, chart)
        ui.keep("dossier", panel, (run, shown), partial(self._draw_panel, ui, panel, shown))
        room = draw_footer(ui, self, foot)
        for key, sentence in map_hints(run, self.marks):
            self.hint(key, sentence, room, "right")
        draw_strip(ui, self.window, self.live)
        if self._jumping is not None:
            ui.controls.zones = []

    def _draw_map(self, ui: Frame, chart: Chart, top: Box, shown: int) -> None:
        run = self.run
        draw_sky(ui, run)
        with ui.clipped(ui.whole.placed(height=strip_box(ui).y + CUT, down="top")):
            draw_front(ui, run, chart, _eased(self._jumping or 0))
        marks = [each._replace(radius=round(each.radius * chart.zoom)) for each in self.marks]
        draw_lanes(ui, chart, marks, run.routes[-1], course_to(run, shown))
        for mark in marks:
            at, number = chart.at(mark.place), mark.place.id
            draw_place(ui, mark, at, number == shown)
            if mark.is_open:
                reach = min(mark.radius, RADII["next"] * chart.zoom) * 0.9
                ui.zone(f"place {number}", Box(at.x, at.y, 0, 0).inset(-reach), partial(self._press, number))
        if self._labels[0] != (state := (chart, run, ui.scale)):
            self._labels = state, labels.placed_labels(ui, chart, marks, front(run) + 1)
        for label, spot in self._labels[1]:
            edge = self.marks[shown].colour if label.place == shown else SPACE
            pill(
                ui, label.spans, spot.center, dim(label.spans[0][1], 0.45) if label.place is None else edge, labels.SIZE
            )
        header.draw_header(ui, run, top)

    def _draw_fleet(self, ui: Frame, chart: Chart) -> None:
        run = self.run
        here, there, length = chart.at(run.here), chart.at(run.places[self.chosen]), SHIP * chart.zoom
        if self._jumping is None:
            draw_own_ship(ui, run, run.flagship, here + Vector2(3, DRIFT * math.sin(ui.clock)), length, clock=ui.clock)
            return
        at = here.lerp(there, _eased(self._jumping))
        streak(ui, here, at, WAKE, mix(PLAYER, WHITE, 0.3), 1.4)
        glow(ui, at, length * 1.4, PLAYER, math.sin(math.pi * self._jumping))
        draw_own_ship(ui, run, run.flagship, at, length, (there - here).as_polar()[1], ui.clock)

    def _draw_panel(self, ui: Frame, box: Box, shown: int) -> None:
        mark, jumps = self.marks[shown], jumps_to(self.run)[shown]
        known, unfit = self._scouted(shown), self._is_unfit_for(shown)
        fights = known.fight and known.fight.kind != "landing"
        words = "Jump and fight" if fights else VERBS.get(mark.place.kind, "Jump")
        warning, button = draw_dossier(ui, self.run, mark, known, box, Height.BUTTON * unfit)
        if unfit:
            draw_mending(ui, self, warning)
        primary_button(
            ui, "jump", button, words if jumps == 1 else f"{counted(jumps, 'jump')} away", self._go, muted=jumps > 1
        )


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)
