"""What is drawn under and over a fleet's ships: rings, aim lines, brackets and pointers."""

from functools import partial

from pygame import FRect, Vector2

from game.rules import events as ev
from game.ui.battle.panels.squadron_list import squadron_tip
from game.ui.battle.plans.plan import Plan
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.selection import Selection
from game.ui.battle.session import Session
from game.ui.kit.icons import icon
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Type
from game.ui.kit.theme import CASUALTY, MUTED, PANEL, SPACE, TEXT, WHITE, mix
from game.ui.stage.map import layers, marks, rings
from game.ui.stage.map.fleet_labels import Labels, draw_aim_line, draw_pointer, draw_sums, range_spans
from game.ui.stage.map.scene import Scene

MOST_RANGES = 8
"""With more aim lines than this, only the selected squadron's says its range."""
SMALLEST_BRACKET, ORDER_DISC, ORDER_ICON, LOWEST_PLATE = 14, 13, 7.5, 30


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


def draw_under_ships(scene: Scene, selected: int | None, plotting: Plotting | None, covered: list[FRect]) -> Labels:
    """Every aim line shows until the firing starts, and the selected squadron's throughout."""
    labels = Labels(scene, covered)
    everyone = plotting is not None or scene.time < scene.timeline.beats["apply"].start
    aims = _aims(scene, plotting) if everyone or selected is not None else {}
    for squadron, target in sorted(aims.items(), key=lambda aim: aim[0] != selected):
        strong = squadron == selected
        if not (strong or everyone) or (strong and plotting and plotting.sighted is not None):
            continue
        middle = draw_aim_line(scene, squadron, target, strong)
        if middle and (strong or (not plotting and len(aims) <= MOST_RANGES)):
            edge = mix(PANEL, scene.ui.sides[scene.timeline.before.squadrons[squadron].side], 0.9 if strong else 0.35)
            labels.later.append((range_spans(scene, squadron, target), middle, edge))
    return labels


def _bracket(scene: Scene, squadron: int, label: str = "") -> None:
    centre, radius = scene.disc_of(squadron)
    half, side = max(SMALLEST_BRACKET, radius * 0.9 + 4), scene.timeline.before.squadrons[squadron].side
    marks.draw_brackets(scene.ui, centre, Vector2(half, half), scene.ui.sides[side], label)


def _mark_order(scene: Scene, squadron: int, at: Vector2) -> None:
    """The action that it has turned over this turn."""
    colour = scene.ui.sides[scene.board.squadrons[squadron].side]
    for revealed in scene.timeline.of(ev.OrderRevealed, squadron):
        scene.ui.circle(at, ORDER_DISC, SPACE)
        scene.ui.circle(at, ORDER_DISC, colour, 1)
        icon(scene.ui, revealed.order.action, at, colour, ORDER_ICON)


def _choose(selection: Selection, squadron: int, _: Vector2) -> None:
    selection.choose_squadron(squadron)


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
    for spans, at, edge in labels.later:
        labels.place(spans, at, edge, Type.SMALL)
    target = plotting.draft.target if plotting else None
    plates = layers.draw_labels(labels, selection.squadron, target, plotting.ready if plotting else ())
    for squadron, plate in plates.items():
        tip = partial(squadron_tip, timeline, scene.time, squadron)
        scene.ui.zone(f"plate {squadron}", Box(*plate), tip=tip, click=partial(_choose, selection, squadron))
        if not plotting and plate.height >= LOWEST_PLATE:
            _mark_order(scene, squadron, Vector2(plate.topright))
    if selection.squadron is not None and timeline.ships_left(selection.squadron, scene.time):
        rings.label_rings(labels, selection.squadron, target)
    if plotting:
        plan.draw_pointer(labels, plotting)
        return
    caption = scene.staged.caption_at(scene.time)
    if caption and caption.label and scene.time < timeline.beats["move"].start:
        working, _, result = caption.label[1].rpartition("= ")
        draw_pointer(labels, caption.label[0], [(f"{working}= ", MUTED), (result, WHITE)], TEXT)
    for hit in timeline.of(ev.KnockedOut, bridge)[:1] if bridge is not None and scene.time >= timeline.blast else ():
        member = timeline.roster.member(hit.unit, hit.member)
        who = ("" if timeline.before.on_surface else member.post) or timeline.roster.called(hit.unit, hit.member)
        words = f"{who} {'dead' if hit.dead else 'out'}"
        draw_pointer(labels, hit.unit, [(f"{timeline.roster.name(hit.unit)} · ", TEXT), (words, CASUALTY)], CASUALTY)
    draw_sums(labels, selection.unit, session.playback.paused)
