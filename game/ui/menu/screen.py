"""The main menu."""

from contextlib import suppress
from functools import partial
from math import ceil

from game.errors import UserError
from game.runs.folders import run_files, runs_folder
from game.storage.folders import newest_first, saves_folder
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.firing_ships import draw_battle
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.easing import clamp
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Screen
from game.ui.kit.theme import EDGE, MUTED, PANEL, PLAYER, TEXT, mix
from game.ui.kit.widgets import button, primary_button

WIDEST_PAGE = 2200
MENU_WIDTH, MENU_SHARE = (630, 860), 0.4375
"""Its least and most, and its share of the page between them."""
MENU_HEIGHT = 740, 900
MARGIN_SHARE = 0.1
"""Of what the menu leaves, the part that lies to its left."""
NAME_TYPE, NAME_ROW, MOTTO_ROW = 76, 88, 66
GAP, ENTRY_INSET, STAR_DRIFT = 10, 22, 60
CONTINUE = Fill(1.7)
HOST = "Host", "A battle or a class, on phones", to.HostSetup()
ENTRIES: tuple[tuple[str, str, to.Destination], ...] = (
    ("Campaign", "Bring one ship and its crew home", to.SetOut()),
    ("Duel", "Pick a ship and an opponent", to.DuelSetup()),
    HOST,
    ("Learn", "Lessons, alone or with a class", to.Learn()),
    ("Missions", "Build a fleet for the job, and win medals", to.Missions()),
    ("Skirmish", "Set up any battle, for one player or two", to.Skirmish()),
    ("Shipyard", "Design a ship and its crew", to.Shipyard()),
    ("Fleet battles", "Command squadrons against the computer", to.Library("fleets")),
    ("Firefights", "Landing parties, on the ground", to.Library("firefights")),
    ("Demos", "Watch battles that explain themselves", to.Library("demos")),
    ("The lab", "Turn a number, and see who wins", to.Lab()),
    ("Saved games", "Go on where you left off", to.Library("saves")),
    ("Recent battles", "Replay, export, or take command again", to.Library("records")),
)


def _latest_save() -> to.SavedRun | to.SavedBattle | None:
    saves: list[to.SavedRun | to.SavedBattle] = [to.SavedRun(path) for path in run_files(runs_folder())[:1]]
    saves += [to.SavedBattle(path) for path in newest_first(saves_folder(), "*.json")[:1]]
    with suppress(OSError):  # another copy of the game has just ended one
        saves.sort(key=lambda each: -each.path.stat().st_mtime_ns)
    return next(iter(saves), None)


class MenuScreen(Screen):
    """It draws without any content, which is loaded only when something is chosen, so that the game starts quickly."""

    def __init__(self, window: GameWindow, welcome: bool = False) -> None:
        self.window, self._welcoming = window, welcome
        self.resume()

    def resume(self) -> None:
        self.latest = _latest_save()

    def update(self, seconds: float) -> None:
        """Offer the first battle, once."""
        window = self.window
        if self._welcoming and not window.progress.welcomed:
            words = "New here? A guided duel shows you the whole game in a few minutes. It is also under Learn."
            window.open(
                Dialog("Welcome aboard", words, [("Fight your first battle", self._guide), ("Not now", window.close)])
            )
            window.progress.welcomed = True
            with suppress(UserError):  # at worst it is offered again
                window.progress.save()

    def _guide(self) -> None:
        self.window.go(to.Learn())
        self.window.go(to.FirstBattle())

    def _help(self) -> None:
        from game.content.rulesets import stock_ruleset
        from game.ui.common.help import Help

        self.window.open(Help(stock_ruleset("standard"), self.window.close))

    def _first(self) -> None:
        self.window.go(self.latest or to.SetOut())

    def actions(self) -> Actions:
        return {keys.HELP: self._help, CONFIRM: self._first}

    def draw(self, ui: Frame) -> None:
        draw_backdrop(ui, ui.clock * STAR_DRIFT)
        page = ui.whole.placed(WIDEST_PAGE)
        width = clamp(page.width * MENU_SHARE, *MENU_WIDTH)
        _, column, stage = page.columns((page.width - width) * MARGIN_SHARE, width, FILL, gap=0)
        draw_battle(ui, stage, ui.clock)
        menu = column.inset(0, Space.WIDE).placed(height=clamp(ui.height * 0.7, *MENU_HEIGHT))
        masthead, entries, others = menu.rows(NAME_ROW + MOTTO_ROW, FILL, Height.LARGE_BUTTON, gap=GAP)
        _draw_masthead(ui, masthead)
        self._draw_entries(ui, entries)
        self._draw_others(ui, others)

    def _draw_entries(self, ui: Frame, box: Box) -> None:
        """The first row has the primary button and, beside Continue, the entry that would be the odd one out."""
        first, *rows = box.equal_rows(ceil(len(ENTRIES) / 2), GAP)
        entries = list(ENTRIES)
        if self.latest:
            what = "run" if isinstance(self.latest, to.SavedRun) else "battle"
            primary, beside = first.columns(CONTINUE, FILL, gap=GAP)
            primary_button(ui, "continue", primary, f"Continue your {what}", self._first)
            self._draw_entry(ui, beside, *entries.pop(entries.index(HOST)))
        else:
            name, *_ = entries.pop(0)
            primary_button(ui, name.lower(), first, name, self._first)
        for entry, cell in zip(entries, (cell for row in rows for cell in row.equal_columns(2, GAP)), strict=True):
            self._draw_entry(ui, cell, *entry)

    def _draw_entry(self, ui: Frame, box: Box, name: str, note: str, where: to.Destination) -> None:
        lit = ui.zone(name.lower(), box, partial(self.window.go, where))
        ui.panel(box, mix(PANEL, PLAYER, 0.12) if lit else PANEL, PLAYER if lit else EDGE)
        words = box.trimmed(left=ENTRY_INSET, right=Space.GAP).placed(height=Height.ROW + Height.LINE)
        name_row, note_row = words.rows(Height.ROW, Height.LINE, gap=0)
        ui.label(name.upper(), name_row, Type.LEAD, TEXT, "heading")
        ui.label(note, note_row, colour=MUTED)

    def _draw_others(self, ui: Frame, row: Box) -> None:
        others: list[tuple[str, Callback]] = [
            ("How to play", self._help),
            ("The rules", self.window.open_reference),
            ("Settings", partial(self.window.go, to.Settings())),
            ("Quit", self.window.quit),
        ]
        for (name, press), cell in zip(others, row.equal_columns(len(others), GAP), strict=True):
            button(ui, name.lower(), cell, name, press, size=Type.LARGE)


def _draw_masthead(ui: Frame, box: Box) -> None:
    name, rule, motto = box.rows(NAME_ROW, Space.HAIR, Height.LARGE_BUTTON, gap=0)
    ui.label("RANGEBAND", name.moved(-Space.TIGHT, -Space.TIGHT), NAME_TYPE, TEXT, "heading")
    ui.fill(rule, PLAYER)
    ui.label("Plot in secret. Win the range. Hold your nerve.", motto, Type.HEADING, MUTED)
