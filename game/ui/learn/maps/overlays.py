"""What is drawn between a lesson's ground and its ships: cover, the rear arc, courses and lines of fire."""

from game.drafts.draft import Draft
from game.drafts.order_odds import rings_shown
from game.lessons.readouts import Readout
from game.rules.actions import ACTION_RULES
from game.rules.looks import terrain_look
from game.rules.terms import Station
from game.ui.art.zones import ZONE_COLOURS, draw_edge
from game.ui.kit.canvas import polar
from game.ui.kit.metrics import Space
from game.ui.kit.theme import MUTED, PANEL, TEXT, Colour, mix
from game.ui.kit.widgets import arrow
from game.ui.learn.maps.ground import tint_fan
from game.ui.learn.maps.live import Live
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.room import square
from game.ui.stage.map.scene import Scene
from game.ui.stage.plans import angles, courses, fire_line
from game.ui.stage.plans.places import girth, on_screen, trimmed

COVER_TINT, REAR_TINT, TURNING_DEPTH = 30, 40, 70
"""How opaque each is; and how far a rear arc is shown, while it turns with the ship that is dragged."""
THINNEST, THICKEST, BETWEEN_LINES, MOST_LINES = 1.2, 6, 6, 12
RING = 1.1
SOLID_SHADOW = (0, 0, 4, 190)


def can_reach(readout: Readout) -> bool:
    return bool(readout.draft.board.rules.move_distance) and ACTION_RULES[readout.action].moves


def draw_reach(scene: Scene, draft: Draft) -> None:
    """A ring for each roll. The one that the move needs is bright."""
    prospect = draft.prospects[0]
    for ring in rings_shown(draft, 0):
        ink = TEXT if ring.successes == prospect.needed else MUTED
        radius, width = (ring.reach or 0) * scene.camera.view.zoom, RING if scene.ui.px(RING) > 1 else 1
        draw_edge(scene.ui, on_screen(scene, prospect.origin), radius, ink, width=width)


def draw_cover(scene: Scene, eye: Station) -> None:
    """The ground from which a line to `eye` crosses each zone that stops or changes an Attack."""
    rules = scene.board.rules
    for zone in scene.board.arena.zones:
        kind, colour = rules.terrain[zone.kind], ZONE_COLOURS[terrain_look(rules, zone.kind)]
        if kind.solid or any(("through", zone.kind) in each.when for each in kind.modifiers):
            ink = SOLID_SHADOW if kind.solid else (*colour, COVER_TINT)
            angles.draw_shadow(scene, zone, eye, ink, mix(PANEL, colour, 0.45))


def fixed_rear(scene: Scene, live: Live, side: int) -> angles.Rear | None:
    """The target's rear arc, unless it faces the side's first squadron and so turns with it."""
    position = live.position
    own, target = live.readouts.get(position.own[side]), position.target(side)
    if (
        not own
        or angles.follows(own.draft, target)
        or not (rear := angles.rear_of(scene, own.draft, target, position.station(side)))
    ):
        return None
    return rear._replace(centre=round(rear.centre), inner=0)


def draw_rear(scene: Scene, rear: angles.Rear, colour: Colour, fixed: bool) -> None:
    """One that is `fixed` runs to the map's edge, as the rule does."""
    depth = scene.arena.width + scene.arena.height if fixed else rear.inner + TURNING_DEPTH
    tint_fan(scene, rear.centre, depth, rear.astern, rear.spread, (*colour, REAR_TINT))
    for edge in (rear.astern - rear.spread, rear.astern + rear.spread):
        scene.ui.line(rear.centre, polar(rear.centre, depth, edge), mix(PANEL, colour, 0.7), 1.4)


def draw_fire(scene: Scene, live: Live) -> None:
    """Each line is as thick as its damage, and keeps to the right of any that comes back."""
    for readout in [each for each in live.readouts.values() if each.strikes][:MOST_LINES]:
        width = THINNEST + (THICKEST - THINNEST) * readout.damage / live.most_damage
        pen = fire_line.Pen(scene.ui.sides[readout.side], width, BETWEEN_LINES)
        fire_line.draw_lines(scene, readout.draft, 0, pen)


def draw_courses(labels: Labels, live: Live) -> None:
    """All the way to each side's goal, however many moves that takes."""
    scene, position = labels.scene, live.position
    for side, squadron in enumerate(position.own):
        if not position.flight(side) or squadron not in live.readouts:
            continue
        colour, radius = scene.ui.sides[side], girth(scene, squadron)
        start, end = on_screen(scene, position.station(side)), on_screen(scene, position.goal(side))
        target = on_screen(scene, position.board.squadrons[position.target(side)].station)
        scene.ui.dashed(end.move_towards(target, radius), target, mix(PANEL, colour, 0.5), 1, Space.TIGHT)
        courses.draw_ghost(scene, live.readouts[squadron].draft, position.goal(side))
        labels.ship_boxes.append(square(end, radius * 0.8))
        start, tip = trimmed(start, end, radius + Space.GAP, radius)
        scene.ui.dashed(start, tip.move_towards(start, courses.ARROWHEAD * 0.8), colour, 3, courses.DASH)
        arrow(scene.ui, tip, (tip - start).as_polar()[1], colour, courses.ARROWHEAD)
