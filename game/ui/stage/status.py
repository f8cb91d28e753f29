"""A ship's status card: hull, Disposition, and all else about it that is public."""

from functools import partial

from game.report import phrases
from game.rules.battle import Squadron, Unit
from game.rules.crew import ABLE, DEAD, able
from game.rules.stats import SquadronStats
from game.text import counted, dice
from game.ui.common import explain
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.icons import icon
from game.ui.kit.layout import Box
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, MUTED, SIDES, TEXT, Colour
from game.ui.kit.widgets import says, section_bar, titled_panel
from game.ui.stage.timeline import DRAIN, Timeline

WIDTH, HEIGHT = 380, 166
_BAR = 102, 176
_PAST = 7


def draw_status(ui: Frame, box: Box, timeline: Timeline, time: float, number: int) -> None:
    unit, squadron = timeline.unit(number, time), timeline.squadron(timeline.roster.squadron_of[number], time)
    lately = timeline.hull(number, time - DRAIN) if time < timeline.duration else unit.hull
    at = box.x, box.y
    (x, y), stats = at, timeline.roster.stats(number)
    card = stats, unit._replace(hull=0), squadron
    ui.keep(f"status {number}", (x, y, WIDTH, HEIGHT), card, partial(_draw_card, ui, at, *card))
    hull = stats, unit, SIDES[squadron.side], lately
    ui.keep(f"hull {number}", (x + 8, y + 42, WIDTH - 16, 23), hull, partial(draw_hull, ui, (x, y + 53), *hull))


def _draw_card(ui: Frame, at: Point, stats: SquadronStats, unit: Unit, squadron: Squadron) -> None:
    """All but the hull, which changes with every hit."""
    (x, y), colour = at, SIDES[squadron.side]
    titled_panel(ui, (x, y, WIDTH, HEIGHT))
    right = ui.text(stats.unit_name(unit.id).upper(), (x + 16, y + 23), 21, colour, "heading", room=200)
    fit = " · ".join([stats.design.size or "landing party", *phrases.weapons(stats.design)])
    ui.text(fit, (x + WIDTH - 16, y + 24), 14, MUTED, align="right", room=x + WIDTH - 28 - right)
    ui.zone(f"fit {unit.id}", (x + 8, y + 8, WIDTH - 16, 30), tip=partial(explain.fit, stats))
    draw_disposition(ui, (x, y + 81), stats, unit, colour)
    ui.fill((x + 16, y + 113, WIDTH - 32, 1), EDGE)
    _draw_counts(ui, (x + 16, y + 128), stats, unit, squadron)
    _draw_past(ui, (x + 16, y + 150), squadron, colour)
    _draw_casualties(ui, (x + WIDTH - 16, y + 150), stats, unit)


def _figure(ui: Frame, at: Point, left: int, full: int) -> None:
    spans = [(f"{left}", TEXT), (f" / {full}", MUTED)]
    ui.spans(
        spans if ui.spans_width(spans, 15, "strong") < 86 else spans[:1],
        (at[0] + WIDTH - 16, at[1]),
        15,
        "strong",
        "right",
    )


def draw_hull(ui: Frame, at: Point, stats: SquadronStats, unit: Unit, colour: Colour, lately: int) -> None:
    """`lately` is the hull a moment ago: the difference shows white."""
    (x, y), full = at, stats.full_hull
    ui.text("Hull" if stats.design.size else "People", (x + 16, y), 15, MUTED)
    if not stats.design.size:
        section_bar(ui, (x + _BAR[0], y - 7, _BAR[1], 14), len(unit.out), len(able(unit.out)) / len(unit.out), colour)
        _figure(ui, at, len(able(unit.out)), len(unit.out))
        return
    if not full:
        ui.text(f"not used under {stats.rules.name}", (x + _BAR[0], y), 14, MUTED, room=250)
        return
    section_bar(
        ui,
        (x + _BAR[0], y - 7, _BAR[1], 14),
        stats.rules.sections,
        unit.hull / full,
        colour,
        (lately - unit.hull) / full,
    )
    _figure(ui, at, unit.hull, full)
    ui.zone(f"hull {unit.id}", (x + 8, y - 13, WIDTH - 16, 26), tip=partial(explain.hull, stats, unit.hull))


def draw_disposition(ui: Frame, at: Point, stats: SquadronStats, unit: Unit, colour: Colour) -> None:
    (x, y), full, low = at, stats.full_disposition, stats.below_half(unit.disposition)
    colour, pitch = CASUALTY if low else colour, min(24, _BAR[1] / full)
    ui.text("Disposition", (x + 16, y), 15, MUTED)
    if pitch < 7:
        section_bar(ui, (x + _BAR[0], y - 5, _BAR[1], 10), 1, unit.disposition / full, colour)
    for pip in range(full if pitch >= 7 else 0):
        present = pip < unit.disposition
        ui.circle(
            (x + _BAR[0] + (pip + 0.5) * pitch, y),
            min(7, pitch * 0.37),
            colour if present else FAINT,
            0 if present else 1.4,
        )
    half = x + _BAR[0] + pitch * full / 2
    ui.fill((half - 0.75, y - 12, 1.5, 24), TEXT)
    ui.text("half", (half, y + 20), 13, MUTED, align="centre")
    _figure(ui, at, unit.disposition, full)
    if low or unit.fate:
        ui.text(unit.fate or "below half", (x + WIDTH - 16, y + 19), 13, CASUALTY, "strong", "right")
    ui.zone(
        f"disposition {unit.id}",
        (x + 8, y - 13, WIDTH - 16, 42),
        tip=partial(explain.disposition, stats, unit.disposition),
    )


def _draw_counts(ui: Frame, at: Point, stats: SquadronStats, unit: Unit, squadron: Squadron) -> None:
    rules = stats.rules
    counts = (
        (
            "Bank",
            unit.bank,
            (
                f"Each Speech success banks {dice(rules.bank_per_success)}. "
                "Any order can spend them, and they never lapse."
            ),
        ),
        ("Bonus", unit.bonus, f"Each Maneuver success adds {dice(rules.bonus_per_success)} to the very next order."),
        (
            "Orders left",
            squadron.orders_left,
            "Still face down in the present script, which is binding. At 0 a new one is plotted.",
        ),
    )
    for (name, count, note), offset in zip(counts, (0, 112, 232), strict=True):
        figure = f"+{count}" if name == "Bonus" and count else str(count)
        right = ui.spans(
            [(f"{name}  ", MUTED), (figure, TEXT if count else MUTED)],
            (at[0] + offset, at[1]),
            15,
            "strong" if count else "body",
        )
        ui.zone(
            f"{name} {unit.id}",
            (at[0] + offset - 4, at[1] - 10, right - at[0] - offset + 8, 20),
            tip=says(f"{name}: {figure}", note),
        )


def _draw_past(ui: Frame, at: Point, squadron: Squadron, colour: Colour) -> None:
    (x, y), past = at, squadron.revealed
    ui.text("Past" if past else "No orders played yet", (x, y), 15, MUTED)
    for place, order in enumerate(past[-_PAST:]):
        icon(ui, order.action, (x + 46 + place * 22, y), colour if place == len(past[-_PAST:]) - 1 else MUTED, 7.5)
    if past:
        rows = [(f"Turn {turn}", phrases.order_title(order)) for turn, order in enumerate(past, 1)]
        ui.zone(f"past {squadron.id}", (x - 4, y - 10, 196, 20), tip=lambda: Tip("Past orders", rows[-16:]))


def _draw_casualties(ui: Frame, at: Point, stats: SquadronStats, unit: Unit) -> None:
    out = [(stats.crew[place].name, turns) for place, turns in enumerate(unit.out) if turns != ABLE]
    if not out:
        ui.text("" if unit.fate else "All crew able", at, 14, MUTED, align="right")
        return
    words = "Out: " + ", ".join(f"{name} {'dead' if turns == DEAD else turns}" for name, turns in out)
    ui.text(
        words if ui.text_width(words, 14, "strong") < 156 else f"{len(out)} crew out",
        at,
        14,
        CASUALTY,
        "strong",
        "right",
    )
    rows = [(name, "dead" if turns == DEAD else counted(turns, "more turn")) for name, turns in out]
    ui.zone(
        f"out {unit.id}",
        (at[0] - 150, at[1] - 10, 154, 20),
        tip=lambda: Tip("Knocked out", rows, "Their orders are lost until they are able."),
    )
