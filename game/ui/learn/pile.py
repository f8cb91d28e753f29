"""An experiment's chart: a dot for each roll, piled up against the exact chances."""

from functools import lru_cache
from typing import NamedTuple

from game.lessons.experiments import Apparatus, Bar, Pile
from game.text import counted, percent
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp, stepped
from game.ui.kit.layout import FILL, Across, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, ENEMY, FAINT, MUTED, PANEL, PLAYER, RAISED, RIGHT, SHIELD, TEXT, Colour, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.learn.pile_dots import Drops, Packing, packing

USUAL_WIDTH, USUAL_HEIGHT, MOST_ZOOM, ZOOM_STEPS = 680, 440, 1.5, 10
"""In a larger box, all of it is drawn larger."""
ROW_NAMES, TALLY_WIDTH, SHARE, SWATCH, KEY_DOT = 72, 236, 46, 22, 4.5
TALLY_ROWS = SHARE, Height.LINE, Height.LINE, Height.LINE, Height.LINE
EXACT_FILL, EXACT_EDGE, LANE = mix(RAISED, SHIELD, 0.17), mix(EDGE, SHIELD, 0.6), mix(PANEL, RAISED, 0.7)
LEAST_SHOWN = 0.0005
"""The least chance that does not round to nothing."""


class _Plan(NamedTuple):
    zoom: float
    title: Box
    tally: Box
    tally_on_left: bool
    plot: Box
    bars: list[Box]
    table: Box
    packed: Packing

    def size(self, usual: float) -> int:
        return round(usual * self.zoom)


@lru_cache(maxsize=4)
def _plan(box: Box, bars: tuple[Bar, ...], pile: Pile) -> _Plan:
    """The tally takes the corner where the bars are lower, and those beneath it stop short of it, if any can."""
    zoom = stepped(clamp(min(box.width / USUAL_WIDTH, box.height / USUAL_HEIGHT), 1, MOST_ZOOM), ZOOM_STEPS)
    inside = box.inset(Space.MARGIN * zoom, Space.GAP * zoom)
    title, room, table = inside.rows(Height.ROW * zoom, FILL, (Height.ROW + 2 * Height.LINE) * zoom, gap=Space.HAIR)
    plot = room.trimmed(left=ROW_NAMES * zoom, top=Height.ROW * zoom)
    if plot.height < (sum(TALLY_ROWS) + Height.ROW) * zoom:
        plot = plot.trimmed(right=TALLY_WIDTH * zoom + Space.GAP)
    cells = plot.equal_columns(len(bars), Space.TIGHT * zoom)

    def corner(on_left: bool) -> tuple[float, bool, Box, list[float]]:
        """First, how tall a certainty could be drawn."""
        tally = room.placed(TALLY_WIDTH * zoom, sum(TALLY_ROWS) * zoom, "left" if on_left else "right", "top")
        beneath = max(Height.LINE, plot.height - tally.height)
        heights = [beneath if cell.right > tally.x and cell.x < tally.right else plot.height for cell in cells]
        whole = min(height / max(bar.chance, LEAST_SHOWN) for height, bar in zip(heights, bars, strict=True))
        return whole, on_left, tally, heights

    whole, on_left, tally, heights = max(corner(False), corner(True), key=lambda each: each[0])
    rolls = [max(each, bar.chance * pile.rolls) for each, bar in zip(pile.heights, bars, strict=True)]
    packed = packing(rolls, heights, cells[0].width - Space.GAP, zoom)
    if not pile.rolls:
        packed = packed._replace(rise=whole * packed.across)
    return _Plan(zoom, title, tally, on_left, plot, cells, table, packed)


def draw_pile(
    ui: Frame,
    box: Box,
    apparatus: Apparatus,
    pile: Pile,
    revealed: bool,
    drops: Drops | None = None,
    whose: str = "your",
) -> None:
    """A whole panel. The exact chances are kept back until it is `revealed`. With `drops`, new rolls fall in."""
    plan, landed = _plan(box, apparatus.bars, pile), drops.landed(pile, ui.clock) if drops else pile

    def draw() -> None:
        ui.panel(box)
        ui.cover(box)
        _draw_title(ui, plan, apparatus, landed, whose)
        _draw_bars(ui, plan, apparatus, landed, pile, revealed)
        _draw_table(ui, plan, apparatus, revealed)
        _draw_tally(ui, plan, apparatus, landed, revealed, whose)

    ui.keep("pile", box, (apparatus.bars, apparatus.what, apparatus.looked_for, landed, pile, revealed, whose), draw)
    for place, dot, fallen in drops.falling(plan.packed, ui.clock) if drops else ():
        x, y = plan.packed.centre(plan.bars[place].inset(Space.TIGHT, 0), dot)
        start = min(y, plan.plot.y + y - plan.plot.bottom + plan.packed.top(landed.heights[place]))
        start = max(start, plan.title.bottom + plan.packed.radius)
        ui.circle((x, start + (y - start) * fallen), plan.packed.radius, _colour(apparatus.bars[place]))


def _colour(bar: Bar) -> Colour:
    return PLAYER if bar.counts else TEXT


def _exactly(chance: float) -> str:
    if 0 < chance < LEAST_SHOWN:
        return "<0.1%"
    return ">99.9%" if 1 - LEAST_SHOWN <= chance < 1 - 1e-9 else f"{chance:.1%}"


def _draw_title(ui: Frame, plan: _Plan, apparatus: Apparatus, pile: Pile, whose: str) -> None:
    rolls = counted(pile.rolls, "volley" if apparatus.rolled == "damage" else "roll")
    words = (f"{whose} {rolls} of {apparatus.what}" if pile.rolls else apparatus.what).upper()
    size = size_that_fits(ui, [words], plan.title.width, plan.size(Type.BODY), "heading")
    after = ui.label(words, plan.title, size, PLAYER, "heading")
    rest = plan.title.between(after + Space.MARGIN, plan.title.right)
    size = size_that_fits(ui, [apparatus.how], rest.width, plan.size(Type.BODY))
    if ui.text_width(apparatus.how, size) < rest.width:
        ui.label(apparatus.how, rest, size, MUTED, align="right")


def _draw_bars(ui: Frame, plan: _Plan, apparatus: Apparatus, pile: Pile, coming: Pile, revealed: bool) -> None:
    """The counts stand clear of the dots that are `coming`."""
    packed, counts = plan.packed, [f"{each:,}" for each in pile.heights]
    size = size_that_fits(ui, counts, plan.bars[0].width, plan.size(Type.HEADING), "heading")
    split_bar = apparatus.bar_of(apparatus.at_least)
    hits_there = pile.hits - sum(each for each, bar in zip(pile.heights, apparatus.bars, strict=True) if bar.counts)
    for place, (bar, rolls, cell) in enumerate(zip(apparatus.bars, pile.heights, plan.bars, strict=True)):
        exact = cell.placed(height=packed.height(bar.chance * (pile.rolls or 1)) * revealed, down="bottom")
        if not revealed:
            ui.fill(cell.trimmed(top=plan.tally.height * (plan.plot.right > plan.tally.x)), LANE)
        elif exact.height >= Space.HAIR:
            ui.fill(exact, EXACT_EDGE)
            ui.fill(exact.trimmed(left=1, right=1), EXACT_FILL)
        misses = packed.dots(rolls - hits_there) if place == split_bar else packed.dots(rolls)
        inner = cell.inset(Space.TIGHT, 0)
        for dot in range(packed.dots(rolls)):
            colour = _colour(bar) if dot < misses else PLAYER
            part_full = (dot + 1) * packed.worth > rolls
            ui.circle(packed.centre(inner, dot), packed.radius, mix(colour, PANEL, 0.5) if part_full else colour)
        if revealed:
            ui.fill(exact._replace(height=Space.HAIR * plan.zoom).moved(down=-plan.zoom), ENEMY)
        if pile.rolls:
            above = cell.bottom - max(exact.height, packed.top(coming.heights[place])) - size * 0.66
            ui.text(counts[place], (cell.centre_x, above), size, _colour(bar) if rolls else FAINT, "heading", "centre")
    ui.fill((plan.plot.x - Space.TIGHT, plan.plot.bottom, plan.plot.width + Space.TIGHT, 1), MUTED)


def _draw_table(ui: Frame, plan: _Plan, apparatus: Apparatus, revealed: bool) -> None:
    names, exact, beyond = plan.table.rows(Height.ROW * plan.zoom, FILL, FILL, gap=0)
    width, labels = plan.bars[0].width, [bar.label for bar in apparatus.bars]
    size = size_that_fits(ui, ["100.0%"], width, plan.size(Type.BODY))
    large = size_that_fits(ui, labels, width, plan.size(Type.LEAD), "heading")
    crowded = any(ui.text_width(each, large, "heading") > width + Space.HAIR for each in labels)
    for words, row, colour in ((apparatus.rolled, names, MUTED), ("exact", exact, ENEMY), ("at least", beyond, MUTED)):
        ui.text(words, row.anchor("left"), size, colour if revealed or row is names else FAINT)
    for place, (bar, cell) in enumerate(zip(apparatus.bars, plan.bars, strict=True)):
        lines = bar.label.replace("–", "–\n").splitlines() if crowded else [bar.label]
        for line, row in zip(lines, names.equal_rows(len(lines), gap=0), strict=True):
            ui.text(line, (cell.centre_x, row.centre_y), large, TEXT, "heading", "centre")
        if not revealed:
            ui.text("?", (cell.centre_x, exact.centre_y), size, FAINT, align="centre")
            continue
        ui.text(_exactly(bar.chance), (cell.centre_x, exact.centre_y), size, ENEMY, align="centre")
        if place:
            sought = bar.counts and bar.at_least == apparatus.chance and not apparatus.bars[place - 1].counts
            at, colour = (cell.centre_x, beyond.centre_y), RIGHT if sought else MUTED
            ui.text(_exactly(bar.at_least), at, size, colour, "strong" if sought else "body", "centre")


def _draw_tally(ui: Frame, plan: _Plan, apparatus: Apparatus, pile: Pile, revealed: bool, whose: str) -> None:
    share, had, sought, *keys = plan.tally.rows(*(each * plan.zoom for each in TALLY_ROWS), gap=0)
    side: Across = "left" if plan.tally_on_left else "right"
    size = plan.size(Type.CONTROL)
    figure = percent(pile.hits / pile.rolls) if pile.rolls else "?"
    ui.text(figure, share.anchor(side), plan.size(SHARE), PLAYER if pile.rolls else FAINT, "heading", side)
    if pile.rolls:
        ui.spans([(f"{pile.hits:,} of {pile.rolls:,}", TEXT), (" had", MUTED)], had.anchor(side), size, "strong", side)
    else:
        ui.label("How many will have", had, size, MUTED, align=side)
    ui.label(apparatus.looked_for + "?" * (not pile.rolls), sought, size, MUTED, align=side)
    worth, size = plan.packed.worth, plan.size(Type.SMALL)
    dot = f"one of {whose} rolls" if worth == 1 else f"{worth:,} of {whose} rolls"
    lines = [[(dot, MUTED)], [("the exact chance: ", MUTED), (_exactly(apparatus.chance), RIGHT)]][: 1 + revealed]
    width = max(ui.spans_width(each, size) for each in lines) + (SWATCH + Space.GAP) * plan.zoom + 1
    for line, row in zip(lines, keys, strict=False):
        mark, words = row.placed(width, across=side).columns(SWATCH * plan.zoom, FILL, gap=Space.GAP * plan.zoom)
        ui.spans(line, words.moved(down=Space.HAIR).anchor("left"), size)
        mark = mark.placed(height=mark.height / 2).moved(down=Space.HAIR)
        if line is lines[0]:
            ui.circle(mark.centre, KEY_DOT * plan.zoom, PLAYER)
        else:
            ui.fill(mark, EXACT_FILL)
            ui.fill(mark._replace(height=Space.HAIR * plan.zoom), ENEMY)
