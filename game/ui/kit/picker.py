"""Choosing one of many, from a list that opens over the screen."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.input import BACK
from game.ui.kit.navigator import Overlays
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import EDGE, MUTED, TEXT
from game.ui.kit.widgets import button, choices, link, stepper, titled_panel

MOST_ROWS, MOST_COLUMNS, ROW, TALL_ROW = 21, 6, 36, 48


class Picker(Overlay):
    def __init__(
        self, window: Overlays, title: str, options: Mapping[str, str], chosen: str, choose: Callable[[str], object]
    ) -> None:
        """`options` are labels, by the name that `choose` is given."""
        self.window, self.title, self.options, self.chosen, self.choose = window, title, options, chosen, choose
        self.page = 0

    def _pick(self, name: str) -> None:
        self.window.close()
        self.choose(name)

    def draw(self, ui: Frame) -> None:
        ui.modal()
        a_page, pages = MOST_ROWS * MOST_COLUMNS, -(-len(self.options) // (MOST_ROWS * MOST_COLUMNS))
        options = list(self.options.items())[self.page % pages * a_page :][:a_page]
        columns = -(-len(options) // MOST_ROWS)
        rows, pitch = -(-len(options) // columns), min(420, (ui.width - 80) / columns)
        width, height = columns * pitch + 34, rows * ROW + 72
        x, y = (ui.width - width) / 2, (ui.height - height) / 2
        self._draw_panel(ui, (x, y, width, height))
        self._draw_options(ui, options, (x + 20, y + 56, pitch, ROW), rows)
        if pages > 1:
            stepper(
                ui,
                "page",
                (x + width - 170, y + 14, 60, 28),
                lambda way: setattr(self, "page", self.page + way),
                arrows=True,
            )
        link(ui, "Back", BACK, (x + width - 20, y + 28), self.window.close)

    def _draw_panel(self, ui: Frame, box: Bounds) -> None:
        x, y, width, _ = box
        titled_panel(ui, box)
        ui.text(self.title.upper(), (x + 20, y + 28), 19, TEXT, "heading", room=width - 140)

    def _draw_options(self, ui: Frame, options: list[tuple[str, str]], first: Bounds, rows: int) -> None:
        x, y, across, down = first
        for place, (name, label) in enumerate(options):
            cell = x + place // rows * across, y + place % rows * down, across - 6, down - 4
            press, size = partial(self._pick, name), 15 if across > 270 else 13
            button(ui, f"pick {name}", cell, label, press, chosen=name == self.chosen, size=size)


class TabbedPicker(Picker):
    """For a long list whose options fall under a few topics."""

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
        self.topics: dict[str, list[tuple[str, str]]] = {}
        for name, label in options.items():
            self.topics.setdefault(topic_of(name), []).append((name, label))
        self.topic = topic_of(chosen if chosen in options else next(iter(options)))

    def draw(self, ui: Frame) -> None:
        ui.modal()
        options, width = self.topics[self.topic], 1480
        columns = 5 if len(options) > 15 else 3
        height = 140 + TALL_ROW * -(-max(map(len, self.topics.values())) // 5)
        x, y = (ui.width - width) / 2, (ui.height - height) / 2
        self._draw_panel(ui, (x, y, width, height))
        tabs = x + 20, y + 56, min(width - 40, 200 * len(self.topics)), 40
        choices(ui, "topic", tabs, list(self.topics), self.topic, partial(setattr, self, "topic"), 17)
        ui.fill((x + 20, y + 109, width - 40, 1), EDGE)
        first = x + 20, y + 124, (width - 34) / columns, TALL_ROW
        self._draw_options(ui, options, first, -(-len(options) // columns))
        link(ui, "Back", BACK, (x + width - 20, y + 28), self.window.close)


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
    (x, y, width, height), given = box, (window, title, options, chosen, choose)
    button(
        ui, title.lower(), box, "", lambda: window.open(TabbedPicker(*given, topic_of) if topic_of else Picker(*given))
    )
    ui.text(options.get(chosen, chosen), (x + 12, y + height / 2), 16, TEXT, "strong", room=width - 44)
    icon(ui, "down", (x + width - 18, y + height / 2), MUTED, 6)
