"""The real map, in a part of the screen: still until it is asked to fire a volley or to play turns."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.captains.names import SCRIPT
from game.dials.places import unplaced
from game.dials.reading import distances
from game.host.host import Host
from game.host.match import fresh_seed, unattended
from game.lessons.lesson import Step
from game.report.waste import waste_label, worst_waste
from game.rules.events import AttackLanded
from game.rules.scenario import Scenario
from game.ui import keys
from game.ui.art.ship import Ship
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.easing import clamp
from game.ui.kit.input import LEFT, RIGHT, Actions
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space
from game.ui.kit.theme import SIDES, TEXT
from game.ui.learn.maps.handles import Move
from game.ui.learn.maps.live import Live
from game.ui.learn.maps.marked import MarkedMap
from game.ui.learn.maps.posed import Posed, swung
from game.ui.learn.views import View, draw_close_up, draw_ranges
from game.ui.preferences import settings
from game.ui.sound.speaker import Speaker
from game.ui.stage.map import duel_labels, layers, marks, rings
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.fleet_labels import Labels, draw_pointer, draw_sums
from game.ui.stage.map.framings import frame_duel, frame_fleet
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.speech import draw_speeches
from game.ui.stage.pacer import Pacer
from game.ui.stage.playback import Playback
from game.ui.stage.sound_cues import sound_off
from game.ui.stage.spotlight import Spotlight

SEEDS_TRIED, MOST_TURNS_TRIED = 30, 4
GLIDE = 5
BEFORE_THE_FIRE, RESULT_HELD = 0.4, 1.5
"""Seconds for which a map with marks shows a turn before its shots, and how its turns ended."""
SIDE_MARGIN = 40
RESULTS_SHARE = 0.155
"""Of the width, for the words beside each ship when turns are played."""
SMALLEST_HANDLE = (34, 28)


def _volley_only(scenario: Scenario) -> Scenario:
    """Without crews a turn is one volley each, and the victim has been disarmed."""
    victim = scenario.sides[1].squadrons[0]
    second = replace(scenario.sides[1], squadrons=(replace(victim, design=replace(victim.design, weapons={})),))
    rules = replace(scenario.rules, crews=False)
    return replace(scenario, rules=rules, sides=(scenario.sides[0], second)).captained_by(SCRIPT, SCRIPT)


class LessonStage:
    def __init__(self, scenario: Scenario, spotlight: Spotlight | None = None, step: Step | None = None) -> None:
        """A `step` with marks has the map that holds still."""
        self.marked = MarkedMap(step, scenario.rules) if step and step.marks else None
        self._live: Live | None = None
        self._rested, self._headings = 0.0, dict[int, float]()
        self.spotlight, self._arena = spotlight or Spotlight(), Box(0, 0, 0, 0)
        self.camera, self.scenario, self.plays = Camera(), scenario, 0
        self._seed = fresh_seed()
        """The dice of each play come from this, and the number of `plays`."""
        self.pacer, self.kind = self._still(), ""
        self._origin = 0.0
        """How far the first side has been dragged."""
        self.ships: list[Ship] = []
        """The two of a map or a close-up, as they were last drawn."""

    @property
    def playback(self) -> Playback:
        return self.pacer.playback

    @property
    def live(self) -> Live:
        if self._live is None or self._live.scenario is not self.scenario:
            self._live = Live(self.scenario, self._live)
        return self._live

    def _still(self) -> Pacer:
        pacer = Pacer(Host(unattended(self.scenario), 0))
        pacer.playback.paused = True
        return pacer

    def show(self, scenario: Scenario) -> None:
        if scenario is not self.scenario:
            posed = self.marked and not self.kind and unplaced(scenario) == unplaced(self.scenario)
            self.scenario = scenario
            if not posed:
                self.pacer, self.kind, self._headings = self._still(), "", {}

    def fire(self) -> None:
        self._start(_volley_only(self.scenario), "volley")

    def play(self, turns: int | None, eventful: bool = False) -> None:
        """If it is to be `eventful`, its dice are the next on which somebody is knocked out, if any soon are."""
        scenario = replace(unattended(self.scenario), turn_limit=turns or self.scenario.turn_limit)
        for ahead in range(1, SEEDS_TRIED if eventful and turns and turns <= MOST_TURNS_TRIED else 0):
            board = Host(scenario, self._seed + self.plays + ahead).play_on().board
            if any(unit.knockouts for unit in board.squadrons[0].units):
                self.plays += ahead - 1
                break
        self._start(scenario, "turns")

    def _start(self, scenario: Scenario, kind: str) -> None:
        self.plays += 1
        self.pacer, self.kind = Pacer(Host(scenario, self._seed + self.plays), speed=settings.speed), kind

    @property
    def _ends(self) -> float:
        """A volley is held where its last shot has landed."""
        timeline = self.playback.timeline
        if self.kind != "volley" or not timeline.number:
            return math.inf
        return max((salvo.ends for salvo in timeline.salvos), default=0) + 0.05

    def actions(self, start: Callback) -> Actions:
        """A presenter's. Where nothing is playing, pausing or stepping calls `start` first."""

        def pause() -> None:
            if self._at_rest:
                start()
            else:
                self.playback.toggle_pause()

        def step() -> None:
            if not self.kind:
                start()
            if not self._at_rest:
                self.playback.step()

        def step_back() -> None:
            if self.kind:
                self.playback.step_back()

        arrows = {RIGHT: step, LEFT: step_back} if self.kind else {}
        keyed = {keys.PAUSE: pause, keys.STEP: step, keys.STEP_BACK: step_back, keys.SPOTLIGHT: self.spotlight.toggle}
        return {**keyed, **arrows}

    @property
    def _at_rest(self) -> bool:
        return not self.kind or self.playback.over or self.playback.time >= self._ends

    def draw_spotlight(self, ui: Frame) -> None:
        """Over the whole screen. Its subject is the map."""
        self.spotlight.draw(ui, (Vector2(self._arena.centre), self._arena.width / 2))

    def update(self, seconds: float, speaker: Speaker) -> None:
        playback, timeline, time = self.playback, self.playback.timeline, self.playback.time
        self.pacer.update(seconds)
        self.camera.update(seconds, GLIDE)
        playback.time = min(playback.time, self._ends)
        playback.paused |= playback.time >= self._ends
        if playback.timeline is timeline:
            sound_off(speaker, timeline, time, playback.time)
        if self.marked:
            self.marked.follow_pointer()
            self._headings = swung(self._headings, self.live.position.board, seconds)
            if self.kind and playback.timeline.number and self.marked.skips_dice and not playback.paused:
                playback.time = max(playback.time, playback.timeline.beats["apply"].start - BEFORE_THE_FIRE)
            self._rested = self._rested + seconds if self.kind and playback.over else 0
            if self._rested > RESULT_HELD:
                self.pacer, self.kind = self._still(), ""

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
