"""What came of a choice: the dice, if there were any, then the words and what changed."""

from functools import partial

from game.campaign.choices import Choice, GoOn
from game.campaign.content.things import Thing
from game.campaign.stages import AfterEvent
from game.campaign.words import Line, happening_lines
from game.runs.live import LiveRun
from game.ui.campaign.meeting.event import event_backdrop, event_head
from game.ui.campaign.meeting.gains import people_in, things_in
from game.ui.campaign.meeting.setting import (
    Block,
    Sizes,
    areas,
    draw_column,
    fitted,
    footer_of,
    height_of,
    prose_block,
    with_names,
)
from game.ui.campaign.meeting.throw import Throw
from game.ui.campaign.page import Page
from game.ui.campaign.parts.lines import draw_lines, lines_height
from game.ui.campaign.parts.strip import draw_strip
from game.ui.campaign.parts.things import draw_thing, thing_height
from game.ui.common.faces import face_of
from game.ui.common.portrait import draw_portrait
from game.ui.common.scenery import draw_scenery
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Size
from game.ui.kit.metrics import Space
from game.ui.kit.theme import MUTED
from game.ui.kit.widgets import primary_button

MOST_FACES, TRAY = 2, 56
"""The dice's panel is `TRAY` taller than a card's face."""


class OutcomePage(Page):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        assert isinstance(self.run.stage, AfterEvent)
        self.stage, self.age = self.run.stage, 0.0
        self.throw = Throw(self.run, self.stage) if self.stage.faces else None
        window.speaker.play("dice" if self.throw else "card")

    @property
    def rolling(self) -> bool:
        return self.throw is not None and self.age < self.throw.seconds

    def update(self, seconds: float) -> None:
        was_rolling = self.rolling
        self.age += seconds
        if was_rolling and not self.rolling:
            self.window.speaker.play("success" if self.stage.passed else "failure")

    def actions(self) -> Actions:
        return {CONFIRM: self.go_on}

    def likely_choice(self) -> Choice | None:
        return None if self.rolling else GoOn()

    def go_on(self) -> None:
        """While the dice are in the air, it only lands them."""
        if self.throw and self.rolling:
            self.update(self.throw.seconds)
        else:
            self.choose(GoOn())

    def _changes(self, ui: Frame, width: float, sizes: Sizes) -> Block:
        run, stage = self.run, self.stage
        lines = happening_lines(run, stage.happenings)
        if stage.fight:
            lines.append(Line(f"{'A landing' if stage.fight.kind == 'landing' else 'A battle'} follows"))
        named = [each for each in run.officers if each.name in stage.names and each.name in stage.text]
        people = (people_in(run, stage.happenings) or ([] if self.throw else named))[:MOST_FACES]
        parts: list[Size] = [*(sizes.face for _ in people), FILL]
        room = Box(0, 0, width, 0).columns(*parts)[-1].width
        listed = lines_height(ui, lines, room, sizes.label)

        def draw(box: Box) -> None:
            *frames, words = box.columns(*parts)
            draw_lines(ui, lines, words.placed(height=listed), sizes.label)
            for officer, frame in zip(people, frames, strict=True):
                draw_portrait(ui, frame._replace(height=sizes.face), face_of(run, officer))

        return Block(max(listed, sizes.face * bool(people)), draw)

    def _blocks(self, ui: Frame, width: float, sizes: Sizes) -> list[Block]:
        run, stage, gap = self.run, self.stage, Block(sizes.gap)
        blocks = event_head(ui, run, stage.title, width, sizes)
        blocks += [prose_block(ui, [(stage.label, MUTED)], width, sizes.label), gap]
        if self.throw:
            blocks += [Block(sizes.face * 0.8 + TRAY, partial(self.throw.draw, ui, age=self.age)), gap, gap]
        told = [prose_block(ui, with_names(stage.text, stage.names), width, sizes.prose), gap]
        told.append(self._changes(ui, width, sizes))
        told += [self._thing_block(ui, thing, width) for thing in things_in(run, stage.happenings)[:1]]
        return blocks + ([Block(height_of(told))] if self.rolling else told)

    def _thing_block(self, ui: Frame, thing: Thing, width: float) -> Block:
        """What a new thing does."""

        def draw(box: Box) -> None:
            card = box.trimmed(top=Space.GAP)
            ui.panel(card)
            draw_thing(ui, self.run.book, thing, card.inset(Space.GAP))

        return Block(thing_height(ui, self.run.book, thing, width - 2 * Space.GAP) + 3 * Space.GAP, draw)

    def draw(self, ui: Frame) -> None:
        words, _, button = footer_of(areas(ui)[1])
        draw_scenery(ui, ui.whole, *event_backdrop(ui, self.run, self.stage.key))
        draw_column(fitted(partial(self._blocks, ui, words.width), words.height), words)
        primary_button(ui, "continue", button, "Skip" if self.rolling else "Continue", self.go_on)
        if not self.rolling:  # the strip would give the outcome away
            draw_strip(ui, self.window, self.live)
