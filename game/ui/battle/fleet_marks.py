"""What is drawn under and over a fleet's ships: rings, aim lines, brackets and pointers."""

import numpy as np
from pygame import FRect, Vector2

from game.rules import events as ev
from game.rules.terms import BANDS
from game.ui.battle.ghosts import draw_ghosts
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.selection import Selection
from game.ui.battle.session import Session
from game.ui.kit.theme import CASUALTY, MUTED, PANEL, SIDES, TEXT, WHITE, mix
from game.ui.stage.map import marks, rings
from game.ui.stage.map.fleet_labels import Labels, draw_aim_line, draw_pointer, draw_sums, range_spans
from game.ui.stage.map.scene import Scene

MOST_RANGES = 8
"""With more aim lines than this, only the selected squadron's says its range."""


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


def _label_rings(labels: Labels, squadron: int) -> None:
    """Each band's name goes on its own side of its ring, wherever that is in view and farthest from any ship."""
    scene, rules = labels.scene, labels.scene.timeline.before.rules
    centre, room = complex(*scene.camera.point(scene.centre_of(squadron))), scene.arena.inflate(-230, -30)
    others = scene.camera.points(
        np.array([complex(*each.station) for each in scene.timeline.before.squadrons if each.units])
    )
    colour, ways = SIDES[scene.timeline.before.squadrons[squadron].side], np.exp(1j * np.radians(np.arange(0, 360, 6)))
    for band, ring, outward in zip(BANDS, (*BANDS[:2], BANDS[1]), (-1, -1, 1), strict=True):
        spots = (
            centre
            + ways * rules.bands[ring].up_to * scene.camera.view.zoom
            + outward * (ways.real * 118 + ways.imag * 20j)
        )
        spots = spots[[room.collidepoint(spot.real, spot.imag) for spot in spots]]
        if len(spots):
            offsets = spots[:, None] - others
            clearance = np.minimum(abs(offsets.real / 2 + 1j * offsets.imag).min(axis=1), 130)
            best = spots[(clearance - 0.02 * abs(spots - complex(*scene.arena.midtop))).argmax()]
            spans = [(f"{band.upper()}  ", mix(colour, TEXT, 0.3)), (rings.band_note(rules, band), MUTED)]
            labels.later.append((spans, Vector2(best.real, best.imag), mix(PANEL, colour, 0.25)))


def draw_under_ships(scene: Scene, selected: int | None, plotting: Plotting | None, covered: list[FRect]) -> Labels:
    """Every aim line shows until the firing starts, and the selected squadron's throughout."""
    labels, aims = Labels(scene, covered), _aims(scene, plotting)
    if selected is not None and scene.timeline.ships_left(selected, scene.time):
        rings.draw_rings(scene, selected, hazy=False)
        _label_rings(labels, selected)
    everyone = plotting is not None or scene.time < scene.timeline.beats["apply"].start
    for squadron, target in sorted(aims.items(), key=lambda aim: aim[0] != selected):
        middle = (
            draw_aim_line(scene, squadron, target, squadron == selected) if everyone or squadron == selected else None
        )
        if middle and (squadron == selected or len(aims) <= MOST_RANGES):
            edge = mix(
                PANEL, SIDES[scene.timeline.before.squadrons[squadron].side], 0.9 if squadron == selected else 0.35
            )
            labels.later.append((range_spans(scene, squadron, target), middle, edge))
    return labels


def _bracket(scene: Scene, squadron: int, label: str = "") -> None:
    half = max(14, scene.staged.flight.spacing.radii[squadron] * scene.camera.view.zoom * 0.9 + 4)
    side = scene.timeline.before.squadrons[squadron].side
    marks.draw_brackets(
        scene.ui, scene.camera.point(scene.centre_of(squadron)), Vector2(half, half), SIDES[side], label
    )


def draw_over_ships(labels: Labels, session: Session, selection: Selection, bridge: int | None) -> None:
    """`bridge` is the unit whose bridge is on the screen."""
    scene, timeline, plotting = labels.scene, labels.scene.timeline, session.plotting
    if selection.squadron is not None and timeline.ships_left(selection.squadron, scene.time):
        _bracket(scene, selection.squadron)
    if selection.unit is not None and scene.has(selection.unit):
        ship = scene.ship(selection.unit)
        marks.draw_brackets(scene.ui, ship.at, Vector2(1, 1) * (ship.length * 0.55 + 3), WHITE)
    if plotting:
        _bracket(scene, plotting.draft.target)
        draw_ghosts(scene, plotting.draft, captioned=False)
    for spans, at, edge in labels.later:
        labels.place(spans, at, edge, 14)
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
