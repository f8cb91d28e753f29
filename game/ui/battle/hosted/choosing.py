"""Choosing what to host. With a table already open, it chooses that table's next battle."""

import math
from functools import partial

from game.errors import UserError
from game.rules.opening import open_battle
from game.rules.scenario import Scenario
from game.table.places import places_of
from game.text import counted, printable, rules_called
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop, sky_of
from game.ui.art.facing_sides import draw_facing_sides
from game.ui.art.likeness import show_sides
from game.ui.battle.hosted.offers import DUELS, OWN_RULES, SHELVES, Offer, offers_on, rules_on_offer
from game.ui.common.face_off import draw_face_off
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, DOWN, LEFT, RIGHT, UP, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.picker import picker_button
from game.ui.kit.screen import Screen
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, GOLD, MUTED, PANEL, PLAYER, RAISED, TEXT, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import PAGER, button, choices, pager, primary_button, screen_areas, screen_title, title_end

WIDEST_PAGE, SHELF, NAME_TYPE, NAME_ROW, WORDS, STAR_DRIFT = 2000, 430, 56, 70, 108, 40
OPEN, RULES, JOIN, CLASS, HIGHEST_STAGE = 320, 250, 200, 170, 460
LOWEST_OFFER, HIGHEST_OFFER, MINIATURE = 66, 130, 200
NONE_OF_YOUR_OWN = "Battles that you save in Skirmish are listed here, with any scenario or mission in your own folder."
OTHERS = "To host your own duel, skirmish or mission fleet, or a campaign, choose Host where you set it up."


class HostSetupScreen(Screen):
    def __init__(self, window: GameWindow) -> None:
        self.window, self.rules, self._rulesets = window, OWN_RULES, rules_on_offer()
        self.scenario: Scenario | None = None
        self.problem, self.seats, self._a_page = "", [0, 0], 1
        self._open_shelf(DUELS)

    @property
    def offer(self) -> Offer | None:
        return self.offers[self.place] if self.offers else None

    def _open_shelf(self, shelf: str) -> None:
        self.shelf, self.offers = shelf, offers_on(shelf)
        self._choose(0)

    def _step_shelf(self, step: int) -> None:
        self._open_shelf(SHELVES[(SHELVES.index(self.shelf) + step) % len(SHELVES)])

    def _choose(self, place: int) -> None:
        self.place, self.scenario, self.problem = max(0, min(place, len(self.offers) - 1)), None, ""
        if offer := self.offer:
            try:
                self.scenario = offer.scenario(self.rules)
            except UserError as error:
                self.problem = printable(" ".join(str(error).split()))
                return
            places = places_of(open_battle(self.scenario).board).values()
            self.seats = [sum(place.side == side for place in places) for side in (0, 1)]

    def _turn_page(self, step: float) -> None:
        self._choose(self.place + round(step) * self._a_page)

    def _choose_rules(self, rules: str) -> None:
        self.rules = rules
        self._choose(self.place)

    def _open(self) -> None:
        if not self.offer:
            return
        host, venue = self.offer.host(self.rules), self.window.venue
        if venue and not venue.live:
            venue.next_battle(host)
            self.window.back()
        else:
            self.window.go_instead(to.Hosted(host))

    def actions(self) -> Actions:
        return {
            CONFIRM: self._open,
            UP: partial(self._choose, self.place - 1),
            DOWN: partial(self._choose, self.place + 1),
            LEFT: partial(self._step_shelf, -1),
            RIGHT: partial(self._step_shelf, 1),
            keys.PREVIOUS_PAGE: partial(self._turn_page, -1),
            keys.NEXT_PAGE: partial(self._turn_page, 1),
        }

    def draw(self, ui: Frame) -> None:
        if self.scenario:
            draw_backdrop(ui, ui.clock * STAR_DRIFT, sky_of(self.scenario), dimmed=True)
        else:
            draw_backdrop(ui, ui.clock * STAR_DRIFT)
        _, body = screen_areas(ui)
        shelf, scene = body.placed(WIDEST_PAGE).columns(SHELF, FILL, gap=Space.LOOSE)
        stage, foot = scene.rows(FILL, Height.PRIMARY_BUTTON)
        _, rules, start = foot.columns(FILL, RULES, OPEN)
        words = "Set the table" if self.window.venue else "Open the table"
        primary_button(ui, "open the table", start, words, self._open, muted=not self.scenario)
        self._draw_shelf(ui, shelf)
        picker_button(ui, self.window, "Rules", rules, self._rulesets, self.rules, self._choose_rules)
        self._draw_battle(ui, stage)
        note = "Everyone keeps their seat" if self.window.venue else "This screen shows the battle, and phones play it"
        screen_title(ui, "Host a table", note, self.window.back, title_end(ui).right - JOIN - CLASS)
        if not self.window.venue:
            lesson, join = title_end(ui).placed(CLASS + JOIN, Height.BUTTON, across="right").columns(FILL, JOIN)
            teach = partial(self.window.go, to.Learn(for_class=True))
            button(ui, "host a class", lesson, "Host a class", teach, chosen=True, colour=GOLD, size=Type.LARGE)
            button(ui, "join", join, "Join another computer", partial(self.window.go, to.Join()))

    def _draw_shelf(self, ui: Frame, box: Box) -> None:
        ui.panel(box)
        tabs, room, turner, note = box.inset(Space.GUTTER).rows(
            Height.BUTTON, FILL, Height.SMALL_BUTTON, 2 * Height.LINE, gap=Space.GAP
        )
        choices(ui, "shelf", tabs, SHELVES, self.shelf, self._open_shelf)
        self._a_page = a_page = max(1, room.holds(LOWEST_OFFER, Space.TIGHT))
        page, pages = self.place // a_page, math.ceil(len(self.offers) / a_page)
        ui.zone("offers", room, scroll=lambda steps: self._choose(self.place - round(steps)))
        rows = room.rows(*[Fill(most=HIGHEST_OFFER)] * max(1, min(a_page, len(self.offers))), gap=Space.TIGHT)
        for (place, offer), row in zip(list(enumerate(self.offers))[page * a_page :][:a_page], rows, strict=False):
            self._draw_offer(ui, row, place, offer)
        if pages > 1:
            pager(ui, turner.placed(PAGER), page, pages, self._turn_page)
        if not self.offers:
            ui.prose(NONE_OF_YOUR_OWN, room.inset(Space.GAP), Type.LARGE, MUTED)
        ui.prose(OTHERS, note, Type.SMALL, MUTED)

    def _draw_offer(self, ui: Frame, row: Box, place: int, offer: Offer) -> None:
        lit, chosen = ui.zone(f"offer {place}", row, partial(self._choose, place)), place == self.place
        ui.box(row, mix(PANEL, PLAYER, 0.16) if chosen else RAISED, PLAYER if chosen else FAINT if lit else EDGE)
        words, picture = row.inset(Space.GUTTER, Space.TIGHT).columns(FILL, MINIATURE if offer.picture else 0)
        ui.label(offer.title, words, size_that_fits(ui, [offer.title], words.width, Type.LEAD, "strong"), face="strong")
        if offer.picture:
            draw_facing_sides(ui, picture, offer.picture, place)

    def _draw_battle(self, ui: Frame, box: Box) -> None:
        if not self.offer:
            return
        scenario, box = self.scenario, box.placed(height=HIGHEST_STAGE + NAME_ROW + Height.BUTTON + 2 * WORDS)
        stage, seats, name, facts, words = box.rows(
            Fill(most=HIGHEST_STAGE), Height.LARGE_BUTTON, NAME_ROW, Height.BUTTON, WORDS, gap=0
        )
        title = (scenario.title if scenario else self.offer.title).upper()
        ui.label(title, name, size_that_fits(ui, [title], name.width, NAME_TYPE, "heading"), TEXT, "heading")
        if not scenario:
            ui.label("This cannot be hosted as it is.", facts, Type.HEADING, CASUALTY, "strong")
            ui.prose(self.problem, words, Type.LEAD)
            return
        show_sides(ui, scenario.sides)
        draw_face_off(ui, stage, scenario)
        for side, cell in enumerate(seats.placed(height=Height.ROW, down="top").equal_columns(2)):
            side_name = f"{scenario.sides[side].name} · {counted(self.seats[side], 'seat')}"
            ui.label(side_name, cell, Type.HEADING, ui.sides[side], "heading", "centre")
        players = f"1 to {counted(sum(self.seats), 'player')}, and a game master"
        ui.label(f"{players} · {rules_called(scenario.rules.name)}", facts, Type.HEADING, MUTED, "strong")
        ui.prose(scenario.description, words, Type.LEAD)
