"""A column of rows under a heading, a page at a time."""

import math

from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space
from game.ui.kit.widgets import BARE_STEPPER, heading, stepper


class Paging:
    def __init__(self, title: str) -> None:
        self.title, self.page = title, 0

    def rows(self, ui: Frame, box: Box, count: int, height: float) -> list[tuple[int, Box]]:
        """Draws the heading. Returns the place and the box of each row that is on the page."""
        head, body = box.rows(Height.ROW, FILL, gap=Space.TIGHT)
        heading(ui, self.title, head.anchor("left"))
        a_page = max(1, body.holds(height, Space.TIGHT))
        pages = max(1, math.ceil(count / a_page))
        self.page = min(self.page, pages - 1)

        def turn(by: float) -> None:
            self.page = (self.page + round(by)) % pages

        if pages > 1:
            ui.zone(f"{self.title.lower()} list", body, scroll=lambda steps: turn(-steps))
            turner = head.placed(BARE_STEPPER, across="right")
            stepper(ui, f"{self.title.lower()} page", turner, turn, arrows=True)
        places = range(self.page * a_page, min(count, (self.page + 1) * a_page))
        return list(zip(places, body.stack(height, Space.TIGHT), strict=False))
