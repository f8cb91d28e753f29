"""The sheet of what a design comes to: its space, its cost, and what it fires and stops."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.content.soundness import amount
from game.report.terrain import modifier
from game.rules.design import Design, cost, logistics, space, space_used
from game.rules.gunnery import defence_per_shot, split
from game.rules.ruleset import Ruleset
from game.rules.scenario import Side
from game.rules.stats import SquadronStats
from game.text import counted, signed, spaced
from game.ui.common import explain
from game.ui.common.medal import GOLD
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, MUTED, PLAYER, TEXT, Colour
from game.ui.kit.widgets import heading, pill, says, section_bar, titled_panel

Fact = tuple[str, str]
NARROW = 620
"""Under this width, the rows are closer and the range dice have one to themselves."""
SPACE_BAR, SPACE_SECTIONS = 12, 20
ABOVE_FACTS = Height.ROW + SPACE_BAR + 2 * Space.TIGHT
FACT_ROWS = 6
"""With more weapons than half of this, what is fired and what is stopped of each share a row."""
PARTY_FACTS = 2 * Height.ROW


def sheet_height(column: Box, rules: Ruleset) -> float:
    rows = max(FACT_ROWS, len(rules.weapons))
    facts = (rows + 1) * Height.LINE if column.width < NARROW else rows * Height.ROW
    return ABOVE_FACTS + facts + 2 * Space.GUTTER


def draw_fact(ui: Frame, row: Box, fact: Fact, size: float, colour: Colour = TEXT) -> None:
    """Its name on the left, and its value in all the room that is left."""
    name, value = fact
    after = ui.label(name, row, size, MUTED)
    ui.label(value, row.between(after + Space.TIGHT, row.right), size, colour, "strong", "right")


def draw_budget(ui: Frame, row: Box, rules: Ruleset, side: Side, place: int, design: Design) -> None:
    """At the end of the row: what the side's fleet would cost, with this design for the squadron at `place`."""
    if side.credits is None:
        return
    squadrons = list(side.squadrons)
    squadrons[place] = replace(squadrons[place], design=design)
    spare = side.credits - replace(side, squadrons=tuple(squadrons)).credits_used(rules)
    figure, colour = amount(abs(spare)) if spare else "0", CASUALTY if spare < 0 else GOLD
    ui.label(figure, row, Type.FIGURE, colour, "heading", "right")
    words = f"With {squadrons[place].count} of these, credits {'over the cap' if spare < 0 else 'to spare'}"
    before = row.trimmed(right=ui.text_width(figure, Type.FIGURE, "heading") + Space.GUTTER)
    heading(ui, words, before.anchor("right"), align="right")


def draw_modifiers(ui: Frame, box: Box, own: Design, fielded: Design) -> None:
    """Along the foot of the box: those that a design's file gives it and its crew, which are not edited here."""
    lines = [modifier(each) for each in (*own.modifiers, *(one for member in own.crew for one in member.modifiers))]
    if not lines:
        return
    levelled = not (fielded.modifiers or any(member.modifiers for member in fielded.crew))
    words = lines[0] if len(lines) == 1 and ui.text_width(lines[0]) < box.width / 2 else counted(len(lines), "modifier")
    spans = [(words, MUTED if levelled else GOLD), (" · not under a cap", MUTED)][: 1 + levelled]
    tag = pill(ui, spans, box.placed(height=Height.SMALL_BUTTON, down="bottom").centre)
    ui.zone("modifiers", tag, tip=says("Modifiers", ". ".join(lines) + "."))


def draw_party_facts(ui: Frame, box: Box, stats: SquadronStats) -> None:
    figure, note = box.equal_rows(2, gap=0)
    draw_fact(ui, figure, _disposition(stats), Type.LARGE)
    ui.label("A party costs nothing. Its Disposition is its Leadership plus its people.", note, Type.CONTROL, MUTED)


def draw_sheet(ui: Frame, box: Box, stats: SquadronStats) -> None:
    space_rows, table = titled_panel(ui, box).rows(ABOVE_FACTS, FILL, gap=0)
    _draw_space(ui, space_rows, stats)
    ui.zone("sheet", table, tip=partial(explain.fit, stats))
    general, guns = _general_facts(stats), _gun_facts(stats)
    if box.width < NARROW:
        table, last_row = table.rows(FILL, Height.LINE, gap=0)
        _draw_columns(ui, table, (general, guns), Type.BODY, Space.MARGIN)
        draw_fact(ui, last_row, _range_dice(stats), Type.BODY)
    else:
        _draw_columns(ui, table, ([*general, _range_dice(stats)], guns), Type.CONTROL, Space.WIDE)


def _draw_space(ui: Frame, box: Box, stats: SquadronStats) -> None:
    figures, bar = box.rows(Height.ROW, SPACE_BAR, gap=Space.HAIR)
    used, room = space_used(stats.rules, stats.design), space(stats.rules, stats.design)
    over = used > room
    spare = f"over by {amount(used - room)}" if over else f"{amount(room - used)} free"
    draw_fact(
        ui, figures, ("Space", f"{amount(used)} of {amount(room)} · {spare}"), Type.LARGE, CASUALTY if over else TEXT
    )
    section_bar(ui, bar, SPACE_SECTIONS, min(1, float(used / (room or 1))), CASUALTY if over else PLAYER)


def _draw_columns(ui: Frame, box: Box, columns: Sequence[Sequence[Fact]], size: float, gap: float) -> None:
    """Each column's share of the width is that of its longest fact."""

    def width(fact: Fact) -> float:
        name, value = fact
        return ui.text_width(name, size) + Space.GAP + ui.text_width(value, size, "strong")

    shares = [Fill(max(map(width, facts))) for facts in columns]
    row_height = box.height / max(map(len, columns))
    for facts, column in zip(columns, box.columns(*shares, gap=gap), strict=True):
        for fact, row in zip(facts, column.stack(row_height), strict=False):
            draw_fact(ui, row, fact, size)


def _disposition(stats: SquadronStats) -> Fact:
    return "Disposition", f"{stats.leadership} + {stats.defence_rating} = {stats.full_disposition}"


def _range_dice(stats: SquadronStats) -> Fact:
    return "Range dice", ", ".join(
        f"{spaced(band).title()} {signed(stats.range_dice[band])}" for band in stats.rules.bands
    )


def _general_facts(stats: SquadronStats) -> list[Fact]:
    rules, design = stats.rules, stats.design
    assert design.size is not None
    return [
        ("Credits, with crew" if rules.crew_cost else "Credits", amount(cost(rules, design))),
        ("Logistics", str(logistics(rules, design))),
        ("Hull", f"{stats.full_hull:,}"),
        _disposition(stats),
        ("Size factor", str(rules.size_factor(design.size))),
    ]


def _gun_facts(stats: SquadronStats) -> list[Fact]:
    rules, design = stats.rules, stats.design
    assert design.size is not None
    fired, stopped = [], []
    for weapon in rules.weapons:
        shots = split(design.weapons.get(weapon, 0), rules.size_factor(design.size))
        volley = f"{counted(len(shots), 'shot')} of 0–{shots[0]}" if shots else "none"
        stops = f"0–{defence_per_shot(rules, design, weapon)}"
        if 2 * len(rules.weapons) > FACT_ROWS:
            fired.append(
                (
                    spaced(weapon).capitalize(),
                    f"{len(shots)} × 0–{shots[0]}, stops {stops}" if shots else f"stops {stops}",
                )
            )
            continue
        fired.append((spaced(weapon).capitalize(), volley))
        stopped.append((f"Stops of a {spaced(weapon)} shot", stops))
    return fired + stopped
