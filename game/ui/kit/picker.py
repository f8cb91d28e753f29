"""Choosing one of many, from a list that opens over the screen."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.input import BACK
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.navigator import Overlays
from game.ui.kit.overlay_panel import overlay_panel, overlay_room
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import EDGE, MUTED, TEXT
from game.ui.kit.widgets import PAGER, button, choices, link, link_width, pager

PADDING, TITLE_ROW, GAP = 20, 56, 5
MOST_ROWS, COLUMN, NARROWEST_COLUMN = 21, 414, 240
TABS_ROW, TAB, TABBED_WIDTH, TABBED_COLUMNS = 68, 200, 1440, 5
CHEVRON = 6
Options = list[tuple[str, str]]


class Picker(Overlay):
    """What the window cannot hold goes on further pages."""

    _tabs_height, _option_height, _fewest_columns = 0, 32, 1

    def __init__(
        self, window: Overlays, title: str, options: Mapping[str, str], chosen: str, choose: Callable[[str], object]
    ) -> None:
        """`options` are labels, by the name that `choose` is given."""
        self.window, self.title, self.options, self.chosen, self.choose = window, title, options, chosen, choose
        self.page = 0

    def _pick(self, name: str) -> None:
        self.window.close()
        self.choose(name)

    def _turn_page(self, pages: int, step: float) -> None:
        self.page = max(0, min(self.page + round(step), pages - 1))

    def draw(self, ui: Frame) -> None:
        ui.modal()
        above = TITLE_ROW + self._tabs_height
        width, rows = self._list_size(ui, overlay_room(ui).inset(PADDING, 0).trimmed(top=above, bottom=PADDING))
        panel = overlay_panel(ui, width + 2 * PADDING, above + rows * (self._option_height + GAP) - GAP + PADDING)
        title, tabs, cells, _ = panel.inset(PADDING, 0).rows(TITLE_ROW, self._tabs_height, FILL, PADDING, gap=0)
        listed = self._listed()
        a_page = rows * self._most_columns(ui, width)
        pages = max(1, math.ceil(len(listed) / a_page))
        self._turn_page(pages, 0)
        ui.zone("pages", panel, scroll=lambda steps: self._turn_page(pages, -steps))
        words, turner, back = title.columns(FILL, PAGER if pages > 1 else 0, link_width(ui, "Back", BACK))
        ui.label(self.title.upper(), words, Type.LEAD, TEXT, "heading")
        self._draw_tabs(ui, tabs)
        self._draw_options(ui, cells, listed[self.page * a_page :][:a_page], rows)
        if pages > 1:
            pager(ui, turner, self.page, pages, partial(self._turn_page, pages))
        link(ui, "Back", BACK, back.anchor("right"), self.window.close)

    def _listed(self) -> Options:
        return list(self.options.items())

    def _most_columns(self, ui: Frame, width: float) -> int:
        """As many as leave room for the longest label."""
        longest = max((ui.text_width(label, Type.LABEL, "strong") for label in self.options.values()), default=0)
        column = min(max(longest + Space.GUTTER, NARROWEST_COLUMN), COLUMN)
        return max(1, int((width + GAP) // (column + GAP)))

    def _list_size(self, ui: Frame, room: Box) -> tuple[float, int]:
        """The width of the list, and how many rows it has."""
        count, most_rows = max(1, len(self.options)), min(MOST_ROWS, room.holds(self._option_height, GAP))
        columns = min(math.ceil(count / most_rows), self._most_columns(ui, room.width))
        titled = ui.text_width(self.title.upper(), Type.LEAD, "heading") + Space.WIDE + link_width(ui, "Back", BACK)
        width = max(columns * (COLUMN + GAP) - GAP, titled)
        return min(width, room.width), min(math.ceil(count / columns), most_rows)

    def _draw_tabs(self, ui: Frame, box: Box) -> None:
        pass

    def _draw_options(self, ui: Frame, box: Box, options: Options, rows: int) -> None:
        """Down each column in turn."""
        count = max(math.ceil(len(options) / rows), min(self._fewest_columns, self._most_columns(ui, box.width)))
        columns, filled_rows = box.equal_columns(count, GAP), math.ceil(len(options) / count)
        longest = max((ui.text_width(label, face="strong") for _, label in options), default=0)
        size = Type.BODY if longest + Space.GUTTER <= columns[0].width else Type.LABEL
        cells = [cell for column in columns for cell in column.rows(*[self._option_height] * filled_rows, gap=GAP)]
        for (name, label), cell in zip(options, cells, strict=False):
            button(ui, f"pick {name}", cell, label, partial(self._pick, name), chosen=name == self.chosen, size=size)


class TabbedPicker(Picker):
    """For a long list whose options fall under a few topics. It keeps its size from one topic to the next."""

    _tabs_height, _option_height, _fewest_columns = TABS_ROW, 44, 3

    def __init__(
        self,
        window: Overlays,
        title: str,
        options: Mapping[str, str],
        chosen: str,
        choose: Callable[[str], object],
        topic_of: Callable[[str], str],
    ) -> None:
        super().__init__(window, title, options, chosen, choose)
        self.topics: dict[str, Options] = {}
        for name, label in options.items():
            self.topics.setdefault(topic_of(name), []).append((name, label))
        self.topic = topic_of(chosen if chosen in options else next(iter(options)))

    def _open_topic(self, topic: str) -> None:
        self.topic, self.page = topic, 0

    def _listed(self) -> Options:
        return self.topics[self.topic]

    def _list_size(self, ui: Frame, room: Box) -> tuple[float, int]:
        width = min(TABBED_WIDTH, room.width)
        columns = min(TABBED_COLUMNS, self._most_columns(ui, width))
        rows = math.ceil(max(map(len, self.topics.values())) / columns)
        return width, min(rows, room.holds(self._option_height, GAP))

    def _draw_tabs(self, ui: Frame, box: Box) -> None:
        tabs, rule = box.rows(Height.BUTTON, FILL, gap=0)
        row = tabs.placed(TAB * len(self.topics), across="left")
        choices(ui, "topic", row, list(self.topics), self.topic, self._open_topic, Type.LARGE)
        ui.fill(rule.placed(height=1), EDGE)


def picker_button(
    ui: Frame,
    window: Overlays,
    title: str,
    box: Bounds,
    options: Mapping[str, str],
    chosen: str,
    choose: Callable[[str], object],
    topic_of: Callable[[str], str] | None = None,
) -> None:
    def open_picker() -> None:
        if topic_of:
            window.open(TabbedPicker(window, title, options, chosen, choose, topic_of))
        else:
            window.open(Picker(window, title, options, chosen, choose))

    button(ui, title.lower(), box, "", open_picker)
    words, chevron = Box(*box).inset(Space.GUTTER, 0).columns(FILL, 2 * CHEVRON, gap=Space.GAP)
    ui.label(options.get(chosen, chosen), words, Type.CONTROL, TEXT, "strong")
    icon(ui, "down", chevron.centre, MUTED, CHEVRON)
