"""An event, and its choices."""

from functools import partial

from game.campaign.casting import filled, names_in
from game.campaign.choices import Answer
from game.campaign.meetings import Offer, offers
from game.campaign.run import Run
from game.campaign.stages import InEvent
from game.runs.live import LiveRun
from game.ui import keys
from game.ui.campaign.meeting.cards import card_block
from game.ui.campaign.meeting.setting import (
    LAST_RESORT,
    SIZES,
    Block,
    Sizes,
    areas,
    backdrop_of,
    caption_width,
    draw_column,
    draw_over_picture,
    fitted,
    head_blocks,
    height_of,
    prose_block,
    with_names,
)
from game.ui.campaign.page import Page
from game.ui.campaign.parts.sittings import sitting_of, stock_model
from game.ui.campaign.parts.strip import draw_strip
from game.ui.common.scenery import Backdrop, draw_scenery
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions

GAMBLES = "A gamble is one real roll by the officer shown. The ring is the exact chance that it passes."
SURE = "A choice with no dice does just what its card says."


def event_backdrop(ui: Frame, run: Run, key: str) -> Backdrop:
    picture = run.book.events[key].picture
    other = stock_model(picture.faction or run.region.faction, picture.size)
    company = (other,) * (picture.count - 1) if picture.count else None
    sitting = sitting_of(run, picture.subject, picture.light, other)
    return backdrop_of(ui, sitting._replace(company=company, adrift=picture.adrift))


def event_head(ui: Frame, run: Run, title: str, width: float, sizes: Sizes) -> list[Block]:
    distress = run.here.kind == "distress"
    kicker = " · ".join(["Distress call"] * distress + [run.here.name, run.region.name])
    return head_blocks(ui, "distress" if distress else "unknown", kicker, title, width, sizes)


class EventPage(Page):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        assert isinstance(self.run.stage, InEvent)
        self.stage = self.run.stage
        self._offered = self.run, offers(self.run, self.stage)

    @property
    def offers(self) -> list[Offer]:
        if self._offered[0] is not self.run:
            self._offered = self.run, offers(self.run, self.stage)
        return self._offered[1]

    def actions(self) -> Actions:
        cards = zip(keys.NUMBERS, self.offers, strict=False)
        return {key: partial(self.choose, Answer(offer.option)) for key, offer in cards if not offer.lacks}

    def backdrop(self, ui: Frame) -> Backdrop:
        return event_backdrop(ui, self.run, self.stage.key)

    def _story(self, ui: Frame, width: float, sizes: Sizes) -> list[Block]:
        run, cast = self.run, dict(self.stage.cast)
        event = run.book.events[self.stage.key]
        text = with_names(filled(run, event.text, cast), names_in(run, cast).values())
        head = event_head(ui, run, filled(run, event.title, cast), width, sizes)
        return [*head, prose_block(ui, text, width, sizes.prose), Block(sizes.gap / 2)]

    def _cards(self, ui: Frame, width: float, sizes: Sizes) -> list[Block]:
        return [
            card_block(ui, self.run, offer, place, width, sizes, partial(self.choose, Answer(offer.option)))
            for place, offer in enumerate(self.offers)
        ]

    def draw(self, ui: Frame) -> None:
        """Where the column cannot hold both, the story lies over the picture."""
        stage, column = areas(ui)
        draw_scenery(ui, ui.whole, *self.backdrop(ui))
        width = column.width
        blocks = fitted(
            lambda sizes: self._story(ui, width, sizes) + self._cards(ui, width, sizes), column.height, SIZES
        )
        if height_of(blocks) > column.height:
            story = fitted(partial(self._story, ui, caption_width(stage)), stage.height * 0.7, (SIZES[-1], LAST_RESORT))
            stage = draw_over_picture(ui, story, stage)
            blocks = fitted(partial(self._cards, ui, width), column.height)
        draw_column(blocks, column)
        if any(offer.wager for offer in self.offers):
            self.hint("gamble", GAMBLES, stage, down="top")
        self.hint("sure choice", SURE, stage, down="top")
        draw_strip(ui, self.window, self.live)
