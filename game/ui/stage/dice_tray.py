"""A pool of dice as it lands. A leadership die wears a diamond, and a cancelled success is struck out."""

import math
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Vector2

from game.rules import events as ev
from game.rules.dice import is_chance_die, thresholds
from game.text import dice as dice_words
from game.text import successes
from game.ui.art.dice import draw_blank_die, draw_hop, draw_tumbling_die, strike_out
from game.ui.common import explain
from game.ui.effects.light import glow
from game.ui.kit.controls import Frame
from game.ui.kit.easing import ease_out, ramp
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, GOLD, LEADERSHIP, MUTED, SPACE, TEXT, WHITE, Colour
from game.ui.stage import working
from game.ui.stage.pauses import Pause
from game.ui.stage.timeline import Timeline

APART, PAUSE, TUMBLE = 0.04, 0.16, 0.14
"""Seconds between dice, after one that adds another, and in the air."""
WIDEST_PITCH, NARROWEST_IN_ONE_ROW, PITCH_IN_TWO_ROWS, NARROWEST_PITCH = 36, 27, 26, 21
"""From one die to the next."""
LARGEST_DIE = 17
"""From its centre to its point."""
AT_THE_TABLE = "Rolled at the table"
WAITING = {"words": "The Speech is coming", "details": "The Speech is being counted", "bank": "Choosing banked dice"}


class Die(NamedTuple):
    face: int | None
    """A die that was rolled at the table has none."""
    success: bool
    leadership: bool
    extra: bool
    lands: float
    adds: bool = False
    """It adds another die."""


class _Grid(NamedTuple):
    centres: list[Vector2]
    """Of the dice that there is room for."""
    pitch: float
    size: float
    one_row: bool
    overflow: Box
    """For the count of the rest."""
    sides: int


@lru_cache(maxsize=4)
def _dice(rolled: ev.DiceRolled, success_on: int, again_on: int, seconds: float) -> list[Die]:
    """The leadership dice are shown last, as the last of the pool to be rolled."""
    faces, dice = rolled.roll.faces, list[Die]()
    if not faces:
        won = rolled.roll.successes
        dice = [Die(None, place < won, False, False, place * APART) for place in range(max(won, sum(rolled.pool), 1))]
    own = sum(face < again_on for face in faces) - (0 if rolled.roll.chance else rolled.pool.leadership)
    thrown, delay = -1, 0.0
    for place, face in enumerate(faces):
        extra = place > 0 and faces[place - 1] >= again_on
        if extra:
            delay += PAUSE
        else:
            thrown, delay = thrown + 1, 0
        dice.append(Die(face, face >= success_on, thrown >= own, extra, thrown * APART + delay, face >= again_on))
    hurry = min(1, (seconds - TUMBLE - 0.1) / max([0.01, *(die.lands for die in dice)]))
    return [die._replace(lands=TUMBLE + die.lands * hurry) for die in dice]


@lru_cache(maxsize=4)
def _grid(box: Box, count: int, sides: int) -> _Grid:
    """One row of large dice or, if they need it and the box is tall enough, two rows of small ones."""
    one_row = count * NARROWEST_IN_ONE_ROW <= box.width or box.height < 2 * NARROWEST_PITCH
    rows, usual_pitch = (1, WIDEST_PITCH) if one_row else (2, PITCH_IN_TWO_ROWS)
    across = min(max(math.ceil(count / rows), int(box.width / usual_pitch)), int(box.width / NARROWEST_PITCH))
    cells = box.placed(height=2 * WIDEST_PITCH).grid(across, rows, gap=0)
    size = round(min(LARGEST_DIE, cells[0].width * 0.51, cells[0].height * 0.48), 1)
    shown = cells[:count] if count <= len(cells) else cells[:-2]
    overflow = cells[-1].between(cells[-2].x, box.right)
    return _Grid([Vector2(cell.centre) for cell in shown], cells[0].width, size, one_row, overflow, sides)


def draw_dice(ui: Frame, box: Box, timeline: Timeline, time: float, unit: int) -> None:
    if time < timeline.beats["reveal"].end:
        return
    reasons = [f"{timeline.roster.called(unit, each.member)} is not able" for each in timeline.of(ev.OrderLost, unit)]
    for reason in reasons + ["There is no line of fire"] * bool(timeline.of(ev.AttackBlocked, unit)):
        words = f"{reason}: no dice are rolled."
        height = ui.prose_height(words, box.width, Type.CONTROL, "strong")
        ui.prose(words, box.placed(height=height), Type.CONTROL, CASUALTY, "strong")
    for rolled in timeline.of(ev.DiceRolled, unit):
        _draw_roll(ui, box, timeline, time, rolled)
    if timeline.pause is Pause.ORDERS and not reasons and not timeline.of(ev.AttackBlocked, unit):
        _draw_unrolled(ui, box, timeline, unit)


def _draw_unrolled(ui: Frame, box: Box, timeline: Timeline, unit: int) -> None:
    """While the turn waits: a pool that somebody is to roll, with nothing on its faces."""
    asked = next((each for each in timeline.turn.questions if each.unit == unit), None)
    words, tray = box.trimmed(top=Space.HAIR).rows(working.LINE + Space.HAIR, FILL, gap=0)
    if asked is None or asked.kind != "order":
        ui.label(WAITING[asked.kind] if asked else "Ready to roll", words, Type.SMALL, MUTED)
        return
    ui.label(
        f"{'A chance die' if is_chance_die(asked.size) else dice_words(asked.size)} to roll", words, Type.SMALL, MUTED
    )
    grid = _grid(tray, max(1, asked.size), timeline.before.rules.die_sides)
    for centre in grid.centres:
        draw_blank_die(ui, grid.sides, centre, grid.size, ui.sides[unit], False, dimmed=False)
        ui.text("?", centre, max(Type.LABEL, grid.size * 0.88), MUTED, "heading", "centre")
    if hidden := max(1, asked.size) - len(grid.centres):
        ui.label(f"+{hidden}", grid.overflow, Type.SMALL, TEXT, "strong", "centre")


def _draw_roll(ui: Frame, box: Box, timeline: Timeline, time: float, rolled: ev.DiceRolled) -> None:
    beat, rules, colour = timeline.beats["roll"], timeline.before.rules, ui.sides[rolled.unit]
    dice = _dice(rolled, *thresholds(rules, rolled.roll.chance), beat.end - beat.start)
    age = time - beat.start
    widest_count = ui.text_width(successes(max(2, rolled.roll.successes)), Type.SMALL, "strong")
    most = max(
        1, box.trimmed(bottom=NARROWEST_IN_ONE_ROW if rolled.roll.faces else 2 * Height.LINE).holds(working.LINE)
    )
    lines = working.lines_of(ui, rolled, box.width - widest_count - Space.GAP, box.width, most)
    words, tray = box.trimmed(top=Space.HAIR).rows(len(lines) * working.LINE + Space.HAIR, FILL, gap=0)
    caption = words._replace(height=working.LINE)
    working.draw_lines(ui, words, lines)
    if age > TUMBLE:
        landed = sum(die.success for die in dice if age >= die.lands)
        ui.label(successes(landed), caption, Type.SMALL, colour, "strong", "right")
    if not rolled.roll.faces:
        tray, note = tray.rows(FILL, Height.LINE, gap=0)
        ui.label(AT_THE_TABLE, note, Type.SMALL, GOLD, "strong")
    cancelled = sum(each.rolled - each.left for each in timeline.of(ev.Countered, rolled.unit))
    standing = rolled.roll.successes - round(cancelled * ramp(time, timeline.beats["counter"].start, 0.3))
    _draw_rows(ui, _grid(tray, len(dice), rules.die_sides), dice, age, colour, standing)
    who = timeline.roster.called(rolled.unit, rolled.member)
    faces = rolled.roll.faces if time >= beat.end else ()
    ui.zone(
        f"dice {rolled.unit}",
        box,
        tip=partial(explain.pool, rules, who, rolled.action, rolled.pool, faces, modifiers=rolled.modifiers),
    )


def _draw_rows(ui: Frame, grid: _Grid, dice: list[Die], age: float, colour: Colour, standing: int) -> None:
    """Successes beyond the first `standing` have been cancelled."""
    seen = 0
    for die, centre in zip(dice, grid.centres, strict=False):
        paint = LEADERSHIP if die.leadership else colour
        seen += die.success
        if age >= die.lands:
            _draw_die(ui, centre, grid, die, paint, cancelled=die.success and seen > standing)
            if die.adds:
                glow(ui, centre, grid.size * 2.6, WHITE, 0.7 * (1 - ramp(age, die.lands, 0.3)))
        elif age >= die.lands - TUMBLE:
            start = centre - Vector2(grid.pitch if die.extra else grid.size / 2, grid.size / 3)
            draw_tumbling_die(ui, grid.sides, start, centre, grid.size, paint, ease_out(1 + (age - die.lands) / TUMBLE))
    if hidden := len(dice) - len(grid.centres):
        ui.label(f"+{hidden}", grid.overflow, Type.SMALL, TEXT, "strong", "centre")


def _draw_die(ui: Frame, centre: Vector2, grid: _Grid, die: Die, colour: Colour, cancelled: bool) -> None:
    size = grid.size
    draw_blank_die(ui, grid.sides, centre, size, colour, die.success, dimmed=cancelled)
    if die.face is None:
        icon(ui, "tick" if die.success else "minus", centre, SPACE if die.success else MUTED, size * 0.4)
    else:
        ink = SPACE if die.success else MUTED
        ui.text(str(die.face), (centre.x, centre.y + 0.5), max(Type.LABEL, size * 0.88), ink, "heading", "centre")
    if cancelled:
        strike_out(ui, centre, size)
    if die.leadership:
        offset = Vector2(0, 1.4) if grid.one_row else Vector2(0.75, 0.82)
        icon(ui, "diamond", centre + offset * size, LEADERSHIP, 4 if grid.one_row else 3.5)
    if die.extra and grid.one_row:
        draw_hop(ui, centre, size, grid.pitch)
