"""What is drawn under and over a fleet's ships: rings, aim lines, brackets and pointers."""

import numpy as np
from pygame import FRect, Vector2

from game.motion.handling import Points
from game.rules import events as ev
from game.ui.battle.plans.plan import Plan
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.selection import Selection
from game.ui.battle.session import Session
from game.ui.kit.metrics import Type
from game.ui.kit.theme import CASUALTY, MUTED, PANEL, SIDES, TEXT, WHITE, mix
from game.ui.stage.map import marks, rings
from game.ui.stage.map.fleet_labels import Labels, draw_aim_line, draw_pointer, draw_sums, range_spans
from game.ui.stage.map.scene import Scene

MOST_RANGES = 8
"""With more aim lines than this, only the selected squadron's says its range."""
RING_LABEL = 118, 20
"""How far a band's label stands from its ring, across and down: about half its size."""
RING_DIRECTIONS = np.exp(1j * np.radians(np.arange(0, 360, 6)))
AMPLE_CLEARANCE = 130
SMALLEST_BRACKET = 14


def _aims(scene: Scene, plotting: Plotting | None) -> dict[int, int]:
    """Each squadron's target, as far as it is public or is the person's own draft."""
    if plotting:
        squadrons = [each for each in plotting.board.squadrons if each.units and each.orders_left]
        return {each.id: plotting.board.target_of(each.id) for each in squadrons} | {
            number: draft.target for number, draft in plotting.drafts.items()
        }
    timeline = scene.timeline
    return {
        each.id: each.target
        for each in timeline.after.squadrons
        if each.target is not None
        and timeline.ships_left(each.id, scene.time)
        and timeline.ships_left(each.target, scene.time)
    }


def label_rings(labels: Labels, squadron: int) -> None:
    """Each band's name goes inside its ring. The last band has none, and goes outside the ring before."""
    scene, rules = labels.scene, labels.scene.timeline.before.rules
    colour, bands = SIDES[scene.timeline.before.squadrons[squadron].side], list(rules.bands)
    centre = complex(*scene.camera.point(scene.centre_of(squadron)))
    outward = RING_DIRECTIONS.real * RING_LABEL[0] + RING_DIRECTIONS.imag * RING_LABEL[1] * 1j
    for band, ring in zip(bands, [*bands[:-1], *bands[-2:-1]], strict=False):
        on_ring = centre + RING_DIRECTIONS * rules.bands[ring].up_to * scene.camera.view.zoom
        best = _clearest(scene, on_ring - outward if band == ring else on_ring + outward)
        if best is not None:
            spans = [(f"{band.upper()}  ", mix(colour, TEXT, 0.3)), (rings.band_note(rules, band), MUTED)]
            labels.later.append((spans, best, mix(PANEL, colour, 0.25)))


def _clearest(scene: Scene, spots: Points) -> Vector2 | None:
    """Of the spots that are in view, the farthest from any squadron, leaning to the top of the arena."""
    room = scene.arena.inflate(-2 * RING_LABEL[0], -1.5 * RING_LABEL[1])
    spots = spots[[room.collidepoint(spot.real, spot.imag) for spot in spots]]
    if not len(spots):
        return None
    stations = np.array([complex(*each.station) for each in scene.timeline.before.squadrons if each.units])
    offsets = spots[:, None] - scene.camera.points(stations)
    clearance = np.minimum(abs(offsets.real / 2 + 1j * offsets.imag).min(axis=1), AMPLE_CLEARANCE)
    best = spots[(clearance - 0.02 * abs(spots - complex(*scene.arena.midtop))).argmax()]
    return Vector2(best.real, best.imag)


def draw_under_ships(scene: Scene, selected: int | None, plotting: Plotting | None, covered: list[FRect]) -> Labels:
    """Every aim line shows until the firing starts, and the selected squadron's throughout."""
    labels = Labels(scene, covered)
    if selected is not None and scene.timeline.ships_left(selected, scene.time):
        rings.draw_rings(scene, selected, hazy=False)
        label_rings(labels, selected)
    everyone = plotting is not None or scene.time < scene.timeline.beats["apply"].start
    aims = _aims(scene, plotting) if everyone or selected is not None else {}
    for squadron, target in sorted(aims.items(), key=lambda aim: aim[0] != selected):
        strong = squadron == selected
        if not (strong or everyone) or (strong and plotting and plotting.sighted is not None):
            continue
        middle = draw_aim_line(scene, squadron, target, strong)
        if middle and (strong or (not plotting and len(aims) <= MOST_RANGES)):
            edge = mix(PANEL, SIDES[scene.timeline.before.squadrons[squadron].side], 0.9 if strong else 0.35)
            labels.later.append((range_spans(scene, squadron, target), middle, edge))
    return labels


def _bracket(scene: Scene, squadron: int, label: str = "") -> None:
    half = max(SMALLEST_BRACKET, scene.staged.flight.spacing.radii[squadron] * scene.camera.view.zoom * 0.9 + 4)
    side = scene.timeline.before.squadrons[squadron].side
    marks.draw_brackets(
        scene.ui, scene.camera.point(scene.centre_of(squadron)), Vector2(half, half), SIDES[side], label
    )


def draw_over_ships(labels: Labels, session: Session, selection: Selection, plan: Plan, bridge: int | None) -> None:
    """`bridge` is the unit whose bridge is on the screen."""
    scene, timeline, plotting = labels.scene, labels.scene.timeline, session.plotting
    if selection.squadron is not None and timeline.ships_left(selection.squadron, scene.time):
        _bracket(scene, selection.squadron)
    if selection.unit is not None and scene.has(selection.unit):
        ship = scene.ship(selection.unit)
        marks.draw_brackets(scene.ui, ship.at, Vector2(1, 1) * (ship.length * 0.55 + 3), WHITE)
    if plotting:
        _bracket(scene, plotting.draft.target)
        plan.draw_over_ships(labels, plotting)
        plan.draw_labels(labels, plotting)
        plan.draw_pointer(labels, plotting)
    for spans, at, edge in labels.later:
        labels.place(spans, at, edge, Type.SMALL)
    if plotting:
        return
    caption = scene.staged.caption
    if caption and caption.label and timeline.settles - 0.6 <= scene.time < timeline.beats["move"].start:
        working, _, result = caption.label[1].rpartition("= ")
        draw_pointer(labels, caption.label[0], [(f"{working}= ", MUTED), (result, WHITE)], TEXT)
    for hit in timeline.of(ev.KnockedOut, bridge)[:1] if bridge is not None and scene.time >= timeline.blast else ():
        member = timeline.roster.member(hit.unit, hit.member)
        words = (
            f"{member.name if timeline.before.on_surface else member.post or member.name} "
            f"{'dead' if hit.dead else 'out'}"
        )
        draw_pointer(labels, hit.unit, [(f"{timeline.roster.name(hit.unit)} · ", TEXT), (words, CASUALTY)], CASUALTY)
    draw_sums(labels, selection.unit, session.playback.paused)
