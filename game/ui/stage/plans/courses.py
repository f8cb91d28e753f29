"""Where plotted Maneuvers lead: an arrow for each, and the squadron's ghost at its end."""

import cmath

from pygame import FRect, Vector2

from game.drafts.draft import Draft
from game.rules.terms import Station
from game.ui.art.hulls import ghost_sprite
from game.ui.effects.light import coarse, glow
from game.ui.kit.icons import icon
from game.ui.kit.metrics import Space
from game.ui.kit.theme import PANEL, mix
from game.ui.kit.widgets import BADGE, arrow, badge
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.scene import Scene
from game.ui.stage.plans.places import girth, on_screen, trimmed

ARROWHEAD, SMALL_ARROWHEAD, DASH, GOAL = 16, 10, 9, 7
HEADING_STEP = 5


def draw_courses(labels: Labels, draft: Draft) -> None:
    scene = labels.scene
    ui, colour, radius = (
        scene.ui,
        labels.ui.sides[draft.board.squadrons[draft.squadron].side],
        girth(scene, draft.squadron),
    )
    for number, prospect in enumerate(draft.prospects, 1):
        end, goal = on_screen(scene, prospect.station), on_screen(scene, prospect.headed_for)
        if end.distance_to(goal) > radius and not draft.cards[number - 1].withdraws:
            ui.dashed(end.move_towards(goal, radius), goal, mix(PANEL, colour, 0.5), 1, Space.TIGHT)
            icon(ui, "cross", goal, colour, GOAL)
        if prospect.station == prospect.origin:
            continue
        draw_ghost(scene, draft, prospect.station)
        start, tip = trimmed(on_screen(scene, prospect.origin), end, radius + Space.GAP, radius * 0.8)
        ui.dashed(start, tip.move_towards(start, ARROWHEAD * 0.8), colour, 3, DASH)
        arrow(ui, tip, (tip - start).as_polar()[1], colour, ARROWHEAD)
        draw_number(labels, number, start.lerp(tip, 0.4), draft)
        keep_clear(labels, start, end)


def keep_clear(labels: Labels, start: Vector2, end: Vector2) -> None:
    """Keep later labels off a line."""
    if seen := labels.scene.arena.clipline(start, end):
        start, end = map(Vector2, seen)
        steps = int(start.distance_to(end) / Space.MARGIN) + 1
        labels.taken += [FRect(start.lerp(end, step / steps), (0, 0)).inflate(4, 4) for step in range(steps + 1)]


def draw_number(labels: Labels, number: int, at: Vector2, draft: Draft) -> None:
    """An order's number on its line, unless something is written there."""
    room = FRect(0, 0, 2 * BADGE + 2, 2 * BADGE + 2).move_to(center=at)
    if labels.scene.arena.contains(room) and room.collidelist(labels.taken) < 0:
        labels.taken.append(room)
        badge(labels.scene.ui, str(number), at, labels.ui.sides[draft.board.squadrons[draft.squadron].side])


def draw_faint_courses(scene: Scene, draft: Draft) -> None:
    """Of a squadron that is not the selected one."""
    colour, radius = (
        mix(PANEL, scene.ui.sides[draft.board.squadrons[draft.squadron].side], 0.6),
        girth(scene, draft.squadron),
    )
    for prospect in draft.prospects:
        if prospect.station != prospect.origin:
            start, tip = trimmed(on_screen(scene, prospect.origin), on_screen(scene, prospect.station), radius, 0)
            scene.ui.dashed(start, tip, colour, 2, DASH)
            arrow(scene.ui, tip, (tip - start).as_polar()[1], colour, SMALL_ARROWHEAD)
            radius = 0


def draw_ghost(scene: Scene, draft: Draft, station: Station) -> None:
    """Its ships in their present formation, turned to face the target."""
    ui, own, at = scene.ui, draft.board.squadrons[draft.squadron], on_screen(scene, station)
    colour, radius = scene.ui.sides[own.side], girth(scene, draft.squadron)
    if draft.board.on_surface:
        ui.circle(at, round(min(radius, ui.height)), mix(PANEL, colour, 0.7), 2)
        return
    if station == own.station:
        return
    to_target = complex(*draft.board.squadrons[draft.target].station) - complex(*station)
    facing = round(scene.camera.degrees(cmath.phase(to_target)) / HEADING_STEP) * HEADING_STEP % 360
    ships = [scene.ship(unit.id) for unit in own.units]
    lead, middle = ships[0], sum((ship.at for ship in ships), Vector2()) / len(ships)
    ghost = ghost_sprite(lead.model, coarse(round(lead.length * ui.scale)), facing)
    glow(ui, at, min(radius * 1.6, ui.height / 2), colour, 0.25)
    for ship in ships:
        ui.stamp(ghost, at + (ship.at - middle).rotate(facing - lead.heading))
