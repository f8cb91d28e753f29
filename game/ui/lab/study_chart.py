"""A study's figures: a line with its intervals for one dial, and a shaded table for two or for a ladder."""

from collections.abc import Callable
from functools import partial

from game.lab.study import Place, Study
from game.text import counted
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.line_chart import LineChart
from game.ui.kit.theme import ENEMY, FAINT, MUTED, PANEL, PLAYER, RAISED, SPACE, TEXT, WHITE, mix
from game.ui.kit.widgets import heading, titled_panel

Choose = Callable[[Place], object] | None


def draw_study(ui: Frame, box: Bounds, study: Study, chosen: Place | None = None, choose: Choose = None) -> None:
    x, y, width, height = box
    fought = min((tally.battles for tally in study.tallies.values()), default=0)
    titled_panel(ui, box)
    right = ui.text(study.title.upper(), (x + 20, y + 30), 22, TEXT, "heading", room=width * 0.45)
    words = f"the score of {study.scorer}, a draw counting half"
    ui.text(words, (right + 14, y + 32), 16, MUTED, room=x + width - 260 - right)
    ui.text(
        f"{counted(fought, 'battle')} each, seeds from {study.seeds.start}",
        (x + width - 20, y + 32),
        14,
        MUTED,
        align="right",
    )
    lines = ui.wrap(" ".join(study.notes), width - 40, 14)[:2] if study.notes else ()
    for row, line in enumerate(lines):
        ui.text(line, (x + 20, y + height - 2 - 19 * (len(lines) - row)), 14, MUTED)
    inner = x + 20, y + 62, width - 40, height - 76 - 19 * len(lines)
    (_draw_table if study.rows.name else _draw_line)(ui, inner, study, chosen, choose)


def _zone(ui: Frame, box: Bounds, study: Study, place: Place, choose: Choose) -> bool:
    def tip() -> Tip:
        (cell, side), (score, low, high) = study.behind(place), study.figure(place) or (0, 0, 1)
        tally = study.tallies[cell]
        rows = [
            ("Score", f"{score:.1%}"),
            ("95% interval", f"{low:.1%}–{high:.1%}"),
            ("Won, drawn, lost", f"{tally.wins[side]:,}, {tally.draws:,}, {tally.wins[1 - side]:,}"),
            ("Turns, on average", f"{tally.turns / max(1, tally.battles):.1f}"),
        ]
        return Tip(study.cells[cell].title, rows, "Choose it to list its battles.")

    return choose is not None and ui.zone(f"cell {place[0]} {place[1]}", box, partial(choose, place), tip)


def _draw_line(ui: Frame, box: Bounds, study: Study, chosen: Place | None, choose: Choose) -> None:
    (x, y, width, height), values = box, study.columns.values
    plot, pitch = (x + 48, y + 20, width - 56, height - 76), (width - 56) / len(values)
    figures = {column: figure for column in range(len(values)) if (figure := study.figure((0, column)))}
    for column in figures:
        strip = plot[0] + column * pitch, plot[1], pitch, plot[3]
        if _zone(ui, strip, study, (0, column), choose) or chosen == (0, column):
            ui.fill(strip, mix(PANEL, PLAYER, 0.1 if chosen == (0, column) else 0.05))
    chart = LineChart(ui, plot, [str(value) for value in values], 4, pitch / 2, 15)
    ui.dashed((plot[0], plot[1] + plot[3] / 2), (plot[0] + plot[2], plot[1] + plot[3] / 2), FAINT)
    for column, (score, low, high) in figures.items():
        (middle, top), (_, bottom), wide = chart.point(column, high), chart.point(column, low), min(18, pitch * 0.5)
        ui.fill((middle - wide / 2, top, wide, bottom - top), mix(PANEL, PLAYER, 0.3))
        if pitch > 44:
            ui.text(f"{score:.0%}", (middle, top - 14), 16, TEXT, "strong", "centre")
    chart.line({column: figure[0] for column, figure in figures.items()}, PLAYER)
    heading(
        ui,
        f"{study.columns.label} · bars are 95% intervals",
        (plot[0] + plot[2] / 2, y + height - 10),
        align="centre",
        room=width,
    )


def _draw_table(ui: Frame, box: Bounds, study: Study, chosen: Place | None, choose: Choose) -> None:
    (x, y, width, height), rows, columns = box, study.rows.values, study.columns.values
    margin = min(130, max(ui.text_width(str(each), 15, "strong") for each in rows)) + 14
    wide, tall = (width - margin) / len(columns), (height - 52) / len(rows)
    heading(ui, f"↓ {study.rows.label}" * bool(study.rows.label), (x, y + 8), room=width / 2 - 20)
    heading(ui, f"{study.columns.label} →", (x + width, y + 8), align="right", room=width / 2 - 20)
    for column in range(0, len(columns), int(34 / wide) + 1):
        at = x + margin + (column + 0.5) * wide, y + 36
        ui.text(str(columns[column]), at, 15 if wide > 70 else 13, TEXT, "strong", "centre", max(34, wide - 3))
    for row, name in enumerate(rows):
        top = y + 52 + row * tall
        if row % (int(17 / tall) + 1) == 0:
            ui.text(str(name), (x + margin - 10, top + tall / 2), 15, TEXT, "strong", "right", margin - 10)
        for column in range(len(columns)):
            cell, figure = (x + margin + column * wide + 1, top + 1, wide - 2, tall - 2), study.figure((row, column))
            if figure is None:
                ui.fill(cell, mix(PANEL, RAISED, 0.5))
                continue
            lean, lit = abs(figure[0] - 0.5) * 2, _zone(ui, cell, study, (row, column), choose)
            ui.fill(cell, mix(RAISED, PLAYER if figure[0] > 0.5 else ENEMY, lean * 0.85))
            ink, roomy = SPACE if lean > 0.55 else TEXT, tall > 62 and wide > 90
            middle = cell[0] + cell[2] / 2, cell[1] + cell[3] / 2
            if tall > 18 and wide > 38:
                ui.text(
                    f"{figure[0]:.0%}",
                    (middle[0], middle[1] - 9 * roomy),
                    26 if roomy else 14,
                    ink,
                    "heading",
                    "centre",
                )
            if roomy:
                ui.text(f"{figure[1]:.0%}–{figure[2]:.0%}", (middle[0], middle[1] + 17), 14, ink, align="centre")
            for grow in (0, 1) if lit or chosen == (row, column) else ():
                ui.box((cell[0] + grow, cell[1] + grow, cell[2] - 2 * grow, cell[3] - 2 * grow), None, WHITE, 1)
