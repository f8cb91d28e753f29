"""The sums over a duel: each shot's attack minus defence, and what the turn did to each ship."""

import math
from functools import partial

from game.rules import events as ev
from game.text import counted, dice
from game.ui.common import explain
from game.ui.kit.canvas import Bounds, Point
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.painter import Align, Span
from game.ui.kit.theme import CASUALTY, MUTED, PANEL, SHIELD, SIDES, TEXT, WHITE, Colour, mix
from game.ui.kit.widgets import arrow, pill
from game.ui.stage.map.scene import Scene
from game.ui.stage.shots import MOST_LABELLED, Salvo, ShotCue

_COLUMN = 134


def shot_spans(shot: ev.ShotFired) -> list[Span]:
    if shot.damage:
        return [(f"{shot.attack} − {shot.defence} = ", MUTED), (str(shot.damage), WHITE)]
    return [(f"{shot.attack} − {shot.defence}  ", MUTED), ("blocked", SHIELD)]


def shot_label(ui: Frame, shot: ev.ShotFired, at: Point, side: int, size: float) -> Bounds:
    return pill(ui, shot_spans(shot), at, SIDES[side] if shot.damage else mix(PANEL, SIDES[side], 0.4), size)


def _to_label(salvo: Salvo, time: float, paused: bool) -> list[ShotCue]:
    """While paused in a long Attack, the labels follow whichever volley is landing."""
    if not paused or len(salvo.shots) <= MOST_LABELLED:
        return salvo.labelled
    volley = max((shot.volley for shot in salvo.shots if shot.lands <= time), default=1)
    return [shot for shot in salvo.shots if shot.volley == volley and shot.fired]


def draw_shot_labels(scene: Scene, paused: bool) -> None:
    timeline, ui = scene.timeline, scene.ui
    lists = [shots for salvo in timeline.salvos if (shots := _to_label(salvo, scene.time, paused))]
    if not lists:
        return
    last = max(shots[-1].lands for shots in lists)
    if (
        scene.time > max(last + 1, timeline.beats["move"].start)
        and timeline.beats["move"].end > timeline.beats["move"].start
    ):
        return
    rows = [shots[0].of if 4 < shots[0].of <= 10 else min(len(shots), 10 if len(shots) > 10 else 6) for shots in lists]
    columns = [math.ceil(len(shots) / count) for shots, count in zip(lists, rows, strict=True)]
    first, second = scene.fight.ship(0), scene.fight.ship(1)
    middle = (first.point(50, 0).x + second.point(50, 0).x) / 2
    width = _COLUMN + 16 * any(shot.fired and shot.fired.attack_rating > 99 for shots in lists for shot in shots)
    x = middle + width * (sum(columns) - 1) / 2
    for shots, count, wide in zip(lists, rows, columns, strict=True):
        pitch = clamp((scene.arena.height - 76) / count, 23, 36)
        level = max(first.at.y, scene.arena.top + 48 + count * pitch / 2)  # clear of the bands' labels
        for index, shot in enumerate(shots):
            if shot.fired and shot.lands <= scene.time:
                down = (index % count - (count - 1) / 2) * (-pitch if shot.unit else pitch)
                at = x - (wide - 1 - index // count) * width, level + down
                box = shot_label(ui, shot.fired, at, shot.unit, 17 if pitch > 28 else 14)
                ui.zone(f"shot {shot.unit} {index}", box, tip=partial(explain.shot, timeline.roster, shot.fired))
        if count <= 7 and level - (count + 1) / 2 * pitch > scene.arena.top + 36 and shots[0].lands <= scene.time:
            top = x - (wide - 1) * width / 2, level - (count + 1) / 2 * pitch + 9
            arrow(ui, (top[0] + (-16 if shots[0].unit else 16), top[1]), 180 * shots[0].unit, SIDES[shots[0].unit], 11)
            ui.fill((top[0] - 12, top[1] - 1, 24, 2), SIDES[shots[0].unit])
        x -= wide * width


def _results(scene: Scene, unit: int) -> list[tuple[str, float, Colour]]:
    timeline, time, lines = scene.timeline, scene.time, []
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
    if time < timeline.settles:
        return lines
    for change in timeline.of(ev.DispositionChanged, unit):
        if change.shakes:
            lines.append((f"{counted(change.shakes, 'shake')}: −{change.shakes} Disposition", 16, CASUALTY))
        if change.evade:
            full = change.before + change.evade - change.shakes > change.after
            lines.append(
                ("Evade: Disposition full" if full else f"Evade: +{change.evade} Disposition", 16, SIDES[unit])
            )
    lines += [(f"+{dice(each.dice)} next order", 16, SIDES[unit]) for each in timeline.of(ev.BonusGained, unit)]
    lines += [(f"{dice(each.dice)} banked", 16, SIDES[unit]) for each in timeline.of(ev.DiceBanked, unit)]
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
            y = min(ship.at.y + ship.length * 0.36, scene.arena.bottom - 20 - tall)
        align: Align = "left" if unit else "right"
        for words, size, colour in lines:
            ui.text(words, (x, y + size / 2 + 3), size, colour, "heading" if size > 20 else "strong", align)
            y += size + 6
