"""Each squadron's plate on the map: its name, its hull and its Disposition, and what else must be known at a glance."""

from collections.abc import Collection, Iterable
from itertools import chain

from pygame import FRect, Vector2

from game.text import share_in_words
from game.ui.art import plate_parts as parts
from game.ui.kit.theme import CASUALTY, LEADERSHIP, PANEL, mix
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.ground import GOAL_COLOURS
from game.ui.stage.map.room import beside
from game.ui.stage.map.scene import Scene
from game.ui.stage.strength import Strength, strength_of

MOST_PLATES = 20
"""With more squadrons in view, most have only their bars."""
CLEARANCE, FARTHER = 2, (22, 48, 80)
"""From the ships. A plate that has to stand farther off is joined to them by a line."""


def _marks(scene: Scene) -> dict[int, list[parts.Tag]]:
    """For the squadrons that open objectives name."""
    marks: dict[int, list[parts.Tag]] = {}
    for task in scene.board.tasks:
        if task.state == "open" and task.squadron is not None and task.objective.kind in ("destroy", "protect"):
            marks.setdefault(task.squadron, []).append((task.objective.kind.upper(), GOAL_COLOURS[task.side]))
    return marks


def _states(scene: Scene, squadron: int, strength: Strength) -> list[parts.Tag]:
    if scene.board.squadrons[squadron].withdrawing:
        return [("withdrawing", LEADERSHIP)]
    if strength.shaken:
        low = f"below {share_in_words(scene.board.rules.saves_below)}"
        return [(low if strength.shaken == strength.units else f"{strength.shaken} {low}", CASUALTY)]
    return []


def draw_plates(labels: Labels, selected: int | None, target: int | None, ready: Collection[int]) -> dict[int, FRect]:
    """`ready` squadrons wear a tick. Returns where each plate is."""
    scene, marks, plates = labels.scene, _marks(labels.scene), {}
    seen = [number for number, box in labels.ships.items() if box.colliderect(scene.arena)]
    notable = {selected, target, *marks}
    for number in sorted(seen, key=lambda number: (number not in (selected, target), number not in notable)):
        strength, box = strength_of(scene.timeline, number, scene.time), None
        if not strength.units:
            continue
        if len(seen) <= MOST_PLATES or number in notable:
            tags = marks.get(number, [])[:1] + _states(scene, number, strength)
            box = _draw_plate(labels, number, strength, tags, number in (selected, target), number in ready)
        if box := box or _draw_bars(labels, number, strength):
            plates[number] = box
    return plates


def _spots(centre: Vector2, radius: float, size: Vector2, gaps: Iterable[float]) -> Iterable[Vector2]:
    return chain.from_iterable(beside(centre, radius + gap, size) for gap in gaps)


def _draw_plate(
    labels: Labels, number: int, strength: Strength, tags: list[parts.Tag], chosen: bool, ready: bool
) -> FRect | None:
    scene, ui = labels.scene, labels.ui
    (centre, radius), colour = scene.disc_of(number), labels.ui.sides[scene.board.squadrons[number].side]
    name, count = scene.board.stats[number].name.upper(), f"×{strength.units}" if strength.units > 1 else ""
    face = parts.plate(name, count, colour, chosen, ready, ui.scale)
    strip = parts.tag_strip(tuple(tags), ui.scale) if tags else None
    size = Vector2(max(face.width, strip.width), face.height + strip.height) if strip else Vector2(face.size)
    size = size / ui.scale + Vector2(2, 2)
    box = labels.claim(size, _spots(centre, radius, size, (CLEARANCE,)), labels.scenery)
    if not (box := box or labels.claim(size, _spots(centre, radius, size, (CLEARANCE, *FARTHER)), labels.ship_boxes)):
        return None
    nearest = Vector2(FRect(centre, (0, 0)).clamp(box.inflate(-8, -8)).topleft)
    if nearest.distance_to(centre) > radius + FARTHER[0]:
        ui.line(nearest, centre.move_towards(nearest, radius * 0.8), mix(PANEL, colour, 0.55))
    left, top = round((box.x + 1) * ui.scale), round((box.y + 1) * ui.scale)
    ui.write(face, left, top, f"{name} {count}".rstrip())
    ui.surface.blit(
        parts.gauges(*_gauges(strength), strength.saves_below, colour, ui.scale), (left, top + ui.px(parts.GAUGES_TOP))
    )
    if strip:
        ui.write(strip, left, top + face.height, " ".join(words for words, _ in tags))
    return box


def _gauges(strength: Strength) -> tuple[float | None, int, int, bool]:
    """The hull is in steps, so that sprites can be kept. Any that is left shows, and so does any that is lost."""
    hull = strength.hull
    if hull is not None and 0 < hull < 1:
        hull = min(max(round(hull * parts.HULL_STEPS), 1), parts.HULL_STEPS - 1) / parts.HULL_STEPS
    return hull, strength.disposition, strength.full_disposition, strength.shaken * 2 > strength.units


def _draw_bars(labels: Labels, number: int, strength: Strength) -> FRect | None:
    (centre, radius), ui = labels.scene.disc_of(number), labels.ui
    image = parts.bars(*_gauges(strength), labels.ui.sides[labels.scene.board.squadrons[number].side], ui.scale)
    size = Vector2(image.size) / ui.scale
    if box := labels.claim(size, _spots(centre, radius * 0.85, size, (0,))):
        ui.stamp(image, box.center)
    return box
