"""The sums over a duel: each shot's attack minus defence, and what the turn did to each ship."""

import math
from functools import partial

from pygame import FRect

from game.rules import events as ev
from game.text import counted, dice
from game.ui.common import explain
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Type
from game.ui.kit.painter import Align
from game.ui.kit.theme import CASUALTY, GOLD, MUTED, PANEL, TEXT, Colour, mix
from game.ui.kit.widgets import arrow, pill
from game.ui.stage.map.marks import RULER_ROW, shade_terrain, shot_spans, widest_shot
from game.ui.stage.map.notices import notices_of
from game.ui.stage.map.rings import BAND_ROW
from game.ui.stage.map.scene import Scene
from game.ui.stage.shots import MOST_LABELLED, Salvo, ShotCue

LEAST_PITCH, MOST_PITCH = 23, 36
"""From one label down to the next."""
LABEL_SIZES = Type.LARGE, Type.BODY, Type.SMALL, Type.LABEL
ARROW_ROW = 18
MOST_OF_THE_GAP = 0.7
"""Of the way from one ship's middle to the other's. Labels that need more than this give way to a count."""


def shot_label(ui: Frame, shot: ev.ShotFired, at: Point, side: int, size: float) -> Box:
    return Box(
        *pill(ui, shot_spans(shot), at, ui.sides[side] if shot.damage else mix(PANEL, ui.sides[side], 0.4), size)
    )


def _to_label(salvo: Salvo, time: float, paused: bool) -> list[ShotCue]:
    """While paused in a long Attack, the labels follow whichever volley is landing."""
    if not paused or len(salvo.shots) <= MOST_LABELLED:
        return salvo.labelled
    volley = max((shot.volley for shot in salvo.shots if shot.lands <= time), default=1)
    return [shot for shot in salvo.shots if shot.volley == volley and shot.fired]


def _lists(scene: Scene, paused: bool) -> list[list[ShotCue]]:
    """The shots to label, for each side that fires. They go once the ships move."""
    lists = [shots for salvo in scene.timeline.salvos if (shots := _to_label(salvo, scene.time, paused))]
    move = scene.timeline.beats["move"]
    if lists and move.end > move.start and scene.time > max(move.start, *(shots[-1].lands + 1 for shots in lists)):
        return []
    return lists


def _rows_wanted(shots: list[ShotCue]) -> int:
    """A column to a volley, if its volleys are of a good size for that."""
    if 4 < shots[0].of <= 10:
        return shots[0].of
    return 10 if len(shots) > 10 else min(len(shots), 6)


def hides_bands(scene: Scene, paused: bool) -> bool:
    """Whether the arena is so low that the shots' labels need the row that the bands' labels are in."""
    room = scene.arena.height - BAND_ROW - RULER_ROW
    if room >= 10 * LEAST_PITCH or scene.time < scene.timeline.beats["apply"].start:
        return False
    return any(_rows_wanted(shots) * LEAST_PITCH > room for shots in _lists(scene, paused))


def draw_shot_labels(scene: Scene, paused: bool, may_hide_bands: bool = False) -> None:
    """In columns between the ships. A caller who says `may_hide_bands` must ask `hides_bands`."""
    if scene.time < scene.timeline.beats["apply"].start or not (lists := _lists(scene, paused)):
        return
    above = 0 if may_hide_bands and hides_bands(scene, paused) else BAND_ROW
    left, right = (scene.fight.ship(unit).point(50, 0).x for unit in (0, 1))
    space = Box(*scene.arena).trimmed(top=above, bottom=RULER_ROW)
    columns = [math.ceil(len(shots) / min(_rows_wanted(shots), space.holds(LEAST_PITCH) or 1)) for shots in lists]
    rows = [_rows(shots, count, space) for shots, count in zip(lists, columns, strict=True)]
    apart = abs(scene.fight.ship(1).at.x - scene.fight.ship(0).at.x)
    room = min(space.width, max(right - left, MOST_OF_THE_GAP * apart))
    while sum(columns) * _column(scene.ui, lists, LABEL_SIZES[-1]) > room and max(columns) > 1:
        columns[columns.index(max(columns))] -= 1
    size, width = _size_and_column(scene.ui, lists, (right - left) / sum(columns), space.height / max(rows))
    edge = clamp((left + right + width * sum(columns)) / 2, space.x + width * sum(columns), space.right)
    for shots, across, down in zip(lists, columns, rows, strict=True):
        edge -= across * width
        _draw_block(scene, shots, space.between(edge, edge + across * width), across, down, size)


def _rows(shots: list[ShotCue], columns: int, space: Box) -> int:
    wanted = _rows_wanted(shots)
    return wanted if wanted <= space.holds(LEAST_PITCH) else math.ceil(len(shots) / columns)


def _column(ui: Frame, lists: list[list[ShotCue]], size: float) -> float:
    return widest_shot(ui, (shot.fired for shots in lists for shot in shots if shot.fired), size)


def _size_and_column(ui: Frame, lists: list[list[ShotCue]], across: float, down: float) -> tuple[float, float]:
    """The largest type whose labels fit a cell of this size, or else the smallest, and the width of their columns."""
    for size in LABEL_SIZES:
        width = _column(ui, lists, size)
        if width <= across and size + 12 <= down:
            break
    return size, width


def _draw_block(scene: Scene, shots: list[ShotCue], space: Box, columns: int, rows: int, size: float) -> None:
    """One side's labels, level with the ships if there is room, under an arrow that shows which way they fly."""
    ui, unit = scene.ui, shots[0].unit
    pitch = clamp((space.height - ARROW_ROW) / rows, LEAST_PITCH, min(MOST_PITCH, size * 2.15))
    height, width = rows * pitch, space.width / columns
    top = min(max(scene.fight.ship(0).at.y - height / 2, space.y + ARROW_ROW), space.bottom - height)
    scene.taken.append(FRect(space.x, top - ARROW_ROW, space.width, height + ARROW_ROW))
    listed = len(shots) if len(shots) <= columns * rows else columns * rows - 1
    for index, shot in enumerate(shots[: listed + 1]):
        if shot.fired and shot.lands <= scene.time:
            column, row = divmod(index, rows)
            if unit:  # its shots land from the bottom up
                row = rows - 1 - row
            at = space.x + (column + 0.5) * width, top + (row + 0.5) * pitch
            if index == listed:
                more = sum(each.lands <= scene.time for each in shots[listed:])
                pill(ui, [(f"and {more} more", MUTED)], at, size=size)
            else:
                box = shot_label(ui, shot.fired, at, unit, size)
                ui.zone(f"shot {unit} {index}", box, tip=partial(explain.shot, scene.roster, shot.fired))
    if top - ARROW_ROW >= space.y - 1 and shots[0].lands <= scene.time:
        x, y = space.centre_x, top - ARROW_ROW / 2
        arrow(ui, (x + (-16 if unit else 16), y), 180 * unit, scene.ui.sides[unit], 11)
        ui.fill((x - 12, y - 1, 24, 2), scene.ui.sides[unit])


def _results(scene: Scene, unit: int) -> list[tuple[str, float, Colour]]:
    timeline, time = scene.timeline, scene.time
    news = [each for each in notices_of(scene) if each.squadron == unit]
    lines = [line for each in news for line in ((each.headline, 16.0, each.colour), (each.detail, 15, MUTED))]
    for attack, shots, _ in timeline.salvos_at.get(unit, ()):
        if attack.shots and shots[0].lands <= time:
            lost = timeline.hull(unit, 0) - timeline.hull(unit, time)
            volley = (
                attack.successes
                if time >= shots[-1].lands
                else max(shot.volley for shot in shots if shot.lands <= time)
            )
            lines += [
                (f"−{lost:,} HULL" if lost else "NO DAMAGE", 26.0, TEXT),
                (f"volley {volley} of {attack.successes}", 16, MUTED),
            ]
            typed = timeline.of(ev.Answered, attack.unit), timeline.of(ev.Answered, unit)
            if any(each.kind == kind for kind, told in zip(("shot", "defence"), typed, strict=True) for each in told):
                lines.append(("rolled at the table", 15, GOLD))
    if time < timeline.settles:
        return lines
    for change in timeline.of(ev.DispositionChanged, unit):
        if change.shakes:
            lines.append((f"{counted(change.shakes, 'shake')}: −{change.shakes} Disposition", 16, CASUALTY))
        if change.evade:
            full = change.before + change.evade - change.shakes > change.after
            lines.append(
                ("Evade: Disposition full" if full else f"Evade: +{change.evade} Disposition", 16, scene.ui.sides[unit])
            )
    lines += [
        (f"+{dice(each.dice)} next order", 16, scene.ui.sides[unit]) for each in timeline.of(ev.BonusGained, unit)
    ]
    lines += [(f"{dice(each.dice)} banked", 16, scene.ui.sides[unit]) for each in timeline.of(ev.DiceBanked, unit)]
    if time >= timeline.beats["apply"].end:
        lines += [(each.fate.upper(), 26, CASUALTY) for each in timeline.of(ev.UnitRemoved, unit)]
    return lines


def draw_results(scene: Scene) -> None:
    """Behind each ship, clear of its engines' light."""
    ui = scene.ui
    for unit in (0, 1):
        lines = _results(scene, unit)
        if not lines:
            continue
        ship = (scene if scene.has(unit) and not scene.timeline.after.outcome else scene.fight).ship(unit)
        width = max(ui.text_width(words, size, "heading" if size > 20 else "strong") for words, size, _ in lines)
        behind = ship.length * 0.72 + 8
        wanted = ship.at.x + (behind if unit else -behind)
        x = min(wanted, scene.arena.right - 4 - width) if unit else max(wanted, scene.arena.left + 4 + width)
        tall = sum(size + 6 for _, size, _ in lines)
        y = ship.at.y - tall / 2
        if abs(x - wanted) > ship.length * 0.25:  # no room behind it
            y = ship.at.y + ship.length * 0.36
        y = min(max(y, scene.arena.top + BAND_ROW), scene.arena.bottom - RULER_ROW - tall)
        align: Align = "left" if unit else "right"
        scene.taken.append(FRect(x if unit else x - width, y, width, tall))
        shade_terrain(scene, (x if unit else x - width, y, width, tall))
        for words, size, colour in lines:
            ui.text(words, (x, y + size / 2 + 3), size, colour, "heading" if size > 20 else "strong", align)
            y += size + 6
