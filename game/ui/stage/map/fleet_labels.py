"""Lines and labels over a fleet: who aims at whom, single shots close in, and totals far out."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache

from pygame import FRect, Vector2

from game.rules import events as ev
from game.ui.kit.easing import clamp
from game.ui.kit.painter import Span
from game.ui.kit.theme import CASUALTY, FAINT, MUTED, PANEL, TEXT, WHITE, Colour, mix
from game.ui.kit.widgets import arrow
from game.ui.stage.map.ground_labels import landmarks
from game.ui.stage.map.marks import shot_spans
from game.ui.stage.map.room import Room, square
from game.ui.stage.map.scene import Scene
from game.ui.stage.timeline import Timeline

CLOSE_IN = 16
"""With at most this many ships in the arena, each shot is labelled."""
MOST_LABELS = 12
LONGEST_COLUMN, SHOT_PITCH = 10, 27
"""Of one volley's labels. The ship's report and the log have the rest."""


class Labels(Room):
    """The room for labels in one frame of a battle."""

    def __init__(self, scene: Scene, taken: Iterable[FRect]) -> None:
        super().__init__(scene.ui, scene.arena)
        self.scene, self.taken = scene, scene.taken
        self.taken += taken
        self.later: list[tuple[list[Span], Vector2, Colour]] = []
        """Asked for while drawing beneath the ships, and placed once they are drawn."""

    @cached_property
    def ships(self) -> dict[int, FRect]:
        """By squadron, the box that a label would hide its ships in."""
        return {number: square(at, radius * 0.8) for number, (at, radius) in self.scene.discs.items()}

    @cached_property
    def ship_boxes(self) -> list[FRect]:
        return list(self.ships.values())

    @cached_property
    def scenery(self) -> list[FRect]:
        """All that a label had better not hide: ships, landmarks, and the hearts of zones that are hardly larger."""
        camera, ground = self.scene.camera, self.scene.ground
        hearts = [
            square(camera.point(complex(*at)), min(40, radius * camera.view.zoom / 2)) for _, at, radius in ground.zones
        ]
        return self.ship_boxes + landmarks(camera, ground) + hearts


def draw_aim_line(scene: Scene, squadron: int, target: int, strong: bool) -> Vector2 | None:
    """Returns the line's middle, if it is long enough to draw."""
    colour = scene.ui.sides[scene.timeline.before.squadrons[squadron].side]
    (start, near), (end, far) = scene.disc_of(squadron), scene.disc_of(target)
    if start.distance_to(end) < near + far + 24:
        return None
    way = (end - start).normalize()
    start, end = start + way * near + way.rotate(90) * 5, end - way * far + way.rotate(90) * 5
    if strong:
        scene.ui.dashed(start, end - way * 10, colour, 1.6)
    else:
        scene.ui.line(start, end, mix(PANEL, colour, 0.3))
    arrow(scene.ui, end, way.as_polar()[1], colour if strong else mix(PANEL, colour, 0.55), 12 if strong else 8)
    return start.lerp(end, 0.76 if strong else 0.36)


def draw_pointer(labels: Labels, unit: int, spans: list[Span], edge: Colour) -> None:
    """A label joined to one ship by a line."""
    scene = labels.scene if labels.scene.has(unit) else labels.scene.fight
    ship = scene.ship(unit)
    if placed := labels.place(spans, ship.at - Vector2(0, ship.length * 0.55 + 34), edge, tries=4):
        below = placed.y > ship.at.y
        scene.ui.line(placed + Vector2(0, -12 if below else 12), ship.at.move_towards(placed, ship.length * 0.3), edge)


@lru_cache(maxsize=2)
def _totals(timeline: Timeline) -> list[tuple[int, list[Span]]]:
    """What each squadron suffered, worst first."""
    damage, fates, squadron_of = Counter[int](), Counter[tuple[int, str]](), timeline.roster.squadron_of
    for attack in timeline.all(ev.AttackLanded):
        damage[squadron_of[attack.victim]] += attack.damage if timeline.before.rules.volleys else attack.shakes
    for event in timeline.all(ev.UnitRemoved):
        fates[squadron_of[event.unit], event.fate] += 1
    unit = "hull" if timeline.before.rules.volleys else "Disposition"
    return [
        (
            squadron,
            [(f"−{total:,}", WHITE), (f" {unit}", MUTED)]
            + [
                (f" · {fates[squadron, fate]} {word}", CASUALTY)
                for fate, word in (("destroyed", "destroyed"), ("broken", "flee"))
                if fates[squadron, fate]
            ],
        )
        for squadron, total in damage.most_common()
        if total
    ]


def draw_sums(labels: Labels, watched: int | None, paused: bool) -> None:
    scene, timeline, time = labels.scene, labels.scene.timeline, labels.scene.time
    if not timeline.beats["apply"].start <= time < max(timeline.beats["move"].start, timeline.settles + 1):
        return
    fight, arena = scene.fight, scene.arena
    x, y = (axis[: len(fight.leg.units)] for axis in (fight.points.real, fight.points.imag))
    seen = fight.leg.units[(x > arena.left) & (x < arena.right) & (y > arena.top) & (y < arena.bottom)].tolist()
    close_in = len(seen) <= CLOSE_IN
    salvos = [timeline.salvo_of[watched]] if watched in timeline.salvo_of else []
    salvos += [
        salvo for unit in seen if close_in for salvo in timeline.salvos_at.get(unit, ()) if salvo.attack.unit != watched
    ]
    budget = len(labels.taken) + MOST_LABELS
    for salvo in salvos[:MOST_LABELS]:
        attacker, victim = fight.ship(salvo.attack.unit), fight.ship(salvo.attack.victim)
        near = victim.at.move_towards(attacker.at, victim.length * 0.7 + 74)
        volley = max((shot.volley for shot in salvo.shots if shot.lands <= time), default=0) if paused else 1
        shots = salvo.shots[(volley - 1) * salvo.shots[0].of :][: salvo.shots[0].of] if salvo.shots and volley else []
        column = shots[:LONGEST_COLUMN]
        reach = (len(column) - 1) / 2 * SHOT_PITCH
        top = clamp(near.y, arena.top + reach + SHOT_PITCH, arena.bottom - reach - SHOT_PITCH) - reach
        for shot in column if arena.top <= near.y <= arena.bottom else ():
            if shot.fired and shot.lands <= time and len(labels.taken) < budget:
                at = Vector2(near.x, top + shot.place * SHOT_PITCH)
                labels.place(shot_spans(shot.fired), at, attacker.model.colour if shot.fired.damage else FAINT, 14)
    if time >= timeline.settles:
        draw_totals(labels)


def draw_totals(labels: Labels, size: float = 14) -> None:
    """Over each squadron that has suffered."""
    timeline = labels.scene.timeline
    for squadron, spans in _totals(timeline)[:6]:
        centre, radius = labels.scene.fight.disc_of(squadron)
        edge = mix(PANEL, labels.ui.sides[timeline.before.squadrons[squadron].side], 0.6)
        labels.place(spans, centre - Vector2(0, radius * 0.8 + 12), edge, size, tries=4)


def range_spans(scene: Scene, squadron: int, target: int) -> list[Span]:
    board = scene.board
    distance = round(abs(complex(*board.squadrons[squadron].station) - complex(*board.squadrons[target].station)))
    return [(str(distance), TEXT), (f" · {board.band(squadron, target).title()}", MUTED)]
