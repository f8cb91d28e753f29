"""The real map, in a part of the screen: still until it is asked to fire a volley or to play turns."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.dials.places import unplaced
from game.dials.reading import distances
from game.lessons.lesson import Step
from game.report.waste import waste_label, worst_waste
from game.rules.events import AttackLanded
from game.rules.scenario import Scenario
from game.ui import keys
from game.ui.art.ship import Ship
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.easing import clamp
from game.ui.kit.input import Actions
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space
from game.ui.kit.theme import SIDES, TEXT
from game.ui.learn.maps.handles import Move
from game.ui.learn.maps.live import Live
from game.ui.learn.maps.marked import MarkedMap
from game.ui.learn.maps.posed import Posed, swung
from game.ui.learn.player import Player
from game.ui.learn.views import View, draw_close_up, draw_ranges
from game.ui.sound.speaker import Speaker
from game.ui.stage.map import duel_labels, layers, marks, rings
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.fleet_labels import Labels, draw_pointer, draw_sums
from game.ui.stage.map.framings import frame_duel, frame_fleet
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.speech import draw_speeches
from game.ui.stage.spotlight import Spotlight

GLIDE = 5
BEFORE_THE_FIRE, RESULT_HELD = 0.4, 1.5
"""Seconds for which a map with marks shows a turn before its shots, and how its turns ended."""
SIDE_MARGIN = 40
RESULTS_SHARE = 0.155
"""Of the width, for the words beside each ship when turns are played."""
SMALLEST_HANDLE = (34, 28)


class LessonStage(Player):
    def __init__(self, scenario: Scenario, spotlight: Spotlight | None = None, step: Step | None = None) -> None:
        """A `step` with marks has the map that holds still."""
        super().__init__(scenario)
        self.marked = MarkedMap(step, scenario.rules) if step and step.marks else None
        self._live: Live | None = None
        self._rested, self._headings = 0.0, dict[int, float]()
        self.spotlight, self._arena = spotlight or Spotlight(), Box(0, 0, 0, 0)
        self.camera, self._origin = Camera(), 0.0
        """The origin is how far the first side has been dragged."""
        self.ships: list[Ship] = []
        """The two of a map or a close-up, as they were last drawn."""

    @property
    def live(self) -> Live:
        if self._live is None or self._live.scenario is not self.scenario:
            self._live = Live(self.scenario, self._live)
        return self._live

    def show(self, scenario: Scenario) -> None:
        if scenario is not self.scenario:
            posed = self.marked and not self.kind and unplaced(scenario) == unplaced(self.scenario)
            self.scenario = scenario
            if not posed:
                self._stand_still()
                self._headings = {}

    def actions(self, start: Callback) -> Actions:
        return {**super().actions(start), keys.SPOTLIGHT: self.spotlight.toggle}

    def draw_spotlight(self, ui: Frame) -> None:
        """Over the whole screen. Its subject is the map."""
        self.spotlight.draw(ui, (Vector2(self._arena.centre), self._arena.width / 2))

    def update(self, seconds: float, speaker: Speaker) -> None:
        super().update(seconds, speaker)
        self.camera.update(seconds, GLIDE)
        if self.marked:
            playback = self.playback
            self.marked.follow_pointer()
            self._headings = swung(self._headings, self.live.position.board, seconds)
            if self.kind and playback.timeline.number and self.marked.skips_dice and not playback.paused:
                playback.time = max(playback.time, playback.timeline.beats["apply"].start - BEFORE_THE_FIRE)
            self._rested = self._rested + seconds if self.kind and playback.over else 0
            if self._rested > RESULT_HELD:
                self._stand_still()

    def draw(
        self,
        ui: Frame,
        arena: Box,
        view: View,
        drag: Callable[[int], object] | None,
        labelled: bool = True,
        move: Move | None = None,
    ) -> None:
        """`drag` is told the distance that a ship is dragged to.

        On a map with marks, `move` is told of the dial that a dragged ship turns.
        """
        playback, camera, pair = self.playback, self.camera, self.scenario.units == 2
        self._arena, self.ships = arena, []
        if self.marked:
            self._draw_marked(ui, self.marked, labelled, move)
            return
        if view == "close":
            self.ships = draw_close_up(ui, arena, self.scenario, playback.staged.flight.length.tolist())
            return
        self._frame(arena, view == "map" and pair)
        scene = Scene(ui, camera, playback.staged, playback.time, FRect(arena))
        layers.draw_beneath(scene)
        if pair and view == "map":
            self.ships = [scene.ship(unit) for unit in (0, 1) if scene.has(unit)]
        if pair and (view != "fight" or self.kind == "turns"):
            draw_ranges(scene, labelled)
        layers.draw_units(scene)
        layers.draw_fighting(scene)
        if not pair:
            self._label_fleet(Labels(scene, []))
        elif playback.timeline.number:
            duel_labels.draw_shot_labels(scene, paused=False)
            if self.kind == "turns":
                duel_labels.draw_results(scene)
                draw_speeches(scene)
        if drag and pair:
            self._handles(scene, drag)

    def _draw_marked(self, ui: Frame, marked: MarkedMap, labelled: bool, move: Move | None) -> None:
        marked.frame(self.camera, self._arena, self.live)
        staged, arena = self.playback.staged, FRect(self._arena)
        if self.kind:
            marked.draw_played(Scene(ui, self.camera, staged, self.playback.time, arena), self.live)
        else:
            scene = Posed(ui, self.camera, staged, arena, self.live.position.board, self._headings)
            marked.draw(scene, self.live, labelled, move)

    def _frame(self, arena: Box, whole_map: bool) -> None:
        playback, camera, board = self.playback, self.camera, self.playback.feed.opening
        box = arena.inset(SIDE_MARGIN, 0).trimmed(top=rings.BAND_ROW, bottom=marks.RULER_ROW)
        if self.scenario.units > 2:
            camera.follow(frame_fleet(camera, playback.staged, playback.time, {}, box))
            return
        first, second = (complex(*each.station) for each in board.squadrons)
        camera.turn = abs(second - first) / (second - first)
        if whole_map:
            reach, room = max(abs(second - first), distances(board.rules)[-1]), board.rules.spacing / 2
            ends = [(first + (along - self._origin) / camera.turn, room, 1.0) for along in (0, reach)]
            camera.follow(camera.framing(ends, box, math.inf))
            camera.arrive()
        else:
            stage = box.inset(Space.WIDE if self.kind == "volley" else box.width * RESULTS_SHARE, 0)
            camera.follow(frame_duel(camera, playback.staged, playback.time, {}, stage))

    def _label_fleet(self, labels: Labels) -> None:
        timeline = labels.scene.timeline
        if labels.scene.time >= timeline.settles - 0.6 and (attack := worst_waste(timeline.all(AttackLanded))):
            unit, working = waste_label(attack)
            draw_pointer(labels, unit, [(working, TEXT)], TEXT)
        draw_sums(labels, None, paused=False)

    def _handles(self, scene: Scene, drag: Callable[[int], object]) -> None:
        first, second = (complex(*each.station) for each in self.playback.feed.opening.squadrons)
        allowed = distances(self.scenario.rules)

        def move(unit: int, pointer: Vector2, _: Vector2) -> None:
            along, apart = ((self.camera.at(pointer) - first) * self.camera.turn).real, abs(second - first)
            low, high = (0, allowed[-1] - self._origin) if unit else (0, apart + self._origin)
            wanted = clamp(along if unit else apart - along, low, high)
            distance = min(allowed, key=lambda each: abs(each - wanted))
            self._origin = max(0, self._origin + (0 if unit else apart - distance))
            drag(distance)

        for unit in (unit for unit in (0, 1) if scene.has(unit)):
            ship, extent = scene.ship(unit), (scene.length_of(unit) * 0.56, scene.half_width(unit) + Space.GAP)
            half = Vector2(*map(max, SMALLEST_HANDLE, extent))
            handle = Box(ship.at.x, ship.at.y, 0, 0).inset(-half.x, -half.y)
            scene.ui.zone(f"ship {unit}", handle, drag=partial(move, unit))
            if unit and not self.kind:
                marks.draw_brackets(scene.ui, ship.at, half, SIDES[unit], "Drag")
