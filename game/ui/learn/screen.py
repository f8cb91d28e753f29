"""The way into the first battle, the lessons and the sandbox: alone, with a class or on paper."""

from functools import partial
from pathlib import Path

from game.captains.names import HUMAN
from game.content.loading import load_scenario
from game.content.scenarios import Overrides
from game.host.host import Host
from game.host.match import fresh_seed
from game.lessons.courses import stock_course_at
from game.lessons.library import Library
from game.lessons.loading import key_of, number_of
from game.lessons.own_folder import add_file, forget_file, lessons_folder, make_first_lesson
from game.rules.ruleset import Ruleset
from game.storage.folders import made
from game.text import printable
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.common.saved_files import open_in_system
from game.ui.game_window import GameWindow
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.easing import clamp
from game.ui.kit.input import ARROWS, CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Screen
from game.ui.kit.theme import CASUALTY, TEXT
from game.ui.kit.widgets import PAGER, badge, button, pager, screen_areas, screen_title, title_end
from game.ui.learn.home.atlas import Atlas
from game.ui.learn.home.briefing import Way, draw_briefing
from game.ui.learn.home.chart import draw_chart
from game.ui.learn.home.notices import CLASS_NOTICE, WorksheetDialog, draw_left_off, draw_sample, latest_unfinished
from game.ui.learn.home.stops import CADET, NEW_LESSON, Stop, stops_of
from game.ui.learn.watch import Poll

WIDEST_PAGE, PANEL_SHARE, PANEL_WIDTH = 2200, 0.27, (350, 480)
TAB, SANDBOX, REPORTS = 190, 150, 104
STOCK_SKY, OWN_SKY = "ice", "veil"


class LearnScreen(Screen):
    def __init__(self, window: GameWindow, wanted: to.Learn) -> None:
        self.window, self.rules, self.for_class = window, wanted.rules, wanted.for_class
        self.atlas, self._seen = Atlas(window.progress), len(window.lessons_opened)
        self._files = Poll(Library(self.rules, window.files_opened).look, at_once=True)
        self._left_off = BackgroundJob(latest_unfinished())
        if course := wanted.course and stock_course_at(Path(wanted.course)):
            self.atlas.show(key_of(course.lessons[0]))
            self.atlas.go_on()
        elif wanted.course:
            window.files_opened.append(Path(wanted.course))
            self.atlas.show(wanted.course)
        elif self.for_class:
            self.atlas.choose(self.atlas.pages[0][0].whole[0])

    @property
    def ruleset(self) -> Ruleset | None:
        return self.rules

    def resume(self) -> None:
        """At the lesson that was last open or, if that is done, at the next."""
        self._left_off, opened = BackgroundJob(latest_unfinished()), self.window.lessons_opened[self._seen :]
        self._seen += len(opened)
        if opened:
            self.atlas.show(opened[-1], self.atlas.chosen.course)
        if self.atlas.chosen.listing.key == (opened[-1] if opened else to.FIRST_BATTLE) and not self.for_class:
            self.atlas.go_on()

    def update(self, seconds: float) -> None:
        if held := self._files.news(seconds):
            self.atlas.hold(held)

    def _face_the_cadet(self) -> None:
        duel = load_scenario("beam-and-missile", Overrides(self.rules, captains=(HUMAN, "cadet"), stretch=True))
        self.window.go(to.Battle(Host(duel, fresh_seed())))

    def _make_a_lesson(self) -> None:
        path = make_first_lesson()
        self.atlas.show(str(path))
        words = f"Open it in any text editor. The game follows each time that you save.\n{printable(str(path))}"
        folder = "Open the folder", partial(open_in_system, path.parent)
        self.window.open(Dialog("Your first lesson", words, [("Close", self.window.close), folder]))

    def _ways(self, stop: Stop) -> list[Way]:
        go, key, file, held = self.window.go, stop.listing.key, Path(stop.file), self.atlas.held
        if stop.kind == "battle":
            return [Way("Fight", self._face_the_cadet if stop == CADET else partial(go, to.FirstBattle()))]
        if stop == NEW_LESSON:
            folder = Way("Open your folder", lambda: open_in_system(made(lessons_folder())))
            return [Way("Make a first lesson", self._make_a_lesson), folder]
        others = [Way("Open its folder", partial(open_in_system, Path(key).parent))] * (not stop.number)
        others += [Way("Add to your lessons", partial(add_file, file))] * (stop.file in held.visiting)
        others += [Way("Take off the list", partial(forget_file, file))] * (stop.file in held.added)
        if stop.listing.faults or stop.kind == "course":
            return others
        standing = stop.standing(self.window.progress)
        words = "Learn it" if not standing.done else "Go on" if standing.done < standing.steps else "Do it again"
        learn = Way("Try it alone" if self.for_class else words, partial(go, to.Lesson(key, self.rules, stop.course)))
        host = Way("Host a class", partial(go, to.HostedLesson(key, self.rules, course=stop.course)), keys.HOST)
        sheet = Way("Worksheet", lambda: self.window.open(WorksheetDialog(self.window, key, self.rules)), keys.EXPORT)
        return [*((host, learn) if self.for_class else (learn, host)), sheet, *others]

    def _press(self, stop: Stop) -> None:
        """The first press chooses a stop, and the second opens it."""
        if stop == self.atlas.chosen and stop.kind in ("lesson", "battle") and not stop.listing.faults:
            self._ways(stop)[0].press()
        else:
            self.atlas.choose(stop)

    def _turn(self, step: float) -> None:
        if (page := clamp(self.atlas.page + round(step), 0, len(self.atlas.pages) - 1)) != self.atlas.page:
            self.atlas.turn_to(int(page))

    def actions(self) -> Actions:
        ways = self._ways(self.atlas.chosen)
        return {
            CONFIRM: ways[0].press,
            **{way.hotkey: way.press for way in ways if way.hotkey},
            **{arrow: partial(self.atlas.steer, *way) for arrow, way in ARROWS.items()},
            keys.PREVIOUS_PAGE: partial(self._turn, -1),
            keys.NEXT_PAGE: partial(self._turn, 1),
        }

    def draw(self, ui: Frame) -> None:
        atlas, progress, stop = self.atlas, self.window.progress, self.atlas.chosen
        draw_backdrop(ui, 0, OWN_SKY if atlas.page else STOCK_SKY)
        page = screen_areas(ui)[1].placed(WIDEST_PAGE)
        left, right = page.columns(FILL, clamp(page.width * PANEL_SHARE, *PANEL_WIDTH))
        sky, foot = left.rows(FILL, Height.BUTTON, gap=Space.GAP)
        left_off = self._left_off.latest
        notice, panel = right.rows(CLASS_NOTICE if left_off else 0, FILL, gap=Space.GAP)
        draw_briefing(ui, panel, stop, stop.standing(progress), self._ways(stop), self._note(stop))
        if left_off:
            take_up = to.HostedLesson(left_off.title, self.rules, kept=left_off.path)
            draw_left_off(ui, notice, left_off, partial(self.window.go, take_up))
        ui.zone("chart", sky, scroll=lambda steps: self._turn(-steps))
        standings = [each.standing(progress) for lane in atlas.chart.lanes for each in (*lane.stops, *lane.whole)]
        draw = partial(draw_chart, ui, sky, atlas.chart, progress, self._press)
        ui.keep("chart", sky.inset(-Space.GAP), (atlas.chart, standings), draw)
        if stops_of(atlas.chart.lanes) == [NEW_LESSON]:
            draw_sample(ui, sky.rows(FILL, Fill(2))[1])
        self._draw_tabs(ui, foot)
        self._draw_title(ui)

    def _note(self, stop: Stop) -> str:
        if stop == NEW_LESSON:
            return f"Your folder is {lessons_folder()}"
        path = Path(stop.listing.key)
        if not path.is_absolute():
            return ""
        return path.name if path.parent == lessons_folder() else str(path)

    def _draw_tabs(self, ui: Frame, row: Box) -> None:
        atlas, held = self.atlas, self.atlas.held
        own = [*held.loose, *(lesson for shelf in held.courses for lesson in shelf.lessons)]
        count = len({each.key for each in own if not number_of(each.key)})
        stock, yours, _, pages = row.trimmed(left=Space.TIGHT).columns(TAB, TAB, FILL, PAGER, gap=Space.GAP)
        tab = partial(button, ui, size=Type.LARGE, colour=TEXT)
        tab("courses", stock, "The courses", partial(atlas.turn_to, 0), chosen=not atlas.page)
        words = f"Your lessons · {count:,}" if count else "Your lessons"
        tab("your lessons", yours, words, partial(atlas.turn_to, 1), chosen=bool(atlas.page))
        if any(each.faults for each in (*own, *(shelf.course for shelf in held.courses))):
            badge(ui, "!", (yours.right, yours.centre_y), CASUALTY)
        if atlas.page and len(atlas.pages) > 2:
            pager(ui, pages, atlas.page - 1, len(atlas.pages) - 1, self._turn)

    def _draw_title(self, ui: Frame) -> None:
        words, sandbox, reports = title_end(ui).placed(height=Height.BUTTON).columns(FILL, SANDBOX, REPORTS)
        button(ui, "range sandbox", sandbox, "Range sandbox", partial(self.window.go, to.Sandbox(self.rules)))
        button(ui, "reports", reports, "Reports", partial(self.window.go, to.Reports()))
        note = "Choose the lesson. Students answer on phones" if self.for_class else "Alone, with a class, or on paper"
        note = f"under {self.rules.name}" if self.rules else note
        screen_title(ui, "Host a class" if self.for_class else "Learn", note, self.window.back, words.right)
