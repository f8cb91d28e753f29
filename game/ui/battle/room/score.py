"""Who is winning, as a tug of war across the top of the screen."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.report import objectives, phrases
from game.report.tug import balance, percentages
from game.rules.battle import Board
from game.ui.effects.light import glow
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Frame
from game.ui.kit.easing import ease_out, ramp
from game.ui.kit.layout import FILL, Across, Box
from game.ui.kit.metrics import Height, Space
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import MUTED, SPACE, TEXT, WHITE, Colour, dim, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.stage.timeline import Timeline

HEIGHT = 88
CORNER, NAMES, BAR, LEAN, NOTCHES, TURN_WIDTH = 158, 30, 27, 8, 20, 130
SHARE_TYPE, NAME_TYPE, TURN_TYPE, COUNT_TYPE = 54, 24, 20, 18
KNOT, KNOT_HALF_WIDTH, KNOT_GLOW, CHANGE_WIDTH = 19, 2.6, 60, 110


class Score(NamedTuple):
    was: float
    """The first side's share as the turn began."""
    share: float
    counts: tuple[tuple[int, int], ...]
    """For each side, the units that it has left and that it has in all."""
    goals: tuple[str, ...]


def _counts(board: Board) -> tuple[tuple[int, int], ...]:
    sides = [[each for each in board.squadrons if each.side == side] for side in (0, 1)]
    return tuple(
        (sum(len(each.units + each.awaited) for each in own), sum(len(board.stats[each.id].units) for each in own))
        for own in sides
    )


def _goal(board: Board, side: int) -> str:
    tasks = [task for task in board.tasks if task.side == side]
    task = next((each for each in tasks if each.objective.kind != "protect"), next(iter(tasks), None))
    return f"{objectives.title(board, task)}: {objectives.progress(board, task)}" if task else ""


@lru_cache(maxsize=2)
def _course(timeline: Timeline) -> tuple[Score, Score, Score]:
    """Before the firing, after it, and at the end. Until then, nothing tells of what the moves will settle."""
    before, after, was = timeline.before, timeline.after, balance(timeline.before)
    fought = after._replace(
        outcome=None,
        squadrons=tuple(
            old if new.id in timeline.withdrawn else new
            for old, new in zip(before.squadrons, after.squadrons, strict=True)
        ),
    )
    goals = [tuple(_goal(board, side) for side in (0, 1)) for board in (before, after)]
    return (
        Score(was, was, _counts(before), goals[0]),
        Score(was, balance(fought), _counts(fought), goals[0]),
        Score(was, balance(after), _counts(after), goals[1]),
    )


def score_at(timeline: Timeline, time: float) -> Score:
    """The rope follows the shots as they land."""
    opening, fought, closing = _course(timeline)
    apply, news = timeline.beats["apply"], timeline.beats["news"].start
    if time >= news:
        pull = ease_out(ramp(time, news, min(0.5, timeline.duration - news)))
        return closing._replace(share=fought.share + (closing.share - fought.share) * pull)
    if time >= apply.end:
        return fought
    first = min(apply.start + 0.5, timeline.settles)
    return opening._replace(
        share=opening.share + (fought.share - opening.share) * ramp(time, first, timeline.settles - first)
    )


@sprite
def _rope(width: float, colour: Colour, scale: float) -> Surface:
    canvas, notch = Canvas((width, BAR), scale, colour, fineness=2), (width - LEAN) / NOTCHES
    for place in range(NOTCHES):
        left, right = place * notch + 1, (place + 1) * notch - 1
        for low, ink in ((BAR, dim(colour, 0.82)), (BAR / 2, colour)):
            lean = LEAN * (1 - low / BAR)
            canvas.polygon([(left + LEAN, 0), (right + LEAN, 0), (right + lean, low), (left + lean, low)], ink)
    return canvas.finished()


def _draw_rope(ui: Frame, bar: Box, score: Score) -> float:
    """What was won this turn is pale. Returns where the knot is."""
    was, knot = (bar.x + bar.width * share for share in (score.was, score.share))
    won = mix(ui.sides[knot < was], WHITE, 0.68)
    lengths = (
        (bar.x, min(was, knot), ui.sides[0]),
        (min(was, knot), max(was, knot), won),
        (max(was, knot), bar.right, ui.sides[1]),
    )
    for left, right, colour in lengths:
        if right > left:
            with ui.clipped(bar.between(left, right)):
                ui.stamp(_rope(bar.width, colour, ui.scale), bar.centre)
    x, y = bar.centre_x, bar.bottom + Space.HAIR
    ui.polygon([(x, y), (x + Space.TIGHT, y + Space.GAP), (x - Space.TIGHT, y + Space.GAP)], TEXT)
    glow(ui, (knot, bar.centre_y), KNOT_GLOW, mix(WHITE, won, 0.1), 0.5)
    for half, ink in ((2 * KNOT_HALF_WIDTH, SPACE), (KNOT_HALF_WIDTH, WHITE)):
        lean, (top, bottom) = KNOT * LEAN / BAR, (bar.centre_y - KNOT, bar.centre_y + KNOT)
        ui.polygon(
            [
                (knot + lean - half, top),
                (knot + lean + half, top),
                (knot - lean + half, bottom),
                (knot - lean - half, bottom),
            ],
            ink,
        )
    return knot


def _one_against_one(timeline: Timeline, time: float, unit: int) -> tuple[int, str]:
    """What it has left, and of what."""
    stats, now = timeline.roster.stats(unit), timeline.unit(unit, time)
    if stats.full_hull:
        return now.hull, f" of {stats.full_hull:,} hull"
    return now.disposition, f" of {stats.full_disposition} Disposition"


def draw_score(ui: Frame, box: Box, timeline: Timeline, time: float, names: tuple[str, ...], number: int) -> None:
    """`number` is the turn that it names."""
    score = score_at(timeline, time)
    left, middle, right = box.columns(CORNER, FILL, CORNER, gap=Space.TIGHT)
    top, bar, under = middle.rows(NAMES, BAR, FILL, gap=Space.HAIR)
    _draw_rope(ui, bar, score)
    first, turn, second = top.columns(FILL, TURN_WIDTH, FILL)
    ui.label(f"TURN {number}", turn, TURN_TYPE, TEXT, "heading", "centre")
    shares, gain = percentages(score.share), percentages(score.share)[0] - percentages(score.was)[0]
    for side, (corner, name, goal) in enumerate(
        zip(
            (left, right),
            (first, second),
            under.placed(height=Height.ROW, down="top").equal_columns(2, Space.LOOSE),
            strict=True,
        )
    ):
        colour, (count, all_told) = ui.sides[side], score.counts[side]
        align: Across = "right" if side else "left"
        figure, ships = corner.rows(NAMES + BAR, Height.ROW, gap=0)
        ui.label(f"{shares[side]}%", figure, SHARE_TYPE, colour, "heading", align)
        of_all = f" of {phrases.units(all_told, timeline.before.on_surface)}"
        if timeline.duel:
            count, of_all = _one_against_one(timeline, time, side)
        size = size_that_fits(ui, [f"{count:,}{of_all}"], ships.width, COUNT_TYPE, "strong")
        ui.spans([(f"{count:,}", TEXT), (of_all, MUTED)], ships.anchor(align), size, "strong", align)
        name, change = name.inset(Space.GAP, 0).columns(*(FILL, CHANGE_WIDTH)[:: -1 if side else 1])[
            :: -1 if side else 1
        ]
        words = names[side].upper()
        ui.label(words, name, size_that_fits(ui, [words], name.width, NAME_TYPE, "heading"), colour, "heading", align)
        if gain * (-1 if side else 1) > 0:
            ui.label(f"+{abs(gain)} this turn", change, COUNT_TYPE, colour, "strong", "left" if side else "right")
        if score.goals[side]:
            size = size_that_fits(ui, [score.goals[side]], goal.width, COUNT_TYPE, "strong")
            ui.label(score.goals[side], goal, size, mix(colour, TEXT, 0.6), "strong", align)
