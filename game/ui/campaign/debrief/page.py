"""The page after a battle."""

from functools import partial

from game.campaign.choices import Choice, GoOn, Promote
from game.campaign.officers import Promotion, promotion_due
from game.campaign.play import must_sell
from game.campaign.stages import Debrief, Service
from game.campaign.telling import debrief as telling
from game.campaign.telling.debrief import Report
from game.runs.live import LiveRun
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.scenery.aftermath import paint_aftermath
from game.ui.campaign.debrief import banner, cards
from game.ui.campaign.debrief.field import field_of
from game.ui.campaign.debrief.promotion import draw_promotion, options_of
from game.ui.campaign.debrief.spoils import draw_spoils
from game.ui.campaign.page import Page
from game.ui.common.badges import lit_panel
from game.ui.common.scenery import Backdrop, draw_scenery
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp, ease_out, ramp
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space
from game.ui.kit.theme import CASUALTY, GOLD, SHIELD, TEXT, WHITE, mix
from game.ui.kit.widgets import link, link_width, primary_button

INKS = {"won": mix(GOLD, WHITE, 0.5), "failed": SHIELD, "fled": TEXT, "destroyed": CASUALTY, "taken": CASUALTY}
TITLE, CARDS = (0.12, 84, 116), (0.32, 256, 300)
"""A share of the window's height, and the least and the most that it may come to."""
PRIMARY, FACE_BESIDE_A_PROMOTION, PROMOTION = 240, 176, Fill(20, 780, 900)
FILL_AFTER, FILL_STAGGER, FILL_SECONDS = 0.4, 0.15, 0.9
REPLAY, HINT = "Replay", 360


def _height(ui: Frame, part: tuple[float, float, float]) -> float:
    share, least, most = part
    return clamp(ui.height * share, least, most)


class DebriefPage(Page):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        run = self.run
        assert isinstance(run.stage, Debrief)
        self.stage, self.log = run.stage, run.battles[-1]
        self.verdict, self.field = telling.verdict(run, self.stage), field_of(run, self.stage)
        self.story = telling.story(run, self.stage)
        self.parting, self.reports = telling.parting(run, self.log), telling.reports(run, self.stage)
        self.any_promotion = not self.stage.ending and bool(promotion_due(run))
        """The cards keep their shape when the last has been made."""
        self.makes_room = False
        """A module that there is no slot for waits until the page has been read."""
        self.age = 0.0
        self.picked: Promote | None = None
        self.promoting = False
        """Whether the person has turned to the promotions. A wide window shows them from the start."""

    @property
    def due(self) -> Promotion | None:
        return None if self.stage.ending or must_sell(self.run) else promotion_due(self.run)

    def update(self, seconds: float) -> None:
        self.age += seconds

    def actions(self) -> Actions:
        picks = {key: partial(self._mark, choice) for key, choice in options_of(self.due).items()} if self.due else {}
        return {**picks, CONFIRM: self._go_on, keys.RETRY: self._watch}

    def _mark(self, choice: Promote) -> None:
        self.picked, self.promoting = choice, True

    def _pick(self, choice: Promote) -> None:
        """A second press takes it."""
        if choice == self.picked:
            self._go_on()
        else:
            self._mark(choice)

    def _go_on(self) -> None:
        """Nothing is taken that was not first marked."""
        if must_sell(self.run):
            self.makes_room = True
        elif self.picked:
            self.choose(self.picked)
            self.picked, self.window.controls.focus = None, None
            self.window.speaker.play("success")
        elif due := self.due:
            self._mark(next(iter(options_of(due).values())))
        else:
            self.choose(GoOn())

    def _watch(self, turn: int = 0) -> None:
        self.window.go(to.RunReplay(self.live, len(self.run.battles) - 1, turn))

    def likely_choice(self) -> Choice | None:
        return None if self.due else GoOn()

    def _layout(self, ui: Frame) -> tuple[list[Box], bool]:
        """The title, the stage, the story, the cards and the foot; and whether the cards lie on their sides."""
        page = ui.whole.inset(Space.MARGIN, Space.GUTTER)
        story_height = banner.story_height(ui, *self.story, page.width)
        lying = not self.any_promotion and len(self.reports) * (cards.LYING.least + Space.GAP) <= page.width
        row = cards.LYING_HEIGHT if lying else _height(ui, CARDS)
        return list(page.rows(_height(ui, TITLE), FILL, story_height, row, Height.PRIMARY_BUTTON)), lying

    def backdrop(self, ui: Frame) -> Backdrop:
        (_, stage, *_), _ = self._layout(ui)
        shares = 0, stage.y / ui.height, 1, stage.height / ui.height
        return (self.field, shares), partial(paint_aftermath, self.field, shares)

    def draw(self, ui: Frame) -> None:
        run, ((title, stage, story, row, foot), lying) = self.run, self._layout(ui)
        draw_scenery(ui, ui.whole, *self.backdrop(ui))
        clear, won = banner.rival_room(title) + Space.GAP if self.parting else 0, self.verdict == "won"
        headline = telling.HEADLINES[self.verdict]
        banner.draw_verdict(ui, title, telling.occasion(run, self.log), headline, INKS[self.verdict], won, clear)
        if self.parting:
            banner.draw_parting(ui, title, self.parting, telling.rival_fate(self.stage, self.log))
        banner.draw_story(ui, story, *self.story)
        self._draw_crew(ui, row, lying)
        self._draw_foot(ui, foot)
        self._offer_hints(stage)

    def _shown(self, due: Promotion | None) -> list[Report]:
        """Someone who was not in the battle may be due a promotion too."""
        if due and all(each.officer.id != due.officer.id for each in self.reports):
            return [*self.reports, Report(due.officer, Service(due.officer.id), "Stayed aboard", 0, None, False)]
        return self.reports

    def _draw_crew(self, ui: Frame, row: Box, lying: bool) -> None:
        run, due, may_rise = self.run, self.due, not self.stage.ending
        reports = self._shown(due)
        roomy = PROMOTION.least + (len(reports) - 1) * (cards.SLIM_UNDER + Space.GAP) <= row.width
        rising = due.officer.id if due and (roomy or self.promoting) else None
        card = cards.LYING if lying else Fill(4, cards.SLIM_UNDER if roomy else 0, cards.WIDEST)
        sizes = [PROMOTION if each.officer.id == rising else card for each in reports]
        boxes = row.columns(*sizes, gap=Space.GAP)
        for place, (report, box) in enumerate(zip(reports, boxes, strict=True)):
            box = box.moved((row.right - boxes[-1].right) / 2)
            filled = ease_out(ramp(self.age, FILL_AFTER + place * FILL_STAGGER, FILL_SECONDS))
            if due and report.officer.id == rising:
                lit_panel(ui, box, GOLD)
                box, choices = box.columns(FACE_BESIDE_A_PROMOTION, FILL, gap=Space.TIGHT)
                choices = choices.trimmed(top=Space.TIGHT, right=cards.PADDING, bottom=cards.PADDING)
                draw_promotion(ui, run, due, choices, self.picked, self._pick)
            else:
                is_next = due and report.officer.id == due.officer.id
                cards.draw_card_panel(ui, run, report, box, may_rise, self._go_on if is_next else None)
            cards.draw_officer(ui, run, report, box, filled, self.stage.ending, self._watch)

    def _draw_foot(self, ui: Frame, foot: Box) -> None:
        spoils, replay, primary = foot.columns(FILL, link_width(ui, REPLAY, keys.RETRY), PRIMARY, gap=Space.MARGIN)
        words = "Promote" if self.picked else "Promotion" if self.due else "Continue"
        primary_button(ui, "go on", primary, "Make room" if must_sell(self.run) else words, self._go_on)
        link(ui, REPLAY, keys.RETRY, replay.anchor("right"), self._watch)
        draw_spoils(ui, self.run, self.stage, spoils)

    def _offer_hints(self, stage: Box) -> None:
        if self.stage.ending:
            return
        kinds = {each.kind for each in self.stage.happenings}
        hints = {
            "scar": ("scarred" in kinds, "A scar stays. An officer who has one can die of the next wound."),
            "wound": ("recovered" in kinds, "Whoever was knocked out rolls a die afterwards, and a low roll scars."),
            "promotion": (bool(self.due), "A trait is strong at one thing; a die always helps. Either is for good."),
            "flight": (self.verdict == "fled", "Running saves the ship, but forfeits the reward and loses a jump."),
            "experience": (True, "Officers learn by carrying out orders. A full bar is a promotion."),
        }
        for key, (matters, sentence) in hints.items():
            if matters:
                self.hint(
                    f"debrief {key}", sentence, stage.placed(max(HINT, stage.width / 4), across="left"), "left", "top"
                )
