"""The rules reference, which opens from any tooltip."""

from functools import partial

from game.content.rulesets import stock_ruleset
from game.report.reference import Table, topic_of, topics
from game.rules.ruleset import Ruleset
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.input import ARROWS, BACK, CONFIRM, Actions
from game.ui.kit.navigator import Overlays
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import MUTED, PLAYER, RAISED, TEXT
from game.ui.kit.widgets import button, link, titled_panel

WIDTH, HEIGHT, LIST = 1240, 720, 300


class Reference(Overlay):
    def __init__(self, window: Overlays, rules: Ruleset | None, tip: Tip | None) -> None:
        self.window, self.rules = window, rules or stock_ruleset("standard")
        self.topics = topics(self.rules)
        self.place = topic_of(self.topics, tip.title, tip.note) if tip else 0

    def _turn(self, step: int) -> None:
        self.place = (self.place + step) % len(self.topics)

    def actions(self) -> Actions:
        return {CONFIRM: self.window.close} | {arrow: partial(self._turn, sum(way)) for arrow, way in ARROWS.items()}

    def draw(self, ui: Frame) -> None:
        ui.modal()
        x, y, topic = (ui.width - WIDTH) / 2, (ui.height - HEIGHT) / 2, self.topics[self.place]
        titled_panel(ui, (x, y, WIDTH, HEIGHT))
        right = ui.text("THE RULES", (x + 28, y + 40), 26, TEXT, "heading")
        ui.text(f"with the numbers of {self.rules.name}", (right + 16, y + 43), 17, MUTED, room=800)
        link(ui, "Close", BACK, (x + WIDTH - 28, y + 40), self.window.close)
        for place, each in enumerate(self.topics):
            cell, press = (x + 28, y + 84 + place * 52, LIST, 46), partial(setattr, self, "place", place)
            button(ui, each.title.lower(), cell, each.title, press, chosen=place == self.place, size=17)
        left, room = x + LIST + 64, WIDTH - LIST - 96
        ui.text(topic.title, (left, y + 102), 26, PLAYER, "heading")
        y += 148
        for words in topic.paragraphs:
            y = ui.paragraph(words, (left, y), room, 19) + 12
        _draw_table(ui, (left, y + 10, room, 32), topic.table)


def _draw_table(ui: Frame, first_row: Bounds, table: Table) -> None:
    x, y, width, height = first_row
    for row, cells in enumerate(table):
        if row % 2:
            ui.fill((x, y + (row - 0.5) * height, width, height), RAISED)
        ui.text(cells[0], (x + 12, y + row * height), 17, MUTED, room=200)
        for column, cell in enumerate(cells[1:]):
            at = x + 220 + (column + 0.5) * (width - 220) / (len(cells) - 1), y + row * height
            ui.text(cell, at, 17, TEXT if row else MUTED, "strong" if row else "body", "centre")
