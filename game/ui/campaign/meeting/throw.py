"""A gamble's dice as they land, and what they came to."""

import math

from pygame import Vector2

from game.campaign.run import Run
from game.campaign.stages import AfterEvent
from game.rules.dice import is_chance_die, thresholds
from game.text import successes
from game.ui.art.dice import draw_blank_die, draw_hop, draw_tumbling_die
from game.ui.common.faces import face_of
from game.ui.common.portrait import draw_portrait
from game.ui.kit.controls import Frame
from game.ui.kit.easing import ease_out
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, GOLD, MUTED, PLAYER, SPACE

TUMBLE, APART, LONGEST, PAUSE = 0.3, 0.14, 1.3, 0.3
"""Seconds in the air, between dice, for all of them to be thrown, and before the verdict."""
WIDEST_PITCH, MOST_IN_A_ROW = 54, 16


class Throw:
    def __init__(self, run: Run, stage: AfterEvent) -> None:
        gamble = run.book.events[stage.key].choices[stage.option].gamble
        assert gamble
        assert stage.officer is not None
        self.run, self.stage, self.gamble, self.officer = run, stage, gamble, run.roster[stage.officer]
        self.success_on, self.again_on = thresholds(run.campaign.rules, is_chance_die(stage.dice))
        self.apart = min(APART, LONGEST / len(stage.faces))
        self.seconds = self._lands(len(stage.faces) - 1) + PAUSE

    def _lands(self, place: int) -> float:
        return TUMBLE + place * self.apart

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
        self._draw_dice(ui, tray, age)
        landed = sum(face >= self.success_on for place, face in enumerate(stage.faces) if age >= self._lands(place))
        spans = (successes(landed), PLAYER), (f", need {self.gamble.need}", MUTED)
        ui.spans(spans, tally.anchor("left"), Type.LARGE, "strong")
        if over:
            ui.label("PASSED" if stage.passed else "FAILED", tally, Type.TITLE, verdict, "heading", "right")

    def _draw_dice(self, ui: Frame, tray: Box, age: float) -> None:
        faces, sides = self.stage.faces, self.run.campaign.rules.die_sides
        rows = math.ceil(len(faces) / MOST_IN_A_ROW)
        across = math.ceil(len(faces) / rows)
        pitch = min(WIDEST_PITCH, tray.width / across, tray.height / rows)
        cells, size = tray.placed(pitch * across, pitch * rows, "left").grid(across, rows, gap=0), round(pitch * 0.44)
        for place, (face, cell) in enumerate(zip(faces, cells, strict=False)):
            centre, flown = Vector2(cell.centre), 1 + (age - self._lands(place)) / TUMBLE
            if flown >= 1:
                success = face >= self.success_on
                draw_blank_die(ui, sides, centre, size, PLAYER, success, dimmed=False)
                ui.text(
                    str(face), centre, max(Type.LABEL, size * 0.85), SPACE if success else MUTED, "heading", "centre"
                )
                if place % across and faces[place - 1] >= self.again_on and rows == 1:
                    draw_hop(ui, centre, size - Space.GAP, pitch)
            elif flown > 0:
                draw_tumbling_die(ui, sides, centre + Vector2(2, -0.2) * pitch, centre, size, PLAYER, ease_out(flown))
