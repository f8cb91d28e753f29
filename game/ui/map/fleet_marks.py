"""What is drawn under and over a fleet's ships: rings, aim lines, brackets and pointers."""

from pygame import FRect, Vector2

from game.rules import events as ev
from game.ui.map import marks, rings
from game.ui.map.fleet_labels import Labels, draw_aim_line, draw_pointer, draw_sums, range_spans
from game.ui.map.scene import Scene
from game.ui.playback.session import Session
from game.ui.plotting.command import Command
from game.ui.plotting.selection import Selection
from game.ui.theme import CASUALTY, MUTED, PANEL, SIDES, TEXT, WHITE, mix

MOST_RANGES = 8
"""With more aim lines than this, only the selected squadron's says its range."""


def _aims(scene: Scene, command: Command | None) -> dict[int, int]:
    """Each squadron's target, as far as it is public or is the person's own draft."""
    if command:
        squadrons = [each for each in command.board.squadrons if each.units and each.orders_left]
        return {each.id: command.board.target_of(each.id) for each in squadrons} | {
            number: draft.target for number, draft in command.drafts.items()
        }
    timeline = scene.timeline
    return {
        each.id: each.target
        for each in timeline.after.squadrons
        if each.target is not None
        and timeline.ships_left(each.id, scene.time)
        and timeline.ships_left(each.target, scene.time)
    }


def draw_under_ships(scene: Scene, selected: int | None, command: Command | None, covered: list[FRect]) -> Labels:
    """Every aim line shows until the firing starts, and the selected squadron's throughout."""
    labels, aims = Labels(scene, covered), _aims(scene, command)
    if selected is not None and scene.timeline.ships_left(selected, scene.time):
        board = scene.timeline.after if scene.time >= scene.timeline.beats["move"].end else scene.timeline.before
        rings.draw_rings(scene, selected, hazy=False)
        rings.draw_band_labels(
            scene, selected, board.band(selected, aims[selected]) if selected in aims else None, scene.arena.top + 14
        )
        labels.taken.append(FRect(scene.arena.left, scene.arena.top, scene.arena.width, 46))
    everyone = command is not None or scene.time < scene.timeline.beats["apply"].start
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
    half = max(14, scene.reel.flight.spacing.radii[squadron] * scene.camera.view.zoom * 0.9 + 4)
    side = scene.timeline.before.squadrons[squadron].side
    marks.draw_brackets(
        scene.ui, scene.camera.point(scene.centre_of(squadron)), Vector2(half, half), SIDES[side], label
    )


def draw_over_ships(labels: Labels, session: Session, selection: Selection, bridge: int | None) -> None:
    """`bridge` is the unit whose bridge is on the screen."""
    scene, timeline, command = labels.scene, labels.scene.timeline, session.plotting
    if selection.squadron is not None and timeline.ships_left(selection.squadron, scene.time):
        _bracket(scene, selection.squadron)
    if selection.unit is not None and scene.has(selection.unit):
        ship = scene.ship(selection.unit)
        marks.draw_brackets(scene.ui, ship.at, Vector2(1, 1) * (ship.length * 0.55 + 3), WHITE)
    if command:
        _bracket(scene, command.draft.target)
        marks.draw_ghosts(scene, command.draft, captioned=False)
    for spans, at, edge in labels.later:
        labels.place(spans, at, edge, 14)
    if command:
        return
    caption = scene.reel.caption
    if caption and caption.label and timeline.settles - 0.6 <= scene.time < timeline.beats["move"].start:
        working, _, result = caption.label[1].rpartition("= ")
        draw_pointer(labels, caption.label[0], [(f"{working}= ", MUTED), (result, WHITE)], TEXT)
    for hit in timeline.of(ev.KnockedOut, bridge)[:1] if bridge is not None and scene.time >= timeline.blast else ():
        member = timeline.roster.member(hit.unit, hit.member)
        words = f"{member.post or member.name} {'dead' if hit.dead else 'out'}"
        draw_pointer(labels, hit.unit, [(f"{timeline.roster.name(hit.unit)} · ", TEXT), (words, CASUALTY)], CASUALTY)
    draw_sums(labels, selection.unit, session.paused)
