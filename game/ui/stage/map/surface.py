"""A firefight on the map: the ground, the people, and their lasers."""

import math

import numpy as np
from pygame import FRect, Vector2

from game.motion import terrain
from game.motion.march import March
from game.rules import events as ev
from game.rules.actions import ACTION_RULES
from game.rules.battle import Unit
from game.rules.crew import ABLE, DEAD, able
from game.rules.terms import other_side
from game.ui.art import bridge_figures as figures
from game.ui.art.backdrop import draw_scrim
from game.ui.art.ground import draw_rock, draw_soil
from game.ui.art.liveries import livery_of
from game.ui.effects.laser import draw_laser
from game.ui.effects.light import coarse
from game.ui.kit.easing import ease_out, stepped
from game.ui.kit.painter import Painter
from game.ui.kit.theme import CASUALTY, SPACE, TEXT
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.scene import Scene

SOIL = 2600
"""Map units to a tile."""
FIGURE = 15
"""A person's radius, in the units in which figures are drawn."""
MOST_FIGURES, MOST_LASERS, MOST_ROCKS = 400, 60, 1200


def draw_ground(ui: Painter, camera: Camera) -> None:
    size = SOIL * camera.view.zoom
    draw_soil(ui, camera.point(0), size * 4.0 ** -math.floor(math.log(size / 480, 4)))
    middle = camera.at(Vector2(ui.width, ui.height) / 2)
    squares = math.ceil(math.hypot(ui.width, ui.height) / 2 / camera.view.zoom / terrain.SQUARE) + 1
    if squares**2 < MOST_ROCKS:
        steps = np.arange(-squares, squares + 1) * terrain.SQUARE
        centres, radii = terrain.rocks_among((middle + steps[:, None] + 1j * steps).ravel())
        for at, radius in zip(camera.points(centres).tolist(), radii.tolist(), strict=True):
            reach = radius * camera.view.zoom
            if (
                abs(at.real - ui.width / 2) < ui.width / 2 + 2 * reach
                and abs(at.imag - ui.height / 2) < ui.height / 2 + 2 * reach
            ):
                draw_rock(ui, (at.real, at.imag), reach, int(radius * 100))
    draw_scrim(ui, 110)


def _march(scene: Scene) -> March:
    assert isinstance(scene.staged.flight, March)
    return scene.staged.flight


def _spot(scene: Scene, unit: int, member: int) -> Vector2:
    at = scene.points[len(scene.leg.units) + _march(scene).first[unit] + member]
    return Vector2(at.real, at.imag)


def _size(scene: Scene) -> float:
    """Of a figure, in steps, so that sprites can be kept."""
    return coarse(max(22, round(_march(scene).person * scene.camera.view.zoom / FIGURE * 80))) / 80


def draw_people(scene: Scene) -> None:
    """The fallen lie beneath the standing. Names go wherever they fit, casualties' first."""
    ui, timeline, march, size = scene.ui, scene.timeline, _march(scene), _size(scene)
    first, people = len(scene.leg.units), []
    seen = np.flatnonzero(scene.in_view[first:])
    for person in seen[:: 1 + len(seen) // (10 * MOST_FIGURES)].tolist():
        number = int(march.party[person])
        unit, member = timeline.unit(number, scene.time), person - int(march.first[number])
        leaving = number in timeline.removed["broken"] and (
            scene.time < timeline.beats["move"].end or timeline.after.outcome
        )
        if (unit.out[member] != ABLE and unit.fate) or (scene.has(number) and not unit.fate) or leaving:
            people.append((unit.out[member] == ABLE, person, unit, member))
    people.sort(key=lambda each: each[0])
    for standing, person, unit, member in people:
        at, side = _spot(scene, unit.id, member), scene.roster.side(unit.id)
        if len(people) > MOST_FIGURES:
            ui.circle(at, 2.4, scene.ui.sides[side] if standing else CASUALTY, 0 if standing else 1)
            continue
        looks, row = figures.looks_of(scene.roster.member(unit.id, member).name), first + person
        facing = scene.camera.degrees(float(scene.poses.heading[row]))
        if standing:
            stride = 0
            if scene.poses.throttle[row] > 0.2:
                stride = 1 if int(scene.time * 9 + person) % 2 else -1
            at += _ducking(scene, unit.id, person).rotate(facing) * size
            ui.stamp(
                figures.afoot_sprite(
                    livery_of(ui, side), round(facing / 10) * 10 % 360, looks, stride, size * ui.scale
                ),
                at,
            )
        else:
            fresh = any(each.member == member for each in timeline.of(ev.KnockedOut, unit.id))
            down = ease_out((scene.time - timeline.blast) / 0.4) if fresh else 1
            lying = (180 * other_side(side) + (person * 47 % 120 - 60) * stepped(down, 3)) // 10 * 10
            ui.stamp(figures.fallen_sprite(livery_of(ui, side), lying, looks, size * ui.scale * 0.9), at)
    for _, _, unit, member in people if size >= 0.5 and len(people) <= MOST_FIGURES else ():
        _draw_name(scene, unit, member, scene.taken)


def _ducking(scene: Scene, unit: int, person: int) -> Vector2:
    """A party that Evades dodges while the shots fly."""
    if not any(ACTION_RULES[each.action].guards for each in scene.timeline.of(ev.DiceRolled, unit)):
        return Vector2()
    return Vector2(-6, 11 if person % 2 else -11) * math.sin(math.pi * scene.timeline.beats["apply"].share(scene.time))


def _draw_name(scene: Scene, unit: Unit, member: int, taken: list[FRect]) -> None:
    ui, turns = scene.ui, unit.out[member]
    words = scene.roster.called(unit.id, member) + ("" if turns == ABLE else " dead" if turns == DEAD else " out")
    box = FRect(0, 0, min(110, round(ui.text_width(words, 13, "strong"))) + 8, 16)
    box.center = _spot(scene, unit.id, member) + Vector2(0, FIGURE * _size(scene) + 9)
    if scene.arena.contains(box) and box.collidelist(taken) < 0:
        taken.append(box)
        ui.box((box.x, box.y, box.width, box.height), SPACE, alpha=170)
        ui.text(words, box.center, 13, TEXT if turns == ABLE else CASUALTY, "strong", "centre", 112)


def draw_lasers(scene: Scene, watched: int | None = None) -> None:
    """Each success is a near miss, which shakes a party. A knockout is a hit."""
    timeline, time, size = scene.timeline, scene.time, _size(scene)

    def fire(unit: int, member: int, end: Vector2, age: float, hit: bool) -> None:
        muzzle = _spot(scene.fight, unit, member).move_towards(end, 26 * size)
        draw_laser(scene.ui, muzzle, end, scene.ui.sides[scene.roster.side(unit)], size, age, hit)

    salvos = sorted(timeline.salvos, key=lambda each: each.attack.unit != watched)[:MOST_LASERS]
    for shot in (shot for salvo in salvos for shot in salvo.shots if -0.1 < time - shot.lands < 1.1):
        guns, marks = (able(timeline.unit(each, 0).out) or [0] for each in (shot.unit, shot.victim))
        gun = guns[(guns.index(timeline.of(ev.DiceRolled, shot.unit)[0].member) + shot.place) % len(guns)]
        wide = Vector2(30 * size, 0).rotate(timeline.number * 71 + shot.place * 137)
        end = _spot(scene.fight, shot.victim, marks[(shot.place + timeline.number) % len(marks)]) + wide
        fire(shot.unit, gun, end, time - shot.lands, False)
    for saves in timeline.all(ev.SavesRolled)[:MOST_LASERS] if -0.1 < time - timeline.blast < 1.1 else ():
        gun = timeline.of(ev.DiceRolled, saves.attacker)[0].member
        fire(saves.attacker, gun, _spot(scene.fight, saves.unit, saves.lowest), time - timeline.blast, True)
