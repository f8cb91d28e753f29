"""The end of a hosted battle, for the room: who won, and either a mission's medals or everyone who played."""

import math
from collections.abc import Sequence
from contextlib import suppress

from game.errors import UserError
from game.host.host import Host
from game.table.overview import some_of
from game.ui import keys
from game.ui.battle.debrief import cards
from game.ui.battle.debrief.page import INKS, draw_outcome
from game.ui.battle.debrief.result import Result, result_of
from game.ui.battle.hosted.company import Company
from game.ui.battle.hosted.name_plates import draw_name
from game.ui.battle.panels.ending import Ending
from game.ui.battle.watching import Options
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, MUTED, PANEL, TEXT, mix
from game.ui.kit.widgets import button, primary_button

ROLL_CALL, PLATE, MOST_PLATES, A_ROW, MOST_WINNERS = 128, Fill(most=190), 8, 4, 6
BUTTON, APART, PRIMARY = Fill(most=176), Fill(0.01), 270


class Finale:
    def __init__(self, host: Host, company: Company, ending: Ending, held: Sequence[str]) -> None:
        """`held` are the mission's medals from before this battle. It shows the seats as they were at the end."""
        self.board, self.scenario, self.company, self.ending = host.board, host.scenario, company, ending
        self.winner = self.board.outcome.winner if self.board.outcome else None
        self.statistics = False
        """Whether those are shown over the picture."""
        self.mission: Result | None = None
        if host.mission and 0 in company.sides:
            with suppress(UserError):  # the keeper has told of it
                self.mission = result_of(host, held)

    def toggle_statistics(self) -> None:
        self.statistics = not self.statistics

    def draw(self, ui: Frame, options: Options, note: str) -> None:
        """The first option is the primary one."""
        if result := self.mission:
            words, ink = (result.heading, result.verdict, result.reason + self._praise()), INKS[result.winner]
        else:
            words = self.scenario.title, self.ending.title, self.ending.why
            ink = TEXT if self.winner is None else ui.sides[self.winner]
        row, foot = draw_outcome(ui, self.board, None if self.statistics else words, ink, self._row_height)
        if self.statistics:
            self.ending.draw(ui, [("Back", self.toggle_statistics), *options[1:]], note)
            return
        if result:
            cards.draw_cards(ui, row, result)
        elif self.company.sides:
            self._draw_roll_call(ui, row.placed(foot.width))
        self._draw_foot(ui, foot, options)

    @property
    def _row_height(self) -> float:
        return cards.HEIGHT if self.mission else ROLL_CALL * bool(self.company.sides)

    def _praise(self) -> str:
        winners = [person.name for person in self.company.people_on(0)] * (self.winner == 0)
        return f" Well played, {some_of(winners, MOST_WINNERS)}." if winners else ""

    def _draw_roll_call(self, ui: Frame, row: Box) -> None:
        sides = self.company.sides
        for side, box in zip(
            sides, row.placed(row.width * (len(sides) + 1) / 3).equal_columns(len(sides)), strict=True
        ):
            won, colour = side == self.winner, ui.sides[side]
            ui.panel(box, mix(PANEL, colour, 0.1 * won), colour if won else EDGE)
            title, plates = box.inset(Space.GUTTER, Space.GAP).rows(Height.ROW, FILL, gap=Space.TIGHT)
            words = "Well played" if won else "Well fought"
            ui.label(
                f"{words}, {self.scenario.sides[side].name}".upper(), title, Type.LEAD, colour, "heading", "centre"
            )
            self._draw_players(ui, plates, side)

    def _draw_players(self, ui: Frame, box: Box, side: int) -> None:
        people = self.company.people_on(side)
        lines = box.equal_rows(min(2, math.ceil(len(people) / A_ROW)), Space.TIGHT)
        shown, cells = people[:MOST_PLATES], list[Box]()
        for number, line in enumerate(lines):
            count = len(shown[number * A_ROW :][:A_ROW])
            cells += line.placed(count * PLATE.most).equal_columns(count, Space.GAP)
        if len(people) > MOST_PLATES:
            ui.label(f"and {len(people) - MOST_PLATES + 1} more", cells.pop(), Type.LEAD, MUTED, align="centre")
        for person, cell in zip(shown, cells, strict=False):
            plate, posts = cell.rows(FILL, Height.ROW * (len(lines) == 1), gap=0)
            draw_name(ui, plate, person._replace(present=True), ui.sides[side], float(side == self.winner))
            if posts.height:
                seats = self.company.seats_of(person)
                titles = [each.title if each.crewed else self.board.stats[each.squadron].name for each in seats]
                ui.label(titles[0] + f" +{len(seats) - 1}" * (len(seats) > 1), posts, Type.LARGE, MUTED, align="centre")

    def _draw_foot(self, ui: Frame, row: Box, options: Options) -> None:
        (words, press), *others = options
        statistics, _, *cells, primary = row.columns(BUTTON, APART, *[BUTTON] * len(others), PRIMARY, gap=Space.GAP)
        primary_button(ui, words.lower(), primary, words, press)
        button(ui, "statistics", statistics, "Statistics", self.toggle_statistics, hotkey=keys.STATISTICS)
        for (words, press), cell in zip(others, cells, strict=True):
            button(ui, words.lower(), cell, words, press)
