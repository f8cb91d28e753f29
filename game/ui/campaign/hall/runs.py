"""Past runs, the latest first, with the chosen one's ship at the window and its officers beneath."""

from functools import partial

from game.campaign.telling.ending import VERDICTS
from game.rules.looks import FACTIONS, SIZES
from game.runs.as_data import Summary
from game.runs.live import LiveRun
from game.runs.shelf import ShelvedRun
from game.text import counted, spaced
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.scenery.easel import Sitting
from game.ui.art.scenery.hall import paint_gallery
from game.ui.campaign.hall.archive import Archive
from game.ui.campaign.hall.choosing import Choosing
from game.ui.campaign.parts.sheets.battles import BattlesSheet
from game.ui.campaign.parts.sittings import stock_model
from game.ui.common.badges import badge, lit_panel
from game.ui.common.faces import face_of, ship_model
from game.ui.common.portrait import draw_portrait
from game.ui.common.scenery import draw_scenery
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Layer
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, GOLD, MOURNING, MUTED, PANEL, SPACE, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, primary_button, screen_areas

LIST, CREW, ROW, SIGN, VERDICT, MOST_FACES = Fill(0.8, 540, 700), 140, 68, 22, 84, 8
PRIMARY, SECONDARY, EMPTY = 230, 130, 200
NONE_YET = "Every run that ends is kept here, won or lost, with its officers and every battle that it fought."


def hall_areas(ui: Frame) -> tuple[Box, Box]:
    """The room under the window, and the column at the right."""
    scene, column = screen_areas(ui)[1].columns(FILL, LIST, gap=Space.WIDE)
    return scene.placed(height=CREW, down="bottom"), column


class Runs(Layer):
    def __init__(self, window: GameWindow, shelved: list[ShelvedRun], archive: Archive) -> None:
        self.window, self.shelved, self.archive = window, shelved, archive
        self.choosing = Choosing(len(shelved))
        self._model = None if shelved else stock_model(FACTIONS[0], SIZES[2])

    @property
    def chosen(self) -> LiveRun | None:
        """Once it has been read."""
        return self.archive.ready(self.shelved[self.choosing.chosen].path) if self.shelved else None

    def _opened(self) -> LiveRun:
        return self.archive.opened(self.shelved[self.choosing.chosen].path)

    def _open(self) -> None:
        self.window.go(to.CampaignRun(self._opened()))

    def _open_battles(self) -> None:
        self.window.open(BattlesSheet(self.window, self._opened()))

    def _set_out(self) -> None:
        if any(isinstance(each.reached_by, to.SetOut) for each in self.window.screens):
            self.window.back()
        else:
            self.window.go_instead(to.SetOut())

    def actions(self) -> Actions:
        if not self.shelved:
            return {CONFIRM: self._set_out}
        return {CONFIRM: self._open, keys.LOG: self._open_battles, **self.choosing.actions()}

    def draw_gallery(self, ui: Frame) -> None:
        """The last ship stays at the window until the next has been read."""
        (crew, column), live = hall_areas(ui), self.chosen
        if live:
            self._model = ship_model(live.run, live.run.flagship)
        elif not self._model and self.archive.problem(self.shelved[self.choosing.chosen].path):
            self._model = stock_model(FACTIONS[0], SIZES[2])
        if not self._model:
            ui.fill(ui.whole, SPACE)
            return
        key = (
            Sitting("gallery", "gold", 1, self._model, self._model),
            round(column.x / ui.width, 2),
            round(crew.y / ui.height, 2),
        )
        draw_scenery(ui, ui.whole, key, partial(paint_gallery, *key))

    def draw(self, ui: Frame) -> None:
        self.draw_gallery(ui)
        crew, column = hall_areas(ui)
        if not self.shelved:
            title, words, onward = column.placed(2 * PRIMARY, EMPTY).rows(Height.BUTTON, FILL, Height.LARGE_BUTTON)
            ui.label("NOBODY HAS COME BACK YET", title, Type.TITLE, TEXT, "heading")
            ui.prose(NONE_YET, words, Type.HEADING, MUTED)
            primary_button(ui, "set out", onward.placed(PRIMARY, across="left"), "Set out", self._set_out)
            return
        rows, foot = column.rows(FILL, Height.LARGE_BUTTON)
        shown = self.choosing.shown(1, rows.holds(ROW, Space.GAP))
        for number, row in zip(shown, rows.stack(ROW, Space.GAP), strict=False):
            self._draw_row(ui, row, number)
        pages, battles, onward = foot.columns(FILL, SECONDARY, PRIMARY, gap=Space.GAP)
        self.choosing.draw_pager(ui, pages)
        button(ui, "battles", battles, "Battles", self._open_battles, size=Type.LARGE, hotkey=keys.LOG)
        primary_button(ui, "ending", onward, "Its story", self._open)
        if live := self.chosen:
            _draw_crew(ui, crew, live)

    def _draw_row(self, ui: Frame, box: Box, number: int) -> None:
        shelved, chosen = self.shelved[number], number == self.choosing.chosen
        lit = ui.zone(f"run {number}", box, self.choosing.press(number, self._open))
        if chosen:
            lit_panel(ui, box)
        else:
            ui.panel(box, PANEL, FAINT if lit else EDGE)
        sign, words = box.inset(Space.GUTTER, Space.GAP).columns(2 * SIGN, FILL)
        upper, lower = words.equal_rows(2, 0)
        ui.label(shelved.when, upper, Type.SMALL, MUTED, align="right")
        upper = upper.trimmed(right=ui.text_width(shelved.when, Type.SMALL) + Space.GAP)
        summary = shelved.summary
        if not summary or not summary.ending:
            badge(ui, sign.centre, "unknown", FAINT, SIGN)
            ui.label(shelved.path.name, upper, Type.LARGE, TEXT, "strong")
            ui.label(shelved.problem or "This run has not ended.", lower, Type.BODY, CASUALTY)
            return
        won = summary.ending == "won"
        badge(
            ui,
            sign.centre,
            "star" if won else "skull" if summary.ending == "destroyed" else "pursuit",
            GOLD if won else CASUALTY,
            SIGN,
        )
        verdict, name = upper.columns(VERDICT, FILL, gap=0)
        ui.label(VERDICTS[summary.ending].upper(), verdict, Type.HEADING, GOLD if won else CASUALTY, "heading")
        ui.label(
            summary.ship, name, size_that_fits(ui, [summary.ship], name.width, Type.HEADING, "strong"), TEXT, "strong"
        )
        facts = _facts(summary)
        ui.label(facts, lower, size_that_fits(ui, [facts], lower.width, Type.BODY), MUTED)


def _facts(summary: Summary) -> str:
    where = summary.title if summary.ending == "won" else summary.sector_name
    kind = spaced(summary.flagship).title()
    where = where if kind == summary.ship else f"{kind} · {where}"
    return f"{where} · {counted(summary.battles, 'battle')} · {summary.difficulty.title()} · seed {summary.seed}"


def _draw_crew(ui: Frame, box: Box, live: LiveRun) -> None:
    run = live.run
    everyone = [*run.officers, *run.dead][:MOST_FACES]
    side = min(box.height - Height.ROW, box.width / len(everyone) - Space.GAP)
    row = box.placed(len(everyone) * (side + Space.GAP), side + Height.ROW)
    for officer, cell in zip(everyone, row.equal_columns(len(everyone), Space.GAP), strict=True):
        picture, name = cell.rows(side, FILL, gap=0)
        draw_portrait(ui, picture, face_of(run, officer))
        ui.label(officer.name, name, Type.BODY, MOURNING if officer.fate == "dead" else TEXT, "strong", "centre")
