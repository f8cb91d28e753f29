"""Choosing a design from cards: each has its picture, what it carries and what it costs."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game.content.ships import DesignList
from game.content.soundness import amount, overfull
from game.rules.design import Design, cost
from game.rules.ruleset import Ruleset
from game.rules.scenario import Side
from game.rules.stats import SquadronStats
from game.rules.terms import SKILLS
from game.text import counted, printable, spaced
from game.ui import keys
from game.ui.art.likeness import draw_likeness
from game.ui.common.medal import GOLD
from game.ui.effects.light import glow
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.navigator import Overlays
from game.ui.kit.overlay_panel import overlay_room, overlay_title
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, PANEL, SPACE, TEXT, mix
from game.ui.kit.widgets import PAGER, heading, pager, section_bar

COLUMNS, ROWS = 5, 3
LARGEST_WALL, TALLEST_CARD = (1900, 1040), 330
BAR_ROW, BAR, BAR_NAME, BAR_FIGURE, MOST_BARS = 17, 6, 86, 38, 4
TAG_ROW = 18
PICTURE_AT_ZOOM_1 = 96, 66
MOST_ZOOM = 2.6
DESCRIBED_FROM = 280
"""The height of the lowest card that has room for a design's description."""


class Buyer(NamedTuple):
    """Whom the cards are for."""

    number: int = 0
    side: Side | None = None
    """Its technology and caps decide what a design comes to."""
    spare: Fraction | None = None
    """The credits that it has to spend, if it has a budget."""
    ships: int = 1
    """How many ships it would like."""

    def affords(self, price: Fraction) -> int:
        """How many of those it can pay for."""
        return self.ships if self.spare is None or not price else max(0, min(self.ships, self.spare // price))


ANYONE = Buyer()


def draw_portrait(ui: Frame, box: Box, rules: Ruleset, side: int, design: Design, lit: bool = True) -> None:
    """A design in a pool of its side's light, as large as the box allows the largest hull to be."""
    zoom = min(MOST_ZOOM, box.width / PICTURE_AT_ZOOM_1[0], box.height / PICTURE_AT_ZOOM_1[1])
    with ui.clipped(box):
        glow(ui, box.centre, min(box.width * 0.6, box.height * 1.3), ui.sides[side], 0.22 * lit)
        draw_likeness(ui, rules, side, design, Vector2(box.centre), zoom)


class ShipCards(Overlay):
    def __init__(
        self,
        window: Overlays,
        title: str,
        rules: Ruleset,
        known: DesignList,
        choose: Callable[[str], object],
        buyer: Buyer = ANYONE,
    ) -> None:
        """`choose` is given a design's name in `known`."""
        self.window, self.title, self.rules, self.known = window, title, rules, known
        self.choose, self.buyer, self.page = choose, buyer, 0
        self.names = sorted(known.labels, key=self._rank)
        self.pages = max(1, math.ceil(len(self.names) / (COLUMNS * ROWS)))

    def _rank(self, name: str) -> tuple[int, int, int]:
        """Those put first and the person's own lead. The rest run through the hulls, a weapon at a time."""
        design = self.known.designs.get(name)
        if name in self.known.first or name in self.known.files or not design or not design.size:
            return (name not in self.known.first) + (name not in self.known.files), 0, 0
        weapon = [*self.rules.weapons, None].index(design.strongest_of(self.rules.weapons))
        return 2, weapon, list(self.rules.hulls).index(design.size)

    def _pick(self, name: str) -> None:
        self.window.close()
        self.choose(name)

    def _turn_page(self, step: float) -> None:
        self.page = max(0, min(self.page + round(step), self.pages - 1))

    def actions(self) -> Actions:
        return {keys.PREVIOUS_PAGE: partial(self._turn_page, -1), keys.NEXT_PAGE: partial(self._turn_page, 1)}

    def draw(self, ui: Frame) -> None:
        ui.modal(0.9)
        ui.zone("pages", ui.whole, scroll=lambda steps: self._turn_page(-steps))
        rows = min(ROWS, math.ceil(len(self.names) / COLUMNS)) or 1
        height = min(LARGEST_WALL[1], Height.BUTTON + rows * (TALLEST_CARD + Space.GAP))
        title, wall = overlay_room(ui).placed(LARGEST_WALL[0], height).rows(Height.BUTTON, FILL, gap=Space.GAP)
        shown = self.names[self.page * COLUMNS * ROWS :]
        for name, box in zip(shown, wall.grid(COLUMNS, rows, Space.GAP), strict=False):
            ui.keep(f"card {name}", box, self, partial(self._draw_card, ui, box, name))
        if self.pages > 1:
            turner = title.placed(PAGER, across="right").moved(-PAGER)
            pager(ui, turner, self.page, self.pages, self._turn_page)
        spare = self.buyer.spare
        note = "" if spare is None else f"{amount(spare) if spare > 0 else 'No'} credits to spend"
        if note and self.buyer.ships > 1:
            note += f" on up to {self.buyer.ships} ships"
        overlay_title(ui, title, self.title, note, self.window.close)

    def _draw_card(self, ui: Frame, box: Box, name: str) -> None:
        colour = ui.sides[self.buyer.number]
        lit = ui.zone(f"pick {name}", box, partial(self._pick, name))
        ui.panel(box, mix(PANEL, colour, 0.1) if lit else PANEL, colour if lit else EDGE)
        inside = box.inset(Space.GUTTER, Space.GAP)
        if name in self.known.faults:
            row, words = inside.rows(Height.ROW, FILL, gap=0)
            ui.label(printable(self.known.files[name].name), row, Type.LARGE, TEXT, "strong")
            ui.prose("It cannot be read. Choose it to see why.", words, colour=CASUALTY)
            return
        design, side = self.known.designs[name], self.buyer.side
        stats = SquadronStats(self.rules, side.fielded(self.rules, design) if side else design)
        described = 2 * Type.SMALL * Type.LINE_SPACING if box.height >= DESCRIBED_FROM else 0
        picture, row, tag, words, bars = inside.rows(FILL, Height.ROW, TAG_ROW, described, MOST_BARS * BAR_ROW, gap=0)
        picture = picture.inset(-Space.TIGHT, 0)
        ui.fill(picture, SPACE)
        draw_portrait(ui, picture, self.rules, self.buyer.number, design)
        if name in self.known.files:
            heading(ui, "yours", (picture.x + Space.TIGHT, picture.y + TAG_ROW / 2), GOLD)
        self._draw_title(ui, row, tag, stats)
        if described:
            ui.prose(design.description, words, Type.SMALL, MUTED)
        for (what, figure, most), line in zip(_bars(stats), bars.stack(BAR_ROW), strict=False):
            label, bar, number = line.columns(BAR_NAME, Fill(), BAR_FIGURE, gap=Space.TIGHT)
            ui.label(what, label, Type.LABEL, MUTED)
            section_bar(ui, bar.placed(height=BAR), 1, min(1, figure / (most or 1)), colour)
            ui.label(f"{figure:,}", number, Type.LABEL, TEXT if figure else MUTED, "strong", "right")

    def _draw_title(self, ui: Frame, row: Box, tag: Box, stats: SquadronStats) -> None:
        """Its name and price, and under them its hull and best range, or what stands in the way of having it."""
        design, spare, price = stats.design, self.buyer.spare, cost(self.rules, stats.design)
        short = Fraction() if spare is None else max(Fraction(), price - spare)
        figure = amount(price) if design.size else ""
        ui.label(figure, row, Type.LARGE, CASUALTY if short else GOLD, "heading", "right")
        name = row.trimmed(right=ui.text_width(figure, Type.LARGE, "heading") + Space.GAP)
        ui.label(design.name, name, Type.LARGE, TEXT, "heading")
        bar = "over its space" if overfull(self.rules, design) else f"{amount(short)} short" if short else ""
        ink, fewer = CASUALTY if bar else GOLD, self.buyer.affords(price)
        bar = bar or f"room for {fewer}" * (fewer < self.buyer.ships)
        ui.label(bar, tag, Type.LABEL, ink, "strong", "right")
        room = tag.trimmed(right=ui.text_width(bar, Type.LABEL, "strong"))
        ui.label(_kind(stats, briefly=bool(bar)), room, Type.LABEL, ui.sides[self.buyer.number], "strong")


def _kind(stats: SquadronStats, briefly: bool) -> str:
    if not stats.design.size:
        return f"{counted(len(stats.crew), 'person', 'people')} · Leadership {stats.leadership}"
    best = max(stats.range_dice, key=stats.range_dice.__getitem__)
    ranged = f" · best at {spaced(best).title()}" if stats.range_dice[best] > 0 and not briefly else ""
    return f"{spaced(stats.design.size).capitalize()} hull{ranged}"


def _bars(stats: SquadronStats) -> list[tuple[str, int, int]]:
    """Each one's name, its figure and the figure that would fill it. What the design lacks is the first to go."""
    rules, design = stats.rules, stats.design
    if not design.size:
        best = {skill: max(getattr(member, skill) for member in stats.crew) for skill in SKILLS}
        return [(skill.capitalize(), dice, max(best.values())) for skill, dice in best.items()]
    fitted = [*design.weapons.items(), *((kind, design.defences.get(kind, 0)) for kind in rules.defences)]
    kept = sorted(fitted, key=lambda each: -each[1])[:MOST_BARS]
    most = max(rules.hulls[design.size].space // 2, *(rating for _, rating in fitted), 0)
    return [(spaced(kind).capitalize(), rating, most) for kind, rating in fitted if (kind, rating) in kept]
