"""The fleet along the bottom of a page: its ships, its officers and its salvage."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from game import limits
from game.campaign.run import Officer, Run, Ship
from game.campaign.wounds import is_at_risk
from game.runs.live import LiveRun
from game.text import percent
from game.ui.campaign.parts.sheets.fleet import FleetSheet
from game.ui.campaign.parts.sheets.officer import OfficerSheet
from game.ui.campaign.parts.ships import (
    BADLY_HURT,
    draw_hull_bar,
    draw_own_ship,
    draw_vacancy,
    hull_share,
    hull_spans,
    ship_length,
)
from game.ui.common.badges import badge, price, price_width
from game.ui.common.faces import face_of
from game.ui.common.portrait import draw_portrait, prepare
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, PLAYER, RAISED, TEXT, mix
from game.ui.kit.widgets import heading

HEIGHT = 112
FLAGSHIP_WORDS, PURSE, LARGE_FIGURE = 150, Fill(0.12, 112, 188), 46
BAR, THIN_BAR, NAME_ROW, RISK_BADGE = 13, 7, 20, 11
WIDEST_BERTH, FACE = 96, 76


def strip_box(ui: Frame) -> Box:
    return ui.whole.inset(Space.MARGIN).placed(height=HEIGHT, down="bottom")


def above_strip(ui: Frame) -> Box:
    """The room that a page has, within the window's margins."""
    return ui.whole.inset(Space.MARGIN).trimmed(bottom=HEIGHT + Space.GUTTER)


def prepare_strip(ui: Frame, run: Run) -> None:
    """Start on its faces, while a page that has no strip is showing."""
    prepare(ui, FACE, *(face_of(run, each) for each in run.officers))


def draw_strip(ui: Frame, window: GameWindow, live: LiveRun) -> None:
    """Draw it after the page's own controls, so that Tab comes to it last."""
    run = live.run
    ships, crew, purse = strip_box(ui).columns(Fill(0.53), Fill(0.37), PURSE, gap=Space.GAP)
    for panel in (ships, crew, purse):
        ui.panel(panel)
        ui.cover(panel)
    _draw_ships(ui, run, ships.inset(Space.GAP), lambda: window.open(FleetSheet(window, live)))
    posts = crew.inset(Space.GAP).equal_columns(limits.POSTS, Space.TIGHT)
    for post, officer in zip_longest(posts, run.officers):
        _draw_post(ui, run, officer, post, lambda each: window.open(OfficerSheet(window, live, each)))
    _draw_purse(ui, run, purse.inset(Space.GUTTER))


def _draw_ships(ui: Frame, run: Run, box: Box, press: Callback) -> None:
    flagship, *berths = box.columns(Fill(3), *[FILL] * limits.BERTHS, gap=Space.TIGHT)
    _draw_flagship(ui, run, flagship, press)
    for berth, ship in zip_longest(berths, run.escorts):
        if ship:
            _draw_escort(ui, run, ship, berth, press)
        else:
            draw_vacancy(ui, berth, "berth")


def _draw_flagship(ui: Frame, run: Run, box: Box, press: Callback) -> None:
    ship = run.flagship
    if ui.zone("fleet", box, press):
        ui.box(box, RAISED)
    picture, words = box.trimmed(right=Space.GAP).columns(FILL, Fill(1.2, FLAGSHIP_WORDS), gap=Space.GAP)
    length = min(picture.width * 0.8, picture.height * 1.15)
    draw_own_ship(ui, run, ship, (picture.centre_x + length * 0.08, picture.centre_y), length)
    name, bar, figures = words.inset(0, Space.TIGHT).equal_rows(3, 0)
    sizes = Type.HEADING, Type.LARGE, Type.SMALL
    size = next((each for each in sizes if ui.text_width(ship.name.upper(), each, "heading") <= name.width), sizes[-1])
    ui.label(ship.name.upper(), name, size, PLAYER, "heading")
    draw_hull_bar(ui, run, ship, bar.placed(height=BAR))
    ui.spans(hull_spans(run, ship), figures.anchor("left"), Type.CONTROL, "strong")


def _draw_escort(ui: Frame, run: Run, ship: Ship, box: Box, press: Callback) -> None:
    ui.box(box, mix(RAISED, PLAYER, 0.14) if ui.zone(f"escort {ship.id}", box, press) else RAISED)
    picture, name, bar = box.inset(Space.TIGHT).rows(FILL, NAME_ROW, THIN_BAR + Space.TIGHT, gap=0)
    length = ship_length(run, ship, min(box.width, WIDEST_BERTH))
    draw_own_ship(ui, run, ship, (picture.centre_x + length * 0.08, picture.centre_y), length)
    share, words = hull_share(run, ship), ship.name
    if share < BADLY_HURT and ui.text_width(both := f"{words} {percent(share)}", Type.SMALL, "strong") <= name.width:
        words = both
    ui.label(words, name, Type.SMALL, TEXT if share >= BADLY_HURT else CASUALTY, "strong", "centre")
    draw_hull_bar(ui, run, ship, bar.inset(Space.HAIR))


def _draw_post(ui: Frame, run: Run, officer: Officer | None, box: Box, press: Callable[[int], object]) -> None:
    room, name = box.rows(FACE, FILL, gap=Space.HAIR)
    frame = room.placed(width=room.height)
    if not officer:
        draw_vacancy(ui, frame, "post")
        return
    lit = ui.zone(f"officer {officer.id}", box, partial(press, officer.id))
    draw_portrait(ui, frame, face_of(run, officer), PLAYER if lit else None)
    if is_at_risk(run, officer):
        badge(ui, (frame.right - RISK_BADGE, frame.y + RISK_BADGE + Space.HAIR), "skull", CASUALTY, RISK_BADGE)
    ui.label(officer.name, name.inset(-1, 0), Type.SMALL, PLAYER if lit else TEXT, "strong", "centre")


def _draw_purse(ui: Frame, run: Run, box: Box) -> None:
    title, figure = box.rows(Height.LINE, FILL, gap=0)
    heading(ui, "Salvage", title.anchor("left"))
    size = min(LARGE_FIGURE, int(LARGE_FIGURE * figure.width / price_width(ui, run.salvage, LARGE_FIGURE)))
    price(ui, figure.anchor("left"), run.salvage, size, align="left")
