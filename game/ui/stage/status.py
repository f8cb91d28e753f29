"""A ship's status card: hull, Disposition, and all else about it that is public."""

from functools import lru_cache, partial
from typing import NamedTuple

from game.report import phrases
from game.rules.battle import Squadron, Unit
from game.rules.crew import ABLE, DEAD
from game.rules.stats import SquadronStats
from game.text import counted, dice
from game.ui.common import explain
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.icons import icon
from game.ui.kit.layout import Box, Fill
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, TEXT, Colour
from game.ui.kit.widgets import says, titled_panel
from game.ui.stage.gauges import draw_disposition_gauge, draw_hull_gauge
from game.ui.stage.timeline import DRAIN, Timeline

WIDTH, HEIGHT = 380, 166
"""The usual size."""
LEAST_WIDTH, LEAST_HEIGHT = 320, 122
NOTES_ROW = 16
PAST_PITCH, PAST_ICON = 22, 7.5
MOST_PAST_ICONS, MOST_PAST_ROWS = 7, 16


class _Rows(NamedTuple):
    title: Box
    hull: Box
    disposition: Box
    notes: Box | None
    counts: Box
    history: Box


@lru_cache(maxsize=4)
def _rows(card: Box) -> _Rows:
    """A short card has no row for the notes under the Disposition."""
    roomy = card.height >= HEIGHT - NOTES_ROW
    inner = card.inset(Space.MARGIN, Space.TIGHT).trimmed(top=Space.TIGHT if roomy else Space.HAIR)
    title, hull, disposition, notes, _, counts, history = inner.rows(
        Fill(1.4), Fill(1.2), Fill(1.1), NOTES_ROW if roomy else 0, Space.TIGHT if roomy else 1, Fill(), Fill(), gap=0
    )
    return _Rows(title, hull, disposition, notes if roomy else None, counts, history)


def draw_status(ui: Frame, box: Box, timeline: Timeline, time: float, number: int) -> None:
    unit, stats, rows = timeline.unit(number, time), timeline.roster.stats(number), _rows(box)
    squadron = timeline.squadron(timeline.roster.squadron_of[number], time)
    lately = timeline.hull(number, time - DRAIN) if time < timeline.duration else unit.hull
    card = stats, unit._replace(hull=0), squadron
    ui.keep(f"status {number}", box, card, partial(_draw_card, ui, box, *card))
    hull = stats, unit, ui.sides[squadron.side], lately
    ui.keep(f"hull {number}", rows.hull.inset(-Space.GAP, 0), hull, partial(draw_hull_gauge, ui, rows.hull, *hull))


def _draw_card(ui: Frame, box: Box, stats: SquadronStats, unit: Unit, squadron: Squadron) -> None:
    """All but the hull, which changes with every hit."""
    rows, colour = _rows(box), ui.sides[squadron.side]
    titled_panel(ui, box)
    _draw_title(ui, rows.title, stats, unit, colour)
    draw_disposition_gauge(ui, rows.disposition, stats, unit, colour, rows.notes)
    if rows.notes:
        ui.fill(rows.counts._replace(height=1).moved(down=-Space.HAIR), EDGE)
    _draw_counts(ui, rows.counts, stats, unit, squadron)
    past_ends = _draw_past(ui, rows.history, squadron, colour)
    rest = rows.history.between(past_ends + Space.GAP, rows.history.right)
    if unit.fate and not rows.notes:
        ui.label(unit.fate, rest, Type.SMALL, CASUALTY, "strong", "right")
    else:
        _draw_casualties(ui, rest, stats, unit)


def _draw_title(ui: Frame, row: Box, stats: SquadronStats, unit: Unit, colour: Colour) -> None:
    """The name comes first. As much of the fit follows as there is room for, and the tooltip has it all."""
    name, hull = stats.unit_name(unit.id).upper(), stats.design.size or "landing party"
    sizes = Type.HEADING, Type.LARGE, Type.SMALL
    size = next((each for each in sizes if ui.text_width(name, each, "heading") <= row.width), sizes[-1])
    rest = row.between(ui.label(name, row, size, colour, "heading") + Space.GUTTER, row.right)
    weapons = phrases.weapons(stats.design)
    for parts in ([hull, *weapons], [hull, counted(len(weapons), "weapon")], [hull]):
        if ui.text_width(fit := " · ".join(parts), Type.SMALL) < rest.width:
            ui.label(fit, rest.moved(down=1), Type.SMALL, MUTED, align="right")
            break
    ui.zone(f"fit {unit.id}", row.inset(-Space.GAP, 0), tip=partial(explain.fit, stats))


def _draw_counts(ui: Frame, row: Box, stats: SquadronStats, unit: Unit, squadron: Squadron) -> None:
    banked, bonus = dice(stats.rules.bank_per_success), dice(stats.rules.bonus_per_success)
    counts = (
        ("Bank", unit.bank, f"Each Speech success banks {banked}. Any order can spend them, and they never lapse."),
        ("Bonus", unit.bonus, f"Each Maneuver success adds {bonus} to the very next order."),
        (
            "Orders left",
            squadron.orders_left,
            "Still face down in the present script, which is binding. At 0 a new one is plotted.",
        ),
    )
    for (name, count, note), cell in zip(counts, row.equal_columns(len(counts), gap=0), strict=True):
        figure = f"+{count}" if name == "Bonus" and count else str(count)
        spans = [(f"{name}  ", MUTED), (figure, TEXT if count else MUTED)]
        right = ui.spans(spans, cell.anchor("left"), Type.BODY, "strong" if count else "body")
        written = cell.between(cell.x, right).inset(-Space.TIGHT, 0)
        ui.zone(f"{name} {unit.id}", written, tip=says(f"{name}: {figure}", note))


def _draw_past(ui: Frame, row: Box, squadron: Squadron, colour: Colour) -> float:
    """In the left half of the row, or a little more. Returns where it ends."""
    past = squadron.revealed
    if not past:
        return ui.label("No orders played yet", row, Type.BODY, MUTED)
    left = ui.label("Past", row, Type.BODY, MUTED) + Space.GAP
    latest = past[-min(MOST_PAST_ICONS, int((row.x + row.width * 0.6 - left) / PAST_PITCH)) :]
    cells = row.between(left, row.right).columns(*[PAST_PITCH] * len(latest), gap=0)
    for order, cell in zip(latest, cells, strict=True):
        icon(ui, order.action, cell.centre, colour if cell is cells[-1] else MUTED, PAST_ICON)
    turns = [(f"Turn {turn}", phrases.order_title(order)) for turn, order in enumerate(past, 1)]
    written = row.between(row.x - Space.TIGHT, cells[-1].right)
    ui.zone(f"past {squadron.id}", written, tip=lambda: Tip("Past orders", turns[-MOST_PAST_ROWS:]))
    return written.right


def _state(turns: int) -> str:
    return "able" if turns == ABLE else "dead" if turns == DEAD else f"out for {counted(turns, 'more turn')}"


def _draw_casualties(ui: Frame, box: Box, stats: SquadronStats, unit: Unit) -> None:
    """By name, or else counted, after how many are able. The tooltip has the whole crew."""
    crew = [(member.name, turns) for member, turns in zip(stats.crew, unit.out, strict=True)]
    down = [(name, turns) for name, turns in crew if turns != ABLE]
    if not down:
        if not unit.fate:
            ui.label("All crew able", box, Type.SMALL, MUTED, align="right")
        return
    words = ", ".join(f"{name} dead" if turns == DEAD else f"{name} out {turns}" for name, turns in down)
    if ui.text_width(words, Type.SMALL, "strong") >= box.width:
        dead = unit.out.count(DEAD)
        words = ", ".join(f"{count} {state}" for count, state in ((len(down) - dead, "out"), (dead, "dead")) if count)
    spans = [(f"{len(crew) - len(down)} able · ", MUTED), (words, CASUALTY)]
    if ui.spans_width(spans, Type.SMALL, "strong") < box.width:
        ui.spans(spans, box.anchor("right"), Type.SMALL, "strong", "right")
    else:
        ui.label(words, box, Type.SMALL, CASUALTY, "strong", "right")
    rows = [(name, _state(turns)) for name, turns in crew]
    ui.zone(f"out {unit.id}", box, tip=lambda: Tip("The crew", rows, "Only the able carry out their orders."))
