"""Over a lesson whose file has become faulty: what is wrong, and on which line."""

from pathlib import Path

from game.content.faults import ContentError, Fault, dotted
from game.errors import UserError
from game.text import counted, printable
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import CASUALTY
from game.ui.kit.widgets import titled_panel
from game.ui.learn.task import FRAME

MOST_LINES = 4


def _in_words(fault: Fault) -> str:
    place = Path(fault.file).name + f", line {fault.line}" * bool(fault.line)
    return ": ".join(filter(None, (place, dotted(fault.field), fault.problem)))


def _lines(ui: Frame, width: float, error: UserError) -> list[str]:
    faults = map(_in_words, error.faults[:MOST_LINES]) if isinstance(error, ContentError) else [str(error)]
    room = width - 2 * Space.MARGIN
    return [line for each in faults for line in ui.wrap(printable(" ".join(each.split())), room, Type.CONTROL)]


def banner_height(ui: Frame, width: float, error: UserError | None) -> float:
    return FRAME + min(MOST_LINES, len(_lines(ui, width, error))) * Type.CONTROL * Type.LINE_SPACING if error else 0


def draw_banner(ui: Frame, box: Box, error: UserError) -> None:
    count = len(error.faults) if isinstance(error, ContentError) else 1
    title = f"The file has {counted(count, 'fault')}"
    inside = titled_panel(ui, box, title, CASUALTY, "This is its last good version. Mend the file, and save it.")
    ui.fill(box.inset(1, Space.GUTTER)._replace(width=Space.TIGHT), CASUALTY)
    rows = inside.stack(Type.CONTROL * Type.LINE_SPACING)
    for line, row in zip(_lines(ui, box.width, error)[:MOST_LINES], rows, strict=False):
        ui.label(line.rstrip(), row, Type.CONTROL)
