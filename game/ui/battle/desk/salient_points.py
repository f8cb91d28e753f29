"""Under salient rules, the part of the Speech box that says what is true now, and offers a line for each."""

from functools import partial

from game.captains.salient_lines import salient_lines
from game.rules.salience import POINT_NAMES, point_dice
from game.text import dice, listed, signed
from game.ui.battle.plotting.plotting import Plotting
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.text_entry import TextEntry
from game.ui.kit.theme import CASUALTY, MUTED, RIGHT, TEXT
from game.ui.kit.widgets import button, says

DIE_COLUMN, NAME_COLUMN, MARK_COLUMN, MARK, NOTE_LINES = 26, 140, 20, 6, 2


def height_for(plotting: Plotting) -> float:
    lines = len(salient_lines(plotting.board, plotting.squadron)) + len(plotting.memories.get(plotting.squadron, ()))
    return Height.ROW + lines * (Height.SMALL_BUTTON + Space.TIGHT) + NOTE_LINES * Height.LINE


def _add(controls: Controls, plotting: Plotting, entry: TextEntry, line: str) -> None:
    """A line that is there already is selected, ready to be reworded."""
    controls.focus = None
    if line not in entry.text:
        entry.move_to(len(entry.text))
        entry.insert(line if entry.text[-1:] in ("", "\n") else f"\n{line}")
        plotting.keep_typed()
    else:
        start = entry.text.index(line)
        entry.move_to(start)
        entry.move_to(start + len(line), selecting=True)


def draw_points(ui: Frame, box: Box, plotting: Plotting, entry: TextEntry, warning: str) -> None:
    rules, lines = plotting.board.rules, salient_lines(plotting.board, plotting.squadron)
    earned = dict(point_dice(rules, [point for point, _ in lines]))
    memories = plotting.memories.get(plotting.squadron, ())
    earned |= {
        each.name: each.dice
        for each in plotting.draft.prospects[plotting.card].modifiers
        if each.name in dict(memories)
    }
    offers = [
        *((point, POINT_NAMES[point], line) for point, line in lines),
        *((name, name, line) for name, line in memories),
    ]
    base = plotting.draft.prospects[plotting.card].pool.skill
    tally, *rows, note = box.rows(Height.ROW, *[Height.SMALL_BUTTON] * len(offers), FILL, gap=Space.TIGHT)
    words = f" before any others: {base} for any Speech, and {sum(earned.values())} for what is true now"
    ui.spans(
        [(dice(base + sum(earned.values())), ui.sides[plotting.side]), (words, MUTED)],
        tally.anchor("left"),
        Type.LARGE,
        "strong",
    )
    names_width = max([NAME_COLUMN, *(ui.text_width(name, Type.BODY, "strong") + Space.GUTTER for name, _ in memories)])
    for (point, name, line), row in zip(offers, rows, strict=True):
        said = line in entry.text
        tip = says(name, "Choose it to select the line, and type your own." if said else "Choose it to add this line.")
        button(ui, f"say {point}", row, "", partial(_add, ui.controls, plotting, entry, line), tip=tip)
        die, title, offer, mark = row.inset(Space.GAP, 0).columns(DIE_COLUMN, names_width, FILL, MARK_COLUMN, gap=0)
        ui.label(signed(earned.get(name, 0)), die, Type.BODY, RIGHT if name in earned else MUTED, "heading")
        ui.label(name, title, Type.BODY, TEXT, "strong")
        ui.label(line, offer, Type.SMALL, MUTED)
        icon(ui, "tick" if said else "plus", mark.centre, RIGHT if said else TEXT, MARK)
    untrue = [name.lower() for point, name in POINT_NAMES.items() if point not in dict(lines)]
    advice = f"Each point gives a die if it is true when the Speech is rolled, up to {rules.most_details} in all."
    advice += f" Not true now: {listed(untrue)}." if untrue else ""
    ui.prose(warning or advice, note, Type.SMALL, CASUALTY if warning else MUTED)
