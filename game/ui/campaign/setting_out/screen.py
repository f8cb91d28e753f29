"""Set out: a flagship, its crew, a difficulty and a seed. The defaults are ready, so one Enter begins."""

from collections.abc import Hashable
from functools import partial

from game import limits
from game.campaign.content.sectors import DIFFICULTIES, DifficultyName
from game.campaign.designs import escort_class, flagship_class
from game.campaign.folders import campaigns
from game.campaign.loading import load_campaign
from game.campaign.run import Officer
from game.host.match import fresh_seed
from game.runs.hall import Hall
from game.runs.live import LiveRun
from game.runs.seeds import daily_seed
from game.runs.shelf import survivors, unfinished_runs
from game.text import counted
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.scenery.departure import Departure, paint_departure
from game.ui.campaign.setting_out.crew import Survivors, draw_crew
from game.ui.campaign.setting_out.draft import Draft
from game.ui.campaign.setting_out.flagships import draw_flagship_cards, draw_flagship_sheet
from game.ui.common.faces import class_model
from game.ui.common.number_prompt import ask_number
from game.ui.common.scenery import Paint, draw_scenery, paint_ahead
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.easing import clamp
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.picker import Picker
from game.ui.kit.prompt import Prompt
from game.ui.kit.screen import Screen
from game.ui.kit.theme import GOLD, MUTED, PLAYER, TEXT
from game.ui.kit.widgets import button, choices, heading, link, primary_button, says

WIDEST_PAGE, TITLE_TYPE, TITLE_ROW, MASTHEAD = 2000, 40, 46, 72
CARDS, SHEET, FOOT = (270, 330), (360, 440), (196, 232)
"""The least and the most of each."""
SEED_BUTTON, ROOMY_FOOT = 72, 222


class SetOutScreen(Screen):
    def __init__(self, window: GameWindow, asked: to.SetOut) -> None:
        self.window, self.campaigns = window, list(campaigns())
        self.hall, self.unfinished = Hall.opened(window.report), unfinished_runs()
        seed = fresh_seed() if asked.seed is None else asked.seed
        self._open(asked.difficulty or self.hall.difficulty, seed, asked.name)

    def _open(self, difficulty: DifficultyName, seed: int, reference: str) -> None:
        campaign = load_campaign(reference)
        self.reference, self._unpainted = reference or campaign.name, list(campaign.book.flagships)
        self.draft = Draft(campaign, self.hall.deeds_in(campaign.name), survivors(campaign.name), difficulty, seed)

    def actions(self) -> Actions:
        flagships = zip(keys.NUMBERS, self.draft.campaign.book.flagships, strict=False)
        return {CONFIRM: self._begin, **{number: partial(self.draft.choose, key) for number, key in flagships}}

    def _begin(self) -> None:
        if lock := self.draft.lock(self.draft.flagship):
            self.window.tell("This ship is locked", lock.text)
        else:
            self.window.go_instead(to.CampaignRun(LiveRun.start(self.draft.run(), self.window.report)))

    def _rename_ship(self) -> None:
        name = self.draft.preview.flagship.name
        self.window.open(Prompt(self.window, "Name the ship", name, self.draft.rename_ship, limits.TYPED_NAME))

    def _rename(self, officer: Officer) -> None:
        rename = partial(self.draft.rename, officer)
        self.window.open(Prompt(self.window, "Name this officer", officer.name, rename, limits.TYPED_NAME))

    def _set_seed(self, seed: int) -> None:
        self.draft.seed = seed

    def _set_difficulty(self, title: str) -> None:
        self.draft.difficulty = next(each for each in DIFFICULTIES if each.title() == title)

    def _pick_campaign(self) -> None:
        choose = partial(self._open, self.draft.difficulty, self.draft.seed)
        self.window.open(
            Picker(self.window, "Campaign", {each: each for each in self.campaigns}, self.reference, choose)
        )

    def draw(self, ui: Frame) -> None:
        page = ui.whole.placed(WIDEST_PAGE).inset(Space.WIDE, Space.MARGIN)
        sheet_width = clamp(page.width * 0.28, *SHEET)
        masthead, middle, foot = page.rows(MASTHEAD, FILL, clamp(page.height * 0.26, *FOOT))
        cards, stage, sheet = middle.columns(clamp(page.width * 0.21, *CARDS), FILL, sheet_width)
        crew, terms = foot.columns(FILL, sheet_width, gap=Space.WIDE)
        self._draw_scene(ui, stage)
        draw_flagship_cards(ui, cards, self.draft)
        draw_flagship_sheet(ui, sheet, self.draft, self._rename_ship)
        self._draw_crew(ui, crew)
        self._draw_terms(ui, terms)
        self._draw_masthead(ui, masthead)

    def _departure(self, flagship: str) -> Departure:
        campaign = self.draft.campaign
        escorts = (
            class_model(campaign, escort_class(campaign, each)) for each in campaign.book.flagships[flagship].escorts
        )
        model = class_model(campaign, flagship_class(campaign, flagship))
        return Departure(model, tuple(escorts), bool(self.draft.lock(flagship)))

    def _draw_scene(self, ui: Frame, stage: Box) -> None:
        """Once it is in view, the other flagships' are begun, one a frame."""
        shares = stage.x / ui.width, stage.y / ui.height, stage.width / ui.width, stage.height / ui.height

        def picture(flagship: str) -> tuple[Hashable, Paint]:
            departure = self._departure(flagship)
            return (departure, shares), partial(paint_departure, departure, shares)

        if draw_scenery(ui, ui.whole, *picture(self.draft.flagship)) == 1 and self._unpainted:
            paint_ahead(ui, ui.whole, *picture(self._unpainted.pop(0)))

    def _draw_masthead(self, ui: Frame, box: Box) -> None:
        book, window = self.draft.campaign.book, self.window
        title, note = box.rows(TITLE_ROW, FILL, gap=0)
        ways: list[tuple[str, str, Callback]] = [("hall", "Hall of runs", partial(window.go, to.Hall()))]
        if len(self.campaigns) > 1:
            ways.append(("campaigns", "Other campaigns", self._pick_campaign))
        if self.unfinished:
            damaged = sum(not each.summary for each in self.unfinished)
            words = counted(len(self.unfinished), "unfinished run") + f", {damaged} unreadable" * bool(damaged)
            ways.append(("unfinished", words, partial(window.go_instead, to.Library("saves"))))
        right = link(ui, "Back", BACK, title.anchor("right"), window.back) - Space.GUTTER
        for key, words, press in ways:
            left = right - ui.text_width(words, face="strong") - Space.LOOSE - Space.GAP
            cell = title.between(left, right - Space.GAP).placed(height=Height.SMALL_BUTTON)
            button(ui, key, cell, words, press, chosen=key == "unfinished", colour=GOLD)
            right = left
        ui.label(book.title.upper(), title.between(title.x, right - Space.GUTTER), TITLE_TYPE, TEXT, "heading")
        ui.label(book.description, note, Type.LARGE, MUTED)

    def _draw_crew(self, ui: Frame, box: Box) -> None:
        head, faces = box.rows(Height.SMALL_BUTTON, FILL, gap=Space.TIGHT)
        end = heading(ui, "Your officers", head.anchor("left"), PLAYER) + Space.GUTTER
        end = ui.label("Choose one to rename", head.between(end, head.right), Type.SMALL, MUTED) + Space.WIDE
        draw_crew(ui, faces, self.draft, self._rename)
        if self.draft.survivors:
            words = "Change your veteran" if self.draft.veteran else "Bring a survivor of your last run"
            cell = head.between(end, end + ui.text_width(words, face="strong") + Space.LOOSE).inset(0, Space.HAIR)
            choose = partial(self.window.open, Survivors(self.window, self.draft))
            button(ui, "survivors", cell, words, choose, chosen=not self.draft.veteran, colour=GOLD)

    def _draw_terms(self, ui: Frame, box: Box) -> None:
        draft, row = self.draft, Height.SMALL_BUTTON
        title, levels, note, seeds, begin = box.rows(
            Type.LEAD if box.height > ROOMY_FOOT else 0, row, FILL, row, Height.PRIMARY_BUTTON, gap=Space.GAP
        )
        if title.height:
            heading(ui, "Difficulty", title.anchor("left"), PLAYER)
        titles = [each.title() for each in DIFFICULTIES]
        choices(ui, "difficulty", levels, titles, draft.difficulty.title(), self._set_difficulty, Type.CONTROL)
        ui.prose(getattr(draft.campaign.book.difficulties, draft.difficulty).text, note, Type.BODY, MUTED)
        self._draw_seed(ui, seeds)
        locked = bool(draft.lock(draft.flagship))
        primary_button(ui, "set out", begin, "Locked" if locked else "Set out", self._begin, muted=locked)

    def _draw_seed(self, ui: Frame, box: Box) -> None:
        seed, today = self.draft.seed, daily_seed()
        typed, fresh, daily = box.columns(FILL, SEED_BUTTON, SEED_BUTTON, gap=Space.TIGHT)
        ask = partial(ask_number, self.window, "Seed", seed, (0, limits.SEED), self._set_seed)
        tip = says("Seed", "A seed and a difficulty give everyone the same sectors. Choose this to type one.")
        button(ui, "seed", typed, f"Seed {seed}", ask, tip=tip)
        button(ui, "random seed", fresh, "Random", lambda: self._set_seed(fresh_seed()))
        tip = says("Today's seed", "Everyone who plays it today crosses the same sectors.")
        button(ui, "daily seed", daily, "Daily", partial(self._set_seed, today), chosen=seed == today, tip=tip)
