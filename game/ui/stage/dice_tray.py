"""A pool of d10s as it lands. A success is solid and a failure hollow, and a leadership die wears a diamond."""

from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Surface, Vector2

from game.report import phrases
from game.rules import events as ev
from game.rules.dice import SIDES as FACES
from game.rules.dice import thresholds
from game.text import successes
from game.ui.common import explain
from game.ui.effects.light import glow
from game.ui.kit.canvas import Bounds, Canvas, Point, arc_points
from game.ui.kit.controls import Frame
from game.ui.kit.easing import ease_out, ramp
from game.ui.kit.icons import icon
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import CASUALTY, LEADERSHIP, MUTED, PANEL, RAISED, SIDES, SPACE, TEXT, WHITE, Colour, mix
from game.ui.stage.timeline import Timeline

_OUTLINE = ((0, -1), (0.92, -0.3), (0.92, 0.34), (0, 1), (-0.92, 0.34), (-0.92, -0.3))
_FACE = ((0, -1), (0.66, 0.3), (0, 0.7), (-0.66, 0.3))
APART, PAUSE, TUMBLE = 0.04, 0.16, 0.14
"""Seconds between dice, after a ten, and in the air."""


class Die(NamedTuple):
    face: int
    success: bool
    leadership: bool
    extra: bool
    lands: float


@lru_cache(maxsize=8)
def _dice(rolled: ev.DiceRolled, success_on: int, again_on: int, seconds: float) -> list[Die]:
    """The leadership dice are shown last, as the last of the pool to be rolled."""
    faces, base, delay, dice = rolled.roll.faces, -1, 0.0, []
    own = sum(face < again_on for face in faces) - (0 if rolled.roll.chance else rolled.pool.leadership)
    for place, face in enumerate(faces):
        extra = place > 0 and faces[place - 1] >= again_on
        base, delay = base + (not extra), delay + PAUSE if extra else 0
        dice.append(Die(face, face >= success_on, base >= own, extra, base * APART + delay))
    hurry = min(1, (seconds - TUMBLE - 0.1) / max([0.01, *(die.lands for die in dice)]))
    return [die._replace(lands=TUMBLE + die.lands * hurry) for die in dice]


@sprite
def _die(size: float, colour: Colour, solid: bool, degrees: int, scale: float) -> Surface:
    canvas = Canvas((size * 2 + 4,) * 2, scale, colour if solid else PANEL)
    outline, face = (
        [canvas.centre + Vector2(point).rotate(degrees) * size for point in shape] for shape in (_OUTLINE, _FACE)
    )
    canvas.polygon(outline, mix(colour, SPACE, 0.2) if solid else PANEL)
    canvas.polygon(face, mix(colour, WHITE, 0.4) if solid else RAISED)
    canvas.path(outline, colour if solid else mix(colour, PANEL, 0.55), 1.2, closed=True)
    return canvas.finished()


@sprite
def _hop(pitch: float, scale: float) -> Surface:
    """The arrow from a ten to the die that it adds."""
    canvas = Canvas((pitch + 10, 14), scale, WHITE)
    arc = arc_points((canvas.centre.x, 3 + pitch * 0.55), pitch * 0.55, 222, 312, 10)
    canvas.path(arc, WHITE, 1.4)
    canvas.arrowhead(arc[-1] + Vector2(3, 3), 45, WHITE, 6)
    return canvas.finished()


def draw_die(
    ui: Frame, centre: Point, face: int, success: bool, colour: Colour, size: float, cancelled: bool = False
) -> None:
    if success and not cancelled:
        glow(ui, centre, size * 2, colour, 0.5)
    ui.stamp(_die(size, mix(colour, PANEL, 0.62) if cancelled else colour, success, 0, ui.scale), centre)
    ui.text(
        str(face), (centre[0], centre[1] + 0.5), max(13, size * 0.88), SPACE if success else MUTED, "heading", "centre"
    )
    if cancelled:
        ui.line(
            (centre[0] - size * 0.8, centre[1] + size * 0.7),
            (centre[0] + size * 0.8, centre[1] - size * 0.7),
            CASUALTY,
            2,
        )


def draw_dice(ui: Frame, box: Bounds, timeline: Timeline, time: float, unit: int) -> None:
    (x, y, width, height), beat, rules = box, timeline.beats["roll"], timeline.before.rules
    for lost in timeline.of(ev.OrderLost, unit) if time >= timeline.beats["reveal"].end else ():
        name = timeline.roster.member(unit, lost.member).name
        ui.paragraph(f"{name} is not able: no dice are rolled.", (x, y + height / 2), width, 16, CASUALTY, "strong", 2)
    for rolled in timeline.of(ev.DiceRolled, unit) if time >= timeline.beats["reveal"].end else ():
        dice = _dice(rolled, *thresholds(rules, rolled.roll.chance), beat.end - beat.start)
        landed = sum(die.success for die in dice if time >= beat.start + die.lands)
        count = successes(landed if dice else rolled.roll.successes) if time > beat.start + TUMBLE else ""
        ui.text(count, (x + width, y + 10), 14, SIDES[unit], "strong", "right")
        working = phrases.working(rolled.pool) + (
            ": a chance die" if rolled.roll.chance else " dice" * (not any(rolled.pool[1:]))
        )
        ui.text(working, (x, y + 10), 14, MUTED, room=width - 86)
        countered = timeline.of(ev.Countered, unit)
        cancelled = (
            round((countered[0].rolled - countered[0].left) * ramp(time, timeline.beats["counter"].start, 0.3))
            if countered
            else 0
        )
        _draw_rows(
            ui, (x, y + 22, width, height - 22), dice, time - beat.start, SIDES[unit], rolled.roll.successes - cancelled
        )
        who = timeline.roster.member(unit, rolled.member).name
        ui.zone(
            f"dice {unit}",
            box,
            tip=partial(
                explain.pool, rules, who, rolled.action, rolled.pool, rolled.roll.faces if time >= beat.end else ()
            ),
        )


def _draw_rows(ui: Frame, box: Bounds, dice: list[Die], age: float, colour: Colour, standing: int) -> None:
    """Successes beyond the first `standing` have been cancelled."""
    x, y, width, height = box
    one_row = len(dice) <= 12
    across = max(10, len(dice)) if one_row else 14
    pitch, seen = width / across, 0
    size = round(min(17, pitch * 0.5) if one_row else 13.4, 1)
    shown = dice if len(dice) <= 2 * across else dice[: 2 * across - 2]
    for place, die in enumerate(shown):
        centre = Vector2(x + (place % across + 0.5) * pitch, y + (height / 2 if one_row else 15 + place // across * 31))
        paint, seen = LEADERSHIP if die.leadership else colour, seen + die.success
        if age >= die.lands:
            draw_die(ui, centre, die.face, die.success, paint, size, die.success and seen > standing)
            if die.leadership:
                icon(
                    ui,
                    "diamond",
                    centre + Vector2(0, size + 7) if one_row else centre + Vector2(10, 11),
                    LEADERSHIP,
                    4 if one_row else 3.5,
                )
            if die.extra and one_row:
                ui.stamp(_hop(round(pitch), ui.scale), centre - Vector2(pitch / 2, size + 4))
            if die.face == FACES:
                glow(ui, centre, size * 2.6, WHITE, 0.7 * (1 - ramp(age, die.lands, 0.3)))
        elif age >= die.lands - TUMBLE:
            flown = ease_out(1 + (age - die.lands) / TUMBLE)
            at = (centre - Vector2(pitch if die.extra else 8, 6)).lerp(centre, flown)
            ui.stamp(_die(size, paint, False, round((1 - flown) * 4) * 45, ui.scale), at)
    if len(shown) < len(dice):
        ui.text(f"+{len(dice) - len(shown)}", (x + width - pitch, y + 46), 14, TEXT, "strong", "centre")
