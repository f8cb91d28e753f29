"""One of a list that is shown a page at a time."""

from collections.abc import Callable
from functools import partial

from game.ui import keys
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import DOWN, LEFT, RIGHT, UP, Actions
from game.ui.kit.layout import Box
from game.ui.kit.widgets import PAGER, pager


class Choosing:
    def __init__(self, count: int) -> None:
        self.count, self.chosen = count, 0
        self.a_page, self.across = 1, 1
        """Both are as it was last drawn."""

    def move(self, step: int) -> None:
        self.chosen = max(0, min(self.chosen + step, self.count - 1))

    def _turn(self, pages: int) -> None:
        self.move(pages * self.a_page)

    def actions(self) -> Actions:
        steps = {LEFT: -1, RIGHT: 1, UP: -self.across, DOWN: self.across}
        steps |= {keys.PREVIOUS_PAGE: -self.a_page, keys.NEXT_PAGE: self.a_page}
        return {key: partial(self.move, step) for key, step in steps.items()}

    def shown(self, across: int, down: int) -> range:
        self.across, self.a_page = across, max(1, across * down)
        first = self.chosen // self.a_page * self.a_page
        return range(first, min(self.count, first + self.a_page))

    def press(self, number: int, again: Callable[[], object]) -> Callback:
        """It chooses that one or, if it is chosen already, does `again`."""
        return again if number == self.chosen else partial(self.move, number - self.chosen)

    def draw_pager(self, ui: Frame, box: Box) -> None:
        if self.count > self.a_page:
            pager(ui, box.placed(PAGER), self.chosen // self.a_page, -(-self.count // self.a_page), self._turn)
