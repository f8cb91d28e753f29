"""The first leaf: the verdict, the last picture, and the campaign's closing words."""

from game.campaign.telling.ending import VERDICTS, closing, ending_of, figures
from game.runs.live import LiveRun
from game.ui.campaign.debrief.banner import draw_verdict
from game.ui.campaign.ending.leaf import Leaf
from game.ui.common.badges import rich_height, rich_prose
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, GOLD, MUTED, TEXT, WHITE, mix

TITLE, WIDEST, FIGURES, FIGURE_WIDTH, PROSE_SHARE = 112, 1040, 76, 190, 0.22
PROSE_TYPES = 27, Type.SUBTITLE, Type.HEADING, Type.LARGE, Type.BODY


class Closing(Leaf):
    name = "The end"

    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        self.figures, self.spans = figures(self.run), self.named(closing(self.run))

    def _laid_out(self, ui: Frame, box: Box) -> tuple[list[Box], int]:
        width = min(WIDEST, box.width)
        fitting = (each for each in PROSE_TYPES if rich_height(ui, self.spans, width, each) <= box.height * PROSE_SHARE)
        size = next(fitting, Type.LABEL)
        return box.rows(TITLE, FILL, rich_height(ui, self.spans, width, size), FIGURES), size

    def stage(self, ui: Frame, box: Box) -> Box:
        return self._laid_out(ui, box)[0][1]

    def draw(self, ui: Frame, box: Box) -> None:
        run, ending, ((title, _, words, row), size) = self.run, ending_of(self.run), self._laid_out(ui, box)
        ink = mix(GOLD, WHITE, 0.45) if ending == "won" else mix(CASUALTY, WHITE, 0.25)
        occasion = f"{run.book.title} · {run.difficulty} · seed {run.seed}"
        draw_verdict(ui, title, occasion, VERDICTS[ending], ink, ending == "won", 0)
        rich_prose(ui, self.spans, words.placed(WIDEST), size, "centre")
        cells = row.placed(FIGURE_WIDTH * len(self.figures)).equal_columns(len(self.figures))
        for (count, what), cell in zip(self.figures, cells, strict=True):
            figure, name, _ = cell.rows(FILL, Height.LINE, Space.GAP, gap=0)
            ui.label(str(count), figure, Type.FIGURE + Space.TIGHT, TEXT, "heading", "centre")
            ui.label(what, name, Type.CONTROL, MUTED, align="centre")
