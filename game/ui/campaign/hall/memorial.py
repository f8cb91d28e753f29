"""A wall of the dead. Each has how they died, and the turn that killed them."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.campaign.run import Officer
from game.campaign.telling.fates import Death, death_of
from game.runs.live import LiveRun
from game.text import counted
from game.ui import destinations as to
from game.ui.art.scenery.hall import paint_wall
from game.ui.art.scenery.solids import LAMPLIGHT
from game.ui.campaign.hall.choosing import Choosing
from game.ui.common.badges import glyph, rich_height, rich_prose
from game.ui.common.faces import face_of
from game.ui.common.portrait import draw_portrait
from game.ui.common.scenery import draw_scenery
from game.ui.effects.light import glow
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Layer, Screen
from game.ui.kit.theme import BLACK, BRASS, FIRE, MOURNING, PLAYER, TEXT, WHITE, dim, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import primary_button, screen_areas, screen_title

COLUMN, PORTRAIT, WORDS, BUTTON = Fill(0.55, 400, 540), 380, 150, 300
NICHE, PLATE, MOST_ACROSS, MOST_DOWN, PLAY, SHADE = 160, 46, 5, 3, 5, 120
CANDLE, FLAME, HALO, CANDLES = 26, 9, 80, (-1, -0.91, 0.92, 1.01)
NOBODY = (
    "No names yet",
    "An officer who is scarred, and then knocked out again, may not wake. Those who die are kept here.",
)


class Fallen(NamedTuple):
    officer: Officer
    live: Callable[[], LiveRun | None]
    """Their run, once it has been read."""


def _draw_candle(ui: Frame, x: float, y: float, height: float) -> None:
    ui.box((x - Space.TIGHT, y - height, Space.GAP, height), mix(MOURNING, WHITE, 0.4), radius=2)
    flame, flicker = (x, y - height - FLAME * 0.7), math.sin(ui.clock * 2.3 + x)
    glow(ui, flame, HALO, LAMPLIGHT, 0.3 + 0.05 * flicker)
    glow(ui, flame, 2 * FLAME, FIRE, 1)
    ui.polygon(
        [(x + flicker, flame[1] - FLAME), (x + 3, flame[1] + 1), (x, flame[1] + 4), (x - 3, flame[1] + 1)],
        mix(LAMPLIGHT, WHITE, 0.7),
    )


class Memorial(Layer):
    def __init__(self, window: GameWindow, fallen: Sequence[Fallen]) -> None:
        self.window, self.fallen, self.choosing = window, fallen, Choosing(len(fallen))

    def _death(self, number: int) -> Death | None:
        officer, read = self.fallen[number]
        return death_of(live.run, officer) if (live := read()) else None

    def _watch(self, number: int) -> None:
        live, death = self.fallen[number].live(), self._death(number)
        if live and death and death.battle is not None:
            self.window.go(to.RunReplay(live, death.battle, death.turn))

    def actions(self) -> Actions:
        return {CONFIRM: partial(self._watch, self.choosing.chosen), **self.choosing.actions()} if self.fallen else {}

    def draw(self, ui: Frame) -> None:
        column, wall = screen_areas(ui)[1].inset(Space.MARGIN, Space.GAP).columns(COLUMN, FILL, gap=Space.LOOSE)
        heart = round(column.centre_x / ui.width, 2)
        draw_scenery(ui, ui.whole, ("memorial", heart), partial(paint_wall, heart))
        self._draw_chosen(ui, column)
        wall, foot = wall.rows(FILL, Height.SMALL_BUTTON, gap=0)
        across = min(MOST_ACROSS, int((wall.width + Space.WIDE) // (NICHE + Space.WIDE)))
        down = min(MOST_DOWN, wall.holds(NICHE + PLATE, Space.MARGIN))
        shown = self.choosing.shown(across, down)
        for place, cell in enumerate(wall.grid(across, down, Space.MARGIN)):
            niche = cell.placed(NICHE, NICHE + PLATE)
            ui.box(niche, BLACK, alpha=SHADE)
            ui.fill(niche.placed(height=Space.GAP, down="top"), mix(BLACK, BRASS, 0.2))
            ui.box(
                Box(niche.x, niche.bottom, niche.width, Space.TIGHT).inset(-Space.TIGHT, 0),
                dim(MOURNING, 0.4),
                radius=2,
            )
            if place < len(shown):
                self._draw_niche(ui, niche, shown[place])
        self.choosing.draw_pager(ui, foot)

    def _draw_niche(self, ui: Frame, box: Box, number: int) -> None:
        (officer, read), chosen, death = self.fallen[number], number == self.choosing.chosen, self._death(number)
        picture, plate = box.rows(NICHE, FILL, gap=0)
        lit = ui.zone(f"fallen {number}", picture, self.choosing.press(number, partial(self._watch, number)))
        if live := read():
            draw_portrait(ui, picture, face_of(live.run, officer), WHITE if lit or chosen else None)
        ui.box(plate, mix(BRASS, MOURNING, 0.25 * chosen), dim(MOURNING, 0.7), 2)
        name, link = plate.inset(Space.TIGHT, Space.HAIR).equal_rows(2, 0)
        size = size_that_fits(ui, [officer.name.upper()], name.width, Type.BODY, "heading")
        ui.label(officer.name.upper(), name, size, mix(MOURNING, WHITE, 0.4), "heading", "centre")
        if death and death.battle is not None:
            ink = PLAYER if ui.zone(f"turn of {number}", plate, partial(self._watch, number)) else MOURNING
            after = ui.label(f"Turn {death.turn}", link.moved(-PLAY), Type.SMALL, ink, "strong", "centre")
            glyph(ui, (after + 2 * PLAY, link.centre_y), "play", ink, PLAY)
        elif live:
            ui.label(live.run.flagship.name, link, Type.SMALL, MOURNING, align="centre")

    def _draw_chosen(self, ui: Frame, box: Box) -> None:
        side = min(PORTRAIT, box.width - 4 * CANDLE, box.height - WORDS - Height.LARGE_BUTTON - 2 * Space.WIDE)
        above, words, foot = box.placed(height=side + WORDS + Height.LARGE_BUTTON + 2 * Space.WIDE).rows(
            side, FILL, Height.LARGE_BUTTON, gap=Space.WIDE
        )
        picture, number = above.placed(side), self.choosing.chosen
        live = self.fallen[number].live() if self.fallen else None
        ui.box(picture.inset(-Space.GAP), BLACK, dim(MOURNING, 0.7), alpha=2 * SHADE if live else SHADE)
        if live:
            draw_portrait(ui, picture, face_of(live.run, self.fallen[number].officer))
        ledge = Box(box.x, picture.bottom + Space.GAP, box.width, Space.GAP).placed(side + 4 * CANDLE)
        ui.box(ledge, dim(MOURNING, 0.5), radius=2)
        for place, share in enumerate(CANDLES if self.fallen else (0,)):
            _draw_candle(
                ui, ledge.centre_x + share * (side / 2 + CANDLE * 1.6), ledge.y, CANDLE * (1 + (place + 1) % 2 * 0.7)
            )
        name, post, story = words.rows(Height.BUTTON, Height.ROW, FILL, gap=Space.TIGHT)
        title, spans = NOBODY[0], [(NOBODY[1], TEXT)]
        if self.fallen:
            officer, death = self.fallen[number].officer, self._death(number)
            title, spans = officer.name, [(death.words if death else "", TEXT)]
            if live and death:
                rank, ship = live.run.book.names.ranks[officer.rank], live.run.flagship.name
                line = f"{rank} · {officer.post} of {ship} · {counted(officer.battles, 'battle')}"
                ui.label(
                    line,
                    post,
                    size_that_fits(ui, [line], post.width, Type.LARGE),
                    mix(MOURNING, WHITE, 0.4),
                    align="centre",
                )
            if death and death.battle is not None:
                primary_button(
                    ui, "watch", foot.placed(BUTTON), f"Watch turn {death.turn}", partial(self._watch, number)
                )
        size = size_that_fits(ui, [title.upper()], name.width, Type.FIGURE + Space.TIGHT, "heading")
        ui.label(title.upper(), name, size, mix(MOURNING, WHITE, 0.5), "heading", "centre")
        fits = rich_height(ui, spans, story.width, Type.LEAD) <= story.height
        rich_prose(ui, spans, story, Type.LEAD if fits else Type.BODY, "centre")


class MemorialScreen(Screen):
    """Of one run, while it is being played."""

    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        self.window = window
        self.memorial = Memorial(window, [Fallen(each, lambda: live) for each in reversed(live.run.dead)])
        self._note = f"Of {live.run.flagship.name}"

    def actions(self) -> Actions:
        return self.memorial.actions()

    def draw(self, ui: Frame) -> None:
        self.memorial.draw(ui)
        screen_title(ui, "The memorial", self._note, self.window.back)
