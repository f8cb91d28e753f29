"""A gamble's dice as they land, and what they came to."""

from game.campaign.run import Run
from game.campaign.stages import AfterEvent
from game.text import successes
from game.ui.common.faces import face_of
from game.ui.common.portrait import draw_portrait
from game.ui.common.thrown_dice import ThrownDice
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, GOLD, MUTED, PLAYER

APART, LONGEST, PAUSE = 0.14, 1.3, 0.3
"""Seconds between dice, for all of them to be thrown, and before the verdict."""


class Throw:
    def __init__(self, run: Run, stage: AfterEvent) -> None:
        gamble = run.book.events[stage.key].choices[stage.option].gamble
        assert gamble
        assert stage.officer is not None
        self.run, self.stage, self.gamble, self.officer = run, stage, gamble, run.roster[stage.officer]
        self.dice = ThrownDice(run.campaign.rules, stage.dice, stage.faces, min(APART, LONGEST / len(stage.faces)))
        self.seconds = self.dice.seconds + PAUSE

    def draw(self, ui: Frame, box: Box, age: float) -> None:
        stage, over = self.stage, age >= self.seconds
        verdict = GOLD if stage.passed else CASUALTY
        ui.panel(box, edge=verdict if over else EDGE)
        inside = box.inset(Space.GAP)
        picture, words = inside.trimmed(right=Space.GAP).columns(inside.height, FILL, gap=Space.MARGIN)
        face = face_of(self.run, self.officer, "well" if stage.passed or not over else "shaken")
        draw_portrait(ui, picture, face)
        who, tray, tally = words.rows(Height.LINE, FILL, Height.ROW, gap=0)
        spans = (self.officer.name, PLAYER), (f" · {self.gamble.roll.title()}", MUTED)
        ui.spans(spans, who.anchor("left"), Type.LARGE, "strong")
        self.dice.draw(ui, tray, age)
        spans = (successes(self.dice.successes(age)), PLAYER), (f", need {self.gamble.need}", MUTED)
        ui.spans(spans, tally.anchor("left"), Type.LARGE, "strong")
        if over:
            ui.label("PASSED" if stage.passed else "FAILED", tally, Type.TITLE, verdict, "heading", "right")
