"""All that a person plots with under a large map: the desk, the tools above it, and what opens from those."""

from functools import partial
from typing import Literal

from pygame import FRect

from game.ui import keys
from game.ui.battle.desk import details, plot_desk, slim_desk, tools
from game.ui.battle.desk.tools import Tool
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.view import Links
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import BACK, Actions, InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type

HEIGHT, NOTICE_RISE = tools.HEIGHT + Space.TIGHT + slim_desk.HEIGHT, 22
Drawer = Literal["details", "more"]


class MapDesk:
    def __init__(self, confirm: Callback, for_a_fleet: tuple[Callback, Callback] | None = None) -> None:
        """A fleet has two more things to do: to commit all its scripts, and to hand a squadron to the computer."""
        self.confirm, self.for_a_fleet = confirm, for_a_fleet
        self.opened: Drawer | None = None
        self.indent = 0.0
        """What a panel at the left takes from the room for the details."""

    def toggle(self, drawer: Drawer) -> None:
        self.opened = None if self.opened == drawer else drawer

    def close(self) -> None:
        self.opened = None

    def actions(self, plotting: Plotting) -> Actions:
        actions: dict[InputAction, Callback] = {keys.COMMIT_ALL: self.for_a_fleet[0]} if self.for_a_fleet else {}
        if plotting.draft.cards:
            actions[keys.DETAILS] = partial(self.toggle, "details")
        if self.opened:
            actions[BACK] = self.close
        return actions

    def covered(self, ui: Frame, page: Box, plotting: Plotting) -> list[FRect]:
        """What lies over the map for now, beyond the desk and its tools."""
        above = page.trimmed(bottom=HEIGHT + Space.TIGHT)
        if self.opened == "details" and plotting.draft.cards:
            return [
                FRect(
                    details.details_box(above.trimmed(left=self.indent)).trimmed(
                        top=-2 * NOTICE_RISE * bool(plotting.notice)
                    )
                )
            ]
        width = ui.text_width(plotting.notice, Type.LARGE, "strong") + Space.LOOSE
        return [FRect(above.placed(width, 2 * NOTICE_RISE, down="bottom"))] if plotting.notice else []

    def draw(self, ui: Frame, page: Box, plotting: Plotting, links: Links) -> None:
        """It takes `HEIGHT` from the foot of the page."""
        above, bar, foot = page.rows(FILL, tools.HEIGHT, slim_desk.HEIGHT, gap=Space.TIGHT)
        if plotting.picking:
            ui.controls.focus = None  # or the arrows would move that
        toggle_details = partial(self.toggle, "details")
        shortcuts = [Tool("Hint", keys.HINT, links.hint, "A suggested script, and why.")]
        if plotting.draft.cards:
            note = "Who takes the order, its leadership and banked dice, and all its odds."
            shortcuts.insert(0, Tool("Details", keys.DETAILS, toggle_details, note, self.opened == "details"))
        slim_desk.draw_slim_desk(ui, foot, plotting, self.confirm, toggle_details)
        tools.draw_tools(ui, bar, plotting, shortcuts, partial(self.toggle, "more"), self.opened == "more")
        top = bar.y
        if self.opened == "details" and plotting.draft.cards:
            box = details.details_box(above.trimmed(left=self.indent))
            details.draw_details(ui, box, plotting)
            top = box.y
        elif self.opened == "more":
            tools.draw_menu(ui, bar, self._menu(plotting, links), plotting.side, self.close)
        plot_desk.draw_notice(ui, plotting, bar.centre_x, top - NOTICE_RISE)

    def _menu(self, plotting: Plotting, links: Links) -> list[Tool]:
        copying = (
            "Give this script to the squadrons marked with Ctrl+click or "
            f"{keys.MARK.cap} or, with none marked, to all that still wait."
        )
        delegating = "Hand this squadron to the computer. Select it again to take it back."
        rehearsing = Tool("Rehearse", keys.REHEARSE, links.rehearse, plot_desk.REHEARSING)
        always = [
            Tool("Undo", keys.UNDO, plotting.undo, "Take back the last change."),
            Tool("Repeat", keys.REPEAT_SCRIPT, plotting.repeat_last, "Play this squadron's last script again."),
            *[rehearsing] * bool(plotting.draft.cards),
        ]
        if not self.for_a_fleet:
            return always
        commit_all, delegate = self.for_a_fleet
        return [
            *always,
            Tool("Copy", keys.COPY_SCRIPT, plotting.copy_to_others, copying),
            Tool("Computer", keys.DELEGATE, delegate, delegating),
            Tool("Commit all", keys.COMMIT_ALL, commit_all, "Commit every squadron's script as it stands."),
        ]
