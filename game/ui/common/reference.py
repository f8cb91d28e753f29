"""The rules reference, which opens from any tooltip."""

from functools import partial

from game.content.rulesets import stock_ruleset
from game.report.reference import Topic, topic_of, topics
from game.rules.ruleset import Ruleset
from game.ui.common.table import draw_table
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.input import ARROWS, CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.navigator import Overlays
from game.ui.kit.overlay_panel import overlay_panel, overlay_title
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import PLAYER
from game.ui.kit.widgets import button

WIDTH, HEIGHT, PADDING = 1240, 660, 28
SHOWN = "standard", "tactical"
"""The rulesets to choose between, where the screen beneath has none of its own."""
TOPIC_BUTTON = Fill(most=Height.LARGE_BUTTON)


class Reference(Overlay):
    def __init__(self, window: Overlays, rules: Ruleset | None, tip: Tip | None) -> None:
        self.window, self.rules = window, rules or stock_ruleset("standard")
        self.topics, self.can_switch = topics(self.rules), rules is None
        self.place = topic_of(self.topics, tip.title, tip.note) if tip else 0

    def _turn(self, step: int) -> None:
        self.place = (self.place + step) % len(self.topics)

    def _switch(self, name: str) -> None:
        self.rules, title = stock_ruleset(name), self.topics[self.place].title
        self.topics = topics(self.rules)
        self.place = next((place for place, each in enumerate(self.topics) if each.title == title), 0)

    def actions(self) -> Actions:
        return {CONFIRM: self.window.close} | {arrow: partial(self._turn, sum(way)) for arrow, way in ARROWS.items()}

    def draw(self, ui: Frame) -> None:
        ui.modal()
        inside = overlay_panel(ui, WIDTH, HEIGHT).inset(PADDING, Space.WIDE)
        title, body = inside.rows(Height.SMALL_BUTTON, FILL, gap=Space.WIDE)
        overlay_title(ui, title, "The rules", f"with the numbers of {self.rules.name}", self.window.close)
        contents, page = body.columns(FILL, Fill(3), gap=Space.LOOSE)
        if self.can_switch:
            choices, contents = contents.rows(Height.SMALL_BUTTON, FILL, gap=Space.WIDE)
            for name, box in zip(SHOWN, choices.columns(FILL, FILL, gap=Space.GAP), strict=True):
                button(ui, name, box, name.capitalize(), partial(self._switch, name), chosen=name == self.rules.name)
        rows = contents.rows(*[TOPIC_BUTTON] * len(self.topics), gap=Space.GAP)
        for place, (topic, row) in enumerate(zip(self.topics, rows, strict=True)):
            press = partial(setattr, self, "place", place)
            button(ui, topic.title.lower(), row, topic.title, press, chosen=place == self.place, size=Type.LARGE)
        _draw_topic(ui, page, self.topics[self.place])


def _draw_topic(ui: Frame, page: Box, topic: Topic) -> None:
    title, rest = page.rows(Height.BUTTON, FILL)
    ui.label(topic.title, title, Type.SUBTITLE, PLAYER, "heading")
    size = _largest_type(ui, rest, topic)
    for words in topic.paragraphs:
        rest = ui.prose(words, rest, size).trimmed(top=Space.GUTTER)
    table = rest.placed(height=len(topic.table) * Height.SMALL_BUTTON, down="top")
    draw_table(ui, table, topic.table, min(size, Type.LARGE))


def _largest_type(ui: Frame, box: Box, topic: Topic) -> float:
    for size in (Type.LEAD, Type.LARGE):
        prose = sum(ui.prose_height(words, box.width, size) + Space.GUTTER for words in topic.paragraphs)
        if prose + len(topic.table) * Height.ROW <= box.height:
            return size
    return Type.BODY
