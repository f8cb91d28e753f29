"""The runs that have not ended: to go on with, or to delete."""

import math
from functools import partial

from game.runs.shelf import ShelvedRun, delete_run, unfinished_runs
from game.text import counted, printable
from game.ui import destinations as to
from game.ui.common.badges import badge
from game.ui.common.portrait import Face, draw_portrait
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.overlay_panel import overlay_panel
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, PANEL, PLAYER, RAISED, TEXT
from game.ui.kit.widgets import PAGER, button, link, pager

WIDTH, ROW, A_PAGE, DELETE_BUTTON, BACK_LINK = 900, 76, 6, 90, 100


def whereabouts(run: ShelvedRun) -> str:
    return f"{run.summary.ship}, {run.summary.sector_name}" if run.summary else printable(run.path.name)


class Unfinished(Overlay):
    def __init__(self, window: GameWindow, runs: list[ShelvedRun]) -> None:
        """Whatever is deleted is taken out of `runs`."""
        self.window, self.runs, self.page = window, runs, 0

    def actions(self) -> Actions:
        return {CONFIRM: partial(self._go_on, self.runs[self.page * A_PAGE])}

    def _go_on(self, run: ShelvedRun) -> None:
        self.window.go_instead(to.SavedRun(run.path))

    def _turn_page(self, step: int) -> None:
        self.page = max(0, min(self.page + step, (len(self.runs) - 1) // A_PAGE))

    def _ask_to_delete(self, run: ShelvedRun) -> None:
        options: list[tuple[str, Callback]] = [
            ("Keep it", partial(self.window.open, self)),
            ("Delete it", partial(self._delete, run)),
        ]
        self.window.open(Dialog("Delete this run?", f"{whereabouts(run)}. It will not go into the hall.", options))

    def _delete(self, run: ShelvedRun) -> None:
        delete_run(run.path)
        self.runs[:] = unfinished_runs()
        self._turn_page(0)
        self.window.open(self if self.runs else None)

    def draw(self, ui: Frame) -> None:
        ui.modal()
        height = Height.BUTTON + min(len(self.runs), A_PAGE) * (ROW + Space.GAP) + 2 * Space.MARGIN
        inside = overlay_panel(ui, WIDTH, height).inset(Space.WIDE, Space.MARGIN)
        head, rows = inside.rows(Height.BUTTON, FILL, gap=Space.TIGHT)
        title, turner, back = head.columns(FILL, PAGER, BACK_LINK)
        ui.label("UNFINISHED RUNS", title, Type.HEADING, TEXT, "heading")
        shown = list(enumerate(self.runs))[self.page * A_PAGE :][:A_PAGE]
        for (place, run), row in zip(shown, rows.stack(ROW, Space.GAP), strict=False):
            card, beside = row.columns(FILL, DELETE_BUTTON)
            _draw_run(ui, card, run, ui.zone(f"run {place}", card, partial(self._go_on, run)))
            delete = partial(self._ask_to_delete, run)
            button(ui, f"delete {place}", beside.placed(height=Height.SMALL_BUTTON), "Delete", delete)
        if len(self.runs) > A_PAGE:
            pager(ui, turner, self.page, math.ceil(len(self.runs) / A_PAGE), self._turn_page)
        link(ui, "Back", BACK, back.anchor("right"), self.window.close)


def _draw_run(ui: Frame, box: Box, run: ShelvedRun, lit: bool) -> None:
    ui.panel(box, RAISED if lit else PANEL, PLAYER if lit else EDGE)
    picture, words = box.inset(Space.GAP).columns(ROW - 2 * Space.GAP, FILL)
    name, note = words.inset(0, Space.TIGHT).equal_rows(2, 0)
    ui.label(run.when, name, Type.SMALL, MUTED, align="right")
    title = name.trimmed(right=ui.text_width(run.when, Type.SMALL) + Space.GUTTER)
    ui.label(whereabouts(run), title, Type.LEAD, TEXT, "strong")
    if summary := run.summary:
        for captain in (each for each in summary.roster if each.fate == "aboard" and each.post == "captain"):
            draw_portrait(ui, picture, Face(captain.face, rank=captain.rank))
        facts = summary.title, summary.difficulty.title(), counted(summary.battles, "battle"), f"seed {summary.seed}"
        ui.label(" · ".join(facts), note, colour=MUTED)
    else:
        badge(ui, picture.centre, "unknown", CASUALTY)
        ui.label(run.problem, note, colour=CASUALTY)
