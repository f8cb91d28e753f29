"""The wall of reports, the latest first. Only those on the page in view are read."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.errors import UserError
from game.lessons.reports import wording
from game.lessons.reports.findings import Findings
from game.lessons.reports.keeping import delete_report, report_paths
from game.table.classroom.unfinished import is_hosted
from game.text import printable
from game.ui import destinations as to
from game.ui.art.scenery.muster import draw_lone_ship, draw_squadrons
from game.ui.common.card_wall import A_PAGE, Card, CardWall, marks_corner
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.widgets import button
from game.ui.learn.reports.marks import ink_of
from game.ui.learn.reports.reading import Following, Read, read_again

EMPTY = "No reports yet. Host a lesson for a class, or take one alone, and its report is kept here."
TAKE_UP, FIGURE, FIGURE_ROW = 116, 40, 140


class Shelf(NamedTuple):
    paths: list[Path]
    read: dict[Path, Read]


def _draw_hulk(ui: Frame, box: Box) -> None:
    draw_lone_ship(ui, box, 0, opacity=0.2)


class ReportWall(CardWall):
    def __init__(self, window: GameWindow) -> None:
        self._shown: Shelf | None = None
        super().__init__(window, "Reports", "Who answered what, and which ideas were missed", self._list)
        self.shelf, self._page_read = Following[Shelf | None](self._read, None), 0

    def _read(self, last: Shelf | None) -> Iterator[Shelf]:
        paths = report_paths()
        wanted = paths[self.page * A_PAGE :][:A_PAGE]
        read = {path: last.read[path] for path in wanted if last and path in last.read}
        yield Shelf(paths, read)
        for path in wanted:
            read = read | {path: read_again(path, read.get(path))}
            yield Shelf(paths, read)

    def _list(self) -> list[Card]:
        return [self._card(path, self._shown.read.get(path)) for path in self._shown.paths] if self._shown else []

    def _card(self, path: Path, read: Read | None) -> Card:
        show, name = partial(self.window.go, to.Reports(path)), " ".join(printable(path.stem).split())
        if not read:
            return Card(name, "Reading…", "", None, show)
        marks = partial(self._draw_buttons, path, read)
        if read.problem or not (found := read.nameless):
            problem = " ".join(printable(read.problem.removeprefix(f"{path}: ")).split())
            return Card(name, "It cannot be read", problem[:1].upper() + problem[1:], None, show, marks, _draw_hulk)
        state = "The class is still open. " if read.open else "Not finished. " * (not found.report.finished)
        worst = f" Revisit: {found.missed[0].name}" if found.missed else ""
        note = f"{wording.when(found.report)} · {wording.who(found.report)}"
        picture = partial(self._draw_picture, path, found, read.may_be_taken_up)
        return Card(found.report.title, note, state + wording.headline(found) + worst, None, show, marks, picture)

    def update(self, seconds: float) -> None:
        if self._page_read != self.page:
            self._page_read = self.page
            self.shelf.again()
        self.shelf.update(seconds)
        if self.shelf.latest != self._shown:
            self._shown, self.empty = self.shelf.latest, EMPTY
            self.resume()

    def leave(self) -> None:
        self.shelf.stop()

    def _draw_picture(self, path: Path, found: Findings, unfinished: bool, ui: Frame, box: Box) -> None:
        is_tall = box.height > box.width * 0.7
        words, ships = box.rows(FIGURE_ROW, FILL) if is_tall else box.columns(TAKE_UP, FILL)
        figure, way_in = words.rows(FILL, Height.SMALL_BUTTON * unfinished, gap=Space.HAIR)
        if found.report.alone or not found.scores:
            draw_lone_ship(ui, ships, found.right.value)
        else:
            draw_squadrons(ui, [ships.inset(Space.GAP, Space.HAIR)], [len(found.scores)])
        if found.right.of:
            size = min(figure.height, FIGURE * (1 + is_tall))
            ui.label(str(found.right), figure, size, ink_of(bool(found.missed)), "heading", "centre")
        if unfinished:
            go = partial(self.window.go, to.HostedLesson(found.report.title, kept=path))
            button(ui, f"take up {path.name}", way_in.placed(TAKE_UP), "Take up again", go, chosen=True)

    def _draw_buttons(self, path: Path, read: Read, ui: Frame, card: Box) -> None:
        if not read.open and not read.newer:
            button(
                ui, f"delete {path.name}", marks_corner(card), "Delete", partial(self._ask, path, read), size=Type.LABEL
            )

    def _ask(self, path: Path, read: Read) -> None:
        what = f"{read.named.report.title} · {wording.occasion(read.named.report)}" if read.named else path.name
        lost = "Its answers cannot be had back" + ", and the class cannot be taken up again" * read.unfinished
        options: list[tuple[str, Callback]] = [
            ("Keep it", self.window.close),
            ("Delete it", partial(self._delete, path)),
        ]
        self.window.open(Dialog("Delete this report?", printable(f"{what}\n{lost}."), options))

    def _delete(self, path: Path) -> None:
        self.window.close()
        if is_hosted(path):
            raise UserError("This report's class is open. Close it first.")
        delete_report(path)
        self.shelf.again()
