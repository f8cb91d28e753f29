"""A lesson's map with marks. It holds still, and whatever is drawn over the battle's own layers follows the ships."""

import math
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.dials.places import is_place, is_station, number_of, place_reading
from game.dials.setting import parts_of
from game.lessons.lesson import Control, Step
from game.lessons.readouts import Readout
from game.rules.ruleset import Ruleset
from game.rules.terms import Band, Station
from game.text import counted
from game.ui.kit.fonts import fitted
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, MUTED, PANEL, SPACE, TEXT, mix
from game.ui.kit.widgets import pill
from game.ui.learn.maps import ground, handles, overlays
from game.ui.learn.maps.live import Live
from game.ui.learn.maps.tags import Tag, headline, named_dice
from game.ui.stage.map import layers
from game.ui.stage.map.camera import Camera, Disc
from game.ui.stage.map.fleet_labels import Labels, draw_totals
from game.ui.stage.map.ground import draw_ground
from game.ui.stage.map.ground_labels import label_ground
from game.ui.stage.map.room import Room, square
from game.ui.stage.map.scene import Scene
from game.ui.stage.plans import angles, reach
from game.ui.stage.plans.places import girth, on_screen

MOST_TAGGED, WIDEST_NAME, VEIL, PLAY_BUTTON = 4, 150, 150, 128

ROOM, HULL = 0.6, 0.8
"""Of the rules' spacing, what is framed round a station; and of a ship's girth, what a name keeps clear of."""
RANGE_OUT = (0, 20, 44)
"""How far from its line the range may be written."""


def play_corner(arena: Box) -> Box:
    """For a button. No label is put there."""
    return arena.inset(Space.GAP).placed(PLAY_BUTTON, Height.SMALL_BUTTON, "right", "bottom")


class Names(NamedTuple):
    """Where the words that hold still are."""

    state: object
    bands: dict[Band, FRect]
    places: list[dict[Station, FRect]]
    room: Room


class MarkedMap:
    def __init__(self, step: Step, rules: Ruleset) -> None:
        self.marks = step.marks
        self.skips_dice = not any(each.kind in ("dice", "bridge") for each in step.panels)
        """Whether a turn is played from its first shots, as no panel shows what comes before them."""
        self.handles = [handles.Handle(each) for each in step.controls if is_place(rules, each.dial)]
        self.side = next((parts_of(each.control.dial)[0] or 0 for each in self.handles), 0)
        """Whose view it is. The bands are round their target."""
        self._framed: list[Disc] = []
        self._names: Names | None = None
        self._aside: tuple[object, dict[Band, FRect]] | None = None
        self._tags = defaultdict[object, Tag](Tag)

    def frame(self, camera: Camera, arena: Box, live: Live) -> None:
        """On all that the step began with. It widens only if a slider puts a squadron out of view."""
        board, scenario, room = live.position.board, live.position.scenario, live.position.rules.spacing * ROOM
        points = [each.station for each in board.squadrons if each.units]
        points += [live.position.goal(side) for side in (0, 1)]
        if self._framed:
            points = [each for each in points if not FRect(arena).collidepoint(camera.point(complex(*each)))]
        else:
            points += [point for each in self.handles for point in handles.named_places(each.control)]
            self._framed = [(complex(*each.at), each.radius, each.radius) for each in board.arena.zones]
            if scenario.field and (bounds := board.arena.bounds):
                self._framed, points = [(complex(*bounds[:2]), 0, 0), (complex(*bounds[2:]), 0, 0)], []
        self._framed += [
            (complex(*each), room, room) for each in points if (complex(*each), room, room) not in self._framed
        ]
        camera.follow(camera.framing(self._framed, arena.inset(Space.LOOSE), math.inf))
        camera.arrive()

    def follow_pointer(self) -> None:
        for handle in self.handles:
            handle.follow_pointer()

    def draw_played(self, scene: Scene, live: Live) -> None:
        """A real turn, in place of the plans."""
        self._draw_beneath(scene, live)
        with scene.ui.clipped(Box(*scene.arena).inset(1)):
            layers.draw_units(scene)
            layers.draw_fighting(scene)
        if scene.timeline.number and scene.time >= scene.timeline.settles:
            draw_totals(Labels(scene, []), Type.HEADING)

    def _draw_beneath(self, scene: Scene, live: Live) -> None:
        position, enemy = live.position, live.position.target(self.side)
        rear = overlays.fixed_rear(scene, live, self.side) if "arcs" in self.marks else None
        state = scene.camera.view, Box(*scene.arena), scene.ground, position.board.squadrons[enemy].station, rear
        name = "marked map" + " with an arc" * bool(rear)  # both are kept, as a drag goes from one to the other
        scene.ui.keep(name, scene.ui.whole, (self.marks, state), partial(self._draw_ground, scene, live, rear))

    def _draw_ground(self, scene: Scene, live: Live, rear: angles.Rear | None) -> None:
        ui, board = scene.ui, live.position.board
        enemy = board.squadrons[live.position.target(self.side)]
        layers.draw_sky(ui, scene)
        ui.box(Box(*scene.arena), SPACE, radius=0, alpha=VEIL)
        with ui.clipped(Box(*scene.arena)):
            if "bands" in self.marks:
                ground.draw_bands(scene, on_screen(scene, enemy.station), ui.sides[1 - enemy.side])
            if rear:
                overlays.draw_rear(scene, rear, ui.sides[enemy.side], fixed=True)
            if "fire" in self.marks:
                overlays.draw_cover(scene, enemy.station)
            draw_ground(ui, scene.camera, scene.ground)
        ui.box(Box(*scene.arena), None, EDGE, radius=0)

    def _named(self, scene: Scene, live: Live) -> Names:
        board = live.position.board
        enemy = live.position.target(self.side)
        state = scene.camera.view, tuple(scene.arena), board.squadrons[enemy].station, board.rules.bands
        if not self._names or self._names.state != state:
            size, centre = girth(scene, live.position.own[self.side]), on_screen(scene, board.squadrons[enemy].station)
            spots = [point for each in self.handles for point in handles.named_places(each.control)]
            spots += [each.station for each in board.squadrons if each.units and each.id != enemy]
            ships = [square(on_screen(scene, each), size * HULL) for each in spots] + [square(centre, size)]
            room = Room(scene.ui, scene.arena.inflate(-Space.GUTTER, -Space.GUTTER), ships)
            room.taken.append(FRect(play_corner(Box(*scene.arena))))
            places = [handles.place_names(scene, room, each, size) for each in self._marked(live)]
            bands = ground.place_band_names(scene, room, centre) if "bands" in self.marks else {}
            self._names = Names(state, bands, places, room)
        return self._names

    def _band_names(self, scene: Scene, live: Live, names: Names) -> dict[Band, FRect]:
        """They make way for a ship, for as long as it has been dragged onto one."""
        squadrons = live.position.board.squadrons
        ships = [square(on_screen(scene, each.station), girth(scene, each.id)) for each in squadrons if each.units]
        if all(box.collidelist(ships) < 0 for box in names.bands.values()):
            return names.bands
        if not self._aside or self._aside[0] != (names.state, ships):
            taken = [each for each in names.room.taken if each not in names.bands.values()]
            room, enemy = Room(scene.ui, names.room.area, taken + ships), squadrons[live.position.target(self.side)]
            self._aside = (names.state, ships), ground.place_band_names(scene, room, on_screen(scene, enemy.station))
        return self._aside[1]

    def _marked(self, live: Live) -> list[Control]:
        """The first place control, unless its places are only the bands, which are named already."""
        bands = {band.title() for band in live.position.rules.bands} if "bands" in self.marks else set()
        return [each.control for each in self.handles[:1] if {name for name, _ in each.control.named} - bands]

    def draw(self, scene: Scene, live: Live, labelled: bool, move: handles.Move | None) -> None:
        """Unless it is `labelled`, it shows no figure and no line of fire."""
        self._draw_beneath(scene, live)
        ui, position, names = scene.ui, live.position, self._named(scene, live)
        labels = Labels(scene, [FRect(play_corner(Box(*scene.arena)))])
        own, enemy, scenario = live.readouts.get(position.own[self.side]), position.target(self.side), position.scenario
        bands = self._band_names(scene, live, names)
        labels.taken += [*bands.values(), *(box for boxes in names.places for box in boxes.values())]
        labels.taken += [square(on_screen(scene, each), handles.MARK) for boxes in names.places for each in boxes]
        band = position.board.band(position.own[self.side], enemy)
        ground.draw_band_names(scene, bands, ui.sides[self.side], band, labelled)
        with ui.clipped(Box(*scene.arena).inset(1)):
            self._draw_plans(scene, live, own, labelled)
            for control, boxes in zip(self._marked(live), names.places, strict=True):
                handles.draw_places(scene, control, boxes)
            overlays.draw_courses(labels, live)
            layers.draw_units(scene)
        dragged = [number_of(scenario, each.control.dial) for each in self.handles]
        still = [box for each, box in labels.ships.items() if each not in dragged]
        label_ground(labels, scene.camera, scene.ground, still)
        for handle, number in zip(self.handles if move else (), dragged, strict=False):
            handle.invite(labels, scenario, girth(scene, number))
        if labelled:
            self._draw_range(labels, live)
        self._draw_tags(labels, live, labelled)
        for control, boxes in zip(self._marked(live), names.places, strict=True):
            handles.draw_place_names(ui, control, boxes, place_reading(scenario, control.dial))
        if own and labelled and "reach" in self.marks and overlays.can_reach(own):
            reach.label_reach(labels, own.draft, 0, position.rings(self.side))
        if own and "arcs" in self.marks:
            angles.label_rear_arc(labels, own.draft, enemy, position.station(self.side), noted=labelled)
        if move:
            self._offer_handles(scene, live, move)

    def _offer_handles(self, scene: Scene, live: Live, move: handles.Move) -> None:
        ui, position, scenario = scene.ui, live.position, live.scenario
        for handle in sorted(self.handles, key=lambda each: not is_station(each.control.dial)):
            number = number_of(scenario, handle.control.dial)
            handle.offer(scene, scenario, girth(scene, number), ui.sides[position.board.squadrons[number].side], move)

    def _draw_plans(self, scene: Scene, live: Live, own: Readout | None, labelled: bool) -> None:
        enemy = live.position.target(self.side)
        rear = own and angles.rear_of(scene, own.draft, enemy, live.position.station(self.side))
        if rear and "arcs" in self.marks and not overlays.fixed_rear(scene, live, self.side):
            overlays.draw_rear(scene, rear, scene.ui.sides[1 - self.side], fixed=False)
        if own and "reach" in self.marks and overlays.can_reach(own):
            overlays.draw_reach(scene, own.draft)
        if labelled and "fire" in self.marks:
            overlays.draw_fire(scene, live)

    def _draw_range(self, labels: Labels, live: Live) -> None:
        """On the line to the target, from the ship or from where it is going."""
        scene, position = labels.scene, live.position
        position = (live.there(self.side) or live).position
        own, target = position.own[self.side], position.target(self.side)
        ends = [position.board.squadrons[each].station for each in (own, target)]
        band, orders = position.board.band(own, target), position.board.script_length(own, target)
        spans = [(f"{math.dist(*ends):,.0f} · {band.title()}", TEXT), (f" · {counted(orders, 'order')}", MUTED)]
        start, end = (on_screen(scene, each) for each in ends)
        size, across = labels.pill_size(spans, Type.BODY), (end - start).normalize().rotate(180 / 2)
        across *= -1 if across.y > 0 else 1
        clear = abs(across.x) * size.x / 2 + abs(across.y) * size.y / 2 + Space.GAP
        spots = [start.lerp(end, 0.5) + across * way * (clear + out) for out in RANGE_OUT for way in (1, -1)]
        if box := labels.claim(size, spots, labels.ship_boxes):
            pill(scene.ui, spans, box.center, mix(PANEL, TEXT, 0.4), Type.BODY)

    def _draw_tags(self, labels: Labels, live: Live, labelled: bool) -> None:
        scene, own = labels.scene, live.position.own
        for number in sorted(live.readouts, key=lambda each: each not in own)[:MOST_TAGGED]:
            readout, at = live.readouts[number], scene.disc_of(number)[0]
            colour = scene.ui.sides[readout.side]
            name = [(fitted(readout.draft.stats.name, "strong", Type.LARGE, WIDEST_NAME), colour)]
            full = labelled and number in own
            yours = [(" (you)", MUTED)] if self.handles and number == own[self.side] else []
            head, terms = (headline(readout), name + named_dice(readout)) if full else (name + yours, [])
            self._tags[number].draw(labels, at, girth(scene, number), head, terms, colour)
        there = live.there(self.side) if labelled else None
        if there and (then := there.readouts.get(own[self.side])):
            colour, at = scene.ui.sides[self.side], on_screen(scene, there.position.station(self.side))
            terms = [("From here", colour), *named_dice(then)]
            self._tags["there"].draw(labels, at, girth(scene, own[self.side]), headline(then), terms, colour)
